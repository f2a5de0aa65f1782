"""Every scene that a state can name. Importing this loads them all."""

from .garden.editor import Editor
from .garden.editor_files import OpenLevel, ReplaceLevel
from .garden.puzzle import PuzzleScene
from .garden.solved import Solved
from .kiosk.button_test import ButtonTest
from .kiosk.counts import Days
from .kiosk.offer import Offer
from .kiosk.operator_menu import OperatorMenu
from .kiosk.volumes import Volumes
from .match.greeting import Greeting
from .match.match_scene import MatchScene
from .match.practice_scene import Practice
from .menu.arrival import Arrival
from .menu.attract import Attract, Goodbye, StillThere
from .menu.calendar import Calendar
from .menu.chooser import Chooser
from .menu.class_list import ClassList
from .menu.corner import Corner
from .menu.cup_games import CupGames
from .menu.help import Example, Help
from .menu.key_check import KeyCheck
from .menu.keys import Keys
from .menu.languages import Languages
from .menu.levels import Levels
from .menu.more_puzzles import Growing, MorePuzzles
from .menu.notice import AlreadyOpenNotice, NoticeDialog
from .menu.options import Options
from .menu.own_garden import OwnGarden
from .menu.pause import Pause
from .menu.person_editor import PersonEditor
from .menu.profiles import Profiles, Who
from .menu.puzzle_map import PuzzleMap
from .menu.replay import ReplayScene
from .menu.results import Results
from .menu.saved_match import SavedMatch
from .menu.seat_editor import SeatEditor
from .menu.seats import Seats
from .menu.settings import Settings
from .menu.share import Share
from .menu.take_over import TakeOver
from .menu.text_entry import TextEntry
from .menu.title import Title

__all__ = [
    "AlreadyOpenNotice",
    "Arrival",
    "Attract",
    "ButtonTest",
    "Calendar",
    "Chooser",
    "ClassList",
    "Corner",
    "CupGames",
    "Days",
    "Editor",
    "Example",
    "Goodbye",
    "Greeting",
    "Growing",
    "Help",
    "KeyCheck",
    "Keys",
    "Languages",
    "Levels",
    "MatchScene",
    "MorePuzzles",
    "NoticeDialog",
    "Offer",
    "OpenLevel",
    "OperatorMenu",
    "Options",
    "OwnGarden",
    "Pause",
    "PersonEditor",
    "Practice",
    "Profiles",
    "PuzzleMap",
    "PuzzleScene",
    "ReplaceLevel",
    "ReplayScene",
    "Results",
    "SavedMatch",
    "SeatEditor",
    "Seats",
    "Settings",
    "Share",
    "Solved",
    "StillThere",
    "TakeOver",
    "TextEntry",
    "Title",
    "Volumes",
    "Who",
]
