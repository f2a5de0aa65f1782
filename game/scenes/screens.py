"""The scene manager's states, the scene behind each, and the ways between them."""

from collections.abc import Callable
from enum import Enum
from functools import cache, cached_property
from pkgutil import resolve_name
from typing import Any

from ..engine import SceneManager

_GAME = __name__.removesuffix(".scenes.screens")  # a wheel installs it inside another package


class Screen(Enum):
    """A state names its scene by a text, so that scenes can lead to each other without importing each other."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __new__(cls, path: str) -> "Screen":
        screen = object.__new__(cls)
        screen._value_ = len(cls.__members__)  # two states with one scene stay two states
        return screen

    @cached_property
    def scene(self) -> Callable[..., Any]:
        scene: Callable[..., Any] = resolve_name(f"{_GAME}.{self.path}")
        return scene

    TITLE = "scenes.menu.title:Title"
    PROFILES = "scenes.menu.people.profiles:PeopleMenu"
    MAP = "scenes.garden.map.puzzle_map:PuzzleMap"
    GARDEN = "scenes.garden.map.own_garden:OwnGarden"
    CALENDAR = "scenes.garden.map.calendar:Calendar"
    SIDE_PATH = "scenes.garden.map.side_path:SidePath"
    MORE = "scenes.garden.map.more_puzzles:MorePuzzles"
    GROWING = "scenes.garden.map.more_puzzles:Growing"
    LEVELS = "scenes.garden.map.levels:Levels"
    EDITOR = "scenes.garden.editor.editor:Editor"
    PUZZLE = "scenes.garden.puzzle.puzzle:PuzzleScene"
    CORNER = "scenes.menu.people.corner:Corner"
    CHOOSER = "scenes.menu.chooser:Chooser"
    SEATS = "scenes.menu.seats:Seats"
    MATCH = "scenes.host.match_scene:MatchScene"
    RESULTS = "scenes.menu.results:Results"
    ATTRACT = "kiosk.attract:Attract"
    ALREADY_OPEN = "scenes.dialogs.notice:AlreadyOpenNotice"
    # Overlays.
    SOLVED = "scenes.garden.puzzle.solved:Solved"
    RULES = "scenes.garden.puzzle.rules_in_force:PuzzleRulesPage"
    ARRIVAL = "scenes.garden.map.arrival:Arrival"
    SHOP = "scenes.garden.map.shop:Shop"
    PICTURE = "scenes.garden.map.garden_picture:GardenPicture"
    UNFINISHED = "scenes.garden.map.unfinished:UnfinishedPuzzles"
    SHARE = "scenes.garden.map.share:ShareDialog"
    OPEN_LEVEL = "scenes.garden.editor.files:OpenLevel"
    SEAT = "scenes.menu.seat_editor:SeatEditor"
    WHO = "scenes.menu.people.profiles:Who"
    PERSON = "scenes.menu.people.person_editor:PersonEditor"
    RECORDER = "scenes.menu.people.recorder:Recorder"
    CLASS_LIST = "scenes.menu.people.class_list:ClassListDialog"
    PHONES = "phones.screen:PhonesScreen"
    PHONE_ASKS = "phones.asking:PhoneAsks"
    PUPIL = "scenes.menu.people.pupil:Pupil"
    CLASSES = "scenes.menu.people.class_tools:Classes"
    TODAYS_WORK = "scenes.menu.people.todays_work:TodaysWork"
    WORK_PUPILS = "scenes.menu.people.todays_work:WorkPupils"
    ALL_WORK = "scenes.menu.people.todays_work:AllWork"
    MOVE_PUPIL = "scenes.menu.people.class_tools:MovePupil"
    SYNC = "scenes.menu.people.syncing:Sync"
    SHARING = "scenes.menu.people.syncing:Sharing"
    TEACHERS_PIN = "scenes.dialogs.text_entry:TextEntry"
    QUESTION = "scenes.dialogs.question:QuestionDialog"
    UNSAVED = "scenes.dialogs.unsaved:Unsaved"
    LEFT_FILES = "scenes.menu.people.erase_question:LeftFiles"
    FILES = "scenes.dialogs.file_chooser:FileChooser"
    OPTIONS = "scenes.menu.options:Options"
    SAVED_MATCH = "scenes.menu.saved_match:SavedMatch"
    TYPING = "scenes.dialogs.text_entry:TextEntry"
    HELP = "scenes.menu.help:Help"
    EXAMPLE = "scenes.menu.help:Example"
    REPLAY = "scenes.menu.replay:ReplayScene"
    PAUSE = "scenes.dialogs.pause:Pause"
    GREETING = "scenes.host.greeting:Greeting"
    PRACTICE = "scenes.host.practice_scene:Practice"
    TAKE_OVER = "scenes.menu.take_over:TakeOver"
    CUP_GAMES = "scenes.menu.cup_games:CupGames"
    TROPHIES = "scenes.menu.trophies:Trophies"
    SETTINGS = "scenes.menu.settings.settings:SettingsDialog"
    LANGUAGES = "scenes.menu.settings.settings:Languages"
    AIDS = "scenes.menu.settings.aids:Aids"
    KEYS = "scenes.menu.settings.keys:Keys"
    KEY_CHECK = "scenes.menu.settings.key_check:KeyCheck"
    NOTICE = "scenes.dialogs.notice:NoticeDialog"
    STILL_THERE = "kiosk.attract:StillThere"
    GOODBYE = "kiosk.attract:Goodbye"
    PIN = "scenes.dialogs.text_entry:TextEntry"
    # Behind the kiosk's PIN.
    OPERATOR = "kiosk.operator_menu:OperatorMenu"
    DAYS = "kiosk.operator_menu:Days"
    VOLUMES = "kiosk.operator_menu:Volumes"
    OFFER = "kiosk.offer:OfferDialog"
    BUTTON_TEST = "kiosk.button_test:ButtonTest"


Scenes = SceneManager[Screen, Any]


@cache
def load_scenes() -> list[object]:
    """Load them all at once, so that none stalls a match. The phones' screens would bring the network's libraries."""
    return [screen.scene for screen in Screen if not screen.path.startswith("phones.")]


S = Screen
_LESSONS: set[Screen] = {S.HELP, S.GREETING, S.PRACTICE}
_PUZZLES_OPEN_FROM: set[Screen] = {S.TITLE, S.GARDEN, S.MAP, S.MORE, S.CALENDAR, S.SIDE_PATH, S.LEVELS, S.EDITOR}
_ONWARD: dict[Screen, set[Screen]] = {
    S.TITLE: {
        S.PROFILES,
        S.TYPING,
        S.TEACHERS_PIN,
        S.CORNER,
        S.GARDEN,
        S.MAP,
        S.PUZZLE,
        S.CHOOSER,
        S.SEATS,
        S.MATCH,
        S.SETTINGS,
        S.REPLAY,
        S.SAVED_MATCH,
        S.PHONES,
        *_LESSONS,
    },
    S.CORNER: {S.TITLE, S.PERSON, S.PUPIL, S.CLASS_LIST, S.CLASSES, S.TODAYS_WORK, S.SYNC},
    S.SYNC: {S.FILES, S.SHARING, S.LEFT_FILES},
    S.PUPIL: {S.PERSON, S.MOVE_PUPIL, S.LEFT_FILES},
    S.CLASSES: {S.TYPING, S.LEFT_FILES},
    S.UNSAVED: {S.FILES},
    S.TODAYS_WORK: {S.TYPING, S.WORK_PUPILS, S.ALL_WORK},
    S.PERSON: {S.RECORDER, S.TYPING},
    S.CLASS_LIST: {S.TYPING, S.FILES},
    S.PROFILES: {S.PERSON, S.TEACHERS_PIN, S.TITLE, S.GARDEN, S.MAP, S.PUZZLE, S.HELP},
    S.GARDEN: {S.TITLE, S.PROFILES, S.MAP, S.PUZZLE, S.HELP, S.MORE, S.GROWING, S.ARRIVAL, S.SHOP, S.PICTURE},
    S.CALENDAR: {S.MORE, S.GROWING},
    S.MAP: {S.GARDEN, S.MAP, S.TITLE, S.PROFILES, S.PUZZLE, S.HELP, S.MORE},
    S.MORE: {
        S.GARDEN,
        S.CALENDAR,
        S.PUZZLE,
        S.MAP,
        S.GROWING,
        S.LEVELS,
        S.EDITOR,
        S.TYPING,
        S.UNFINISHED,
        S.SIDE_PATH,
        S.SEATS,
    },
    S.SIDE_PATH: {S.MORE, S.PUZZLE, S.HELP},
    S.UNFINISHED: {S.PUZZLE},
    S.GROWING: {S.PUZZLE, S.HELP, *_PUZZLES_OPEN_FROM},
    S.LEVELS: {S.MORE, S.PUZZLE, S.HELP},
    S.EDITOR: {S.MORE, S.PUZZLE, S.TYPING, S.SHARE, S.OPEN_LEVEL},
    S.PUZZLE: {S.PAUSE, S.SOLVED, S.HELP, S.RULES},
    S.RULES: {S.HELP},
    S.CHOOSER: {S.TITLE, S.SEATS, S.TROPHIES},
    S.SEATS: {
        S.TITLE,
        S.MORE,
        S.CHOOSER,
        S.SEAT,
        S.WHO,
        S.OPTIONS,
        S.MATCH,
        S.SAVED_MATCH,
        S.CUP_GAMES,
        S.PHONES,
        *_LESSONS,
    },
    S.SAVED_MATCH: {S.MATCH, *_LESSONS},
    S.MATCH: {S.PAUSE, S.RESULTS, *_LESSONS},
    S.PRACTICE: {S.PAUSE, S.HELP},
    S.RESULTS: {S.MATCH, S.SEATS, S.CHOOSER, S.REPLAY, S.TROPHIES},
    S.ATTRACT: {S.TITLE},
    S.OPERATOR: {S.DAYS, S.VOLUMES, S.OFFER, S.BUTTON_TEST},
    S.SOLVED: {S.PUZZLE, S.GROWING, S.HELP, *_PUZZLES_OPEN_FROM},
    S.SEAT: {S.TEACHERS_PIN, S.TYPING, S.WHO},
    S.TYPING: {S.CORNER, S.PUZZLE, S.HELP},
    S.HELP: {S.EXAMPLE, S.MATCH, S.PUZZLE},
    S.PAUSE: {
        S.SETTINGS,
        S.HELP,
        S.SHARE,
        S.RULES,
        *_PUZZLES_OPEN_FROM,
        S.CHOOSER,
        S.TAKE_OVER,
        S.PHONES,
    },
    S.SETTINGS: {S.KEYS, S.KEY_CHECK},
}
TRANSITIONS = {screen: _ONWARD.get(screen, set()) for screen in Screen}
OPERATOR_ONLY: set[Screen] = {S.OPERATOR, *_ONWARD[S.OPERATOR]}
TRANSITIONS[S.OPERATOR] = {*_ONWARD[S.OPERATOR], S.FILES}  # which the grown-ups' corner has too
KIOSK_ONLY: set[Screen] = {S.ATTRACT, S.STILL_THERE, S.GOODBYE, S.PIN, *OPERATOR_ONLY}
NOT_IN_KIOSK: set[Screen] = {S.SETTINGS, S.KEYS, S.KEY_CHECK, S.TYPING, S.LEVELS, S.EDITOR, S.SHARE}
NOT_IN_KIOSK |= {S.PICTURE, S.RECORDER, S.OPEN_LEVEL, S.CORNER, S.CLASS_LIST, S.PERSON, S.PHONES}
NOT_IN_KIOSK |= {S.PUPIL, S.CLASSES, S.TODAYS_WORK, S.TEACHERS_PIN, S.UNSAVED, S.LEFT_FILES, S.PHONE_ASKS}
NOT_IN_KIOSK |= {S.WORK_PUPILS, S.ALL_WORK, S.MOVE_PUPIL, S.SYNC, S.SHARING}
ABOVE_ANY: set[Screen] = {
    S.QUESTION,
    S.AIDS,
    S.UNSAVED,
    S.LANGUAGES,
    S.NOTICE,
    S.STILL_THERE,
    S.GOODBYE,
    S.PIN,
    S.PHONE_ASKS,
}
