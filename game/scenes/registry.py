"""Which class is behind each screen."""

from collections.abc import Callable

from .garden.editor import Editor
from .garden.puzzle import PuzzleScene
from .garden.solved import Solved
from .match.match_scene import MatchScene
from .menu.attract import Attract, Goodbye, StillThere
from .menu.chooser import Chooser
from .menu.help import Example, Help
from .menu.key_check import KeyCheck
from .menu.keys import Keys
from .menu.levels import Levels
from .menu.more_puzzles import Growing, MorePuzzles
from .menu.notice import AlreadyOpenNotice, NoticeDialog
from .menu.options import Options
from .menu.pause import Pause
from .menu.profiles import Profiles
from .menu.puzzle_map import PuzzleMap
from .menu.replay import ReplayScene
from .menu.results import Results
from .menu.saved_match import SavedMatch
from .menu.seat_editor import SeatEditor
from .menu.seats import Seats
from .menu.settings import Settings
from .menu.share import Share
from .menu.text_entry import TextEntry
from .menu.title import Title
from .scene import Scene
from .screens import Screen

SCENES: dict[Screen, Callable[..., Scene]] = {
    Screen.TITLE: Title,
    Screen.PROFILES: Profiles,
    Screen.MAP: PuzzleMap,
    Screen.PUZZLE: PuzzleScene,
    Screen.CHOOSER: Chooser,
    Screen.SEATS: Seats,
    Screen.MATCH: MatchScene,
    Screen.RESULTS: Results,
    Screen.SOLVED: Solved,
    Screen.SEAT: SeatEditor,
    Screen.OPTIONS: Options,
    Screen.TYPING: TextEntry,
    Screen.PAUSE: Pause,
    Screen.SETTINGS: Settings,
    Screen.NOTICE: NoticeDialog,
    Screen.MORE: MorePuzzles,
    Screen.GROWING: Growing,
    Screen.LEVELS: Levels,
    Screen.EDITOR: Editor,
    Screen.SHARE: Share,
    Screen.HELP: Help,
    Screen.EXAMPLE: Example,
    Screen.REPLAY: ReplayScene,
    Screen.KEYS: Keys,
    Screen.KEY_CHECK: KeyCheck,
    Screen.ATTRACT: Attract,
    Screen.STILL_THERE: StillThere,
    Screen.GOODBYE: Goodbye,
    Screen.PIN: TextEntry,
    Screen.ALREADY_OPEN: AlreadyOpenNotice,
    Screen.SAVED_MATCH: SavedMatch,
}
