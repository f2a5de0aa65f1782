"""This table has the scene manager's states, the scene behind each, and the ways between them.

To the type checker each state has its scene's own arguments, so `scenes.go(Screen.SEATS, 3)` is an error.
"""

from collections.abc import Callable, Iterable
from enum import Enum
from importlib import import_module
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, cast

from ..engine.manager import SceneManager

if TYPE_CHECKING:
    from . import registry
    from .context import Context
    from .scene import Scene
else:

    class _Registry:
        """It imports the scenes at first use, so that the title does not wait for all the others to load."""

        def __getattr__(self, name):
            return getattr(import_module(".registry", __package__), name)

    registry = _Registry()

P = ParamSpec("P")


class State(Generic[P]):
    name: str

    def __init__(self, find_scene: Callable[[], Callable[Concatenate["Context", P], "Scene"]]) -> None:
        self._find_scene = find_scene

    def scene(self, app: "Context", /, *arguments: P.args, **named: P.kwargs) -> "Scene":
        return self._find_scene()(app, *arguments, **named)


if TYPE_CHECKING:
    _States = object  # as an Enum's, all members would have one type

    class Scenes(SceneManager[State[...], Any]):
        def reset(self, state: State[P], /, *arguments: P.args, **named: P.kwargs) -> None: ...  # type: ignore[override]
        def go(self, state: State[P], /, *arguments: P.args, **named: P.kwargs) -> None: ...  # type: ignore[override]
        def open(self, state: State[P], /, *arguments: P.args, **named: P.kwargs) -> None: ...  # type: ignore[override]
        def going(self, state: State[P], /, *arguments: P.args, **named: P.kwargs) -> Callable[[], None]: ...  # type: ignore[override]
        def opening(self, state: State[P], /, *arguments: P.args, **named: P.kwargs) -> Callable[[], None]: ...  # type: ignore[override]

else:
    Scenes = SceneManager

    class _States(Enum):
        def scene(self, app, /, *arguments):
            return self.value.scene(app, *arguments)


class Screen(_States):
    TITLE = State(lambda: registry.Title)
    PROFILES = State(lambda: registry.Profiles)
    MAP = State(lambda: registry.PuzzleMap)
    GARDEN = State(lambda: registry.OwnGarden)
    CALENDAR = State(lambda: registry.Calendar)
    SIDE_PATH = State(lambda: registry.SidePath)
    MORE = State(lambda: registry.MorePuzzles)
    GROWING = State(lambda: registry.Growing)
    LEVELS = State(lambda: registry.Levels)
    EDITOR = State(lambda: registry.Editor)
    PUZZLE = State(lambda: registry.PuzzleScene)
    CORNER = State(lambda: registry.Corner)
    CHOOSER = State(lambda: registry.Chooser)
    SEATS = State(lambda: registry.Seats)
    MATCH = State(lambda: registry.MatchScene)
    RESULTS = State(lambda: registry.Results)
    ATTRACT = State(lambda: registry.Attract)
    ALREADY_OPEN = State(lambda: registry.AlreadyOpenNotice)
    # Overlays.
    SOLVED = State(lambda: registry.Solved)
    RULES = State(lambda: registry.PuzzleRulesPage)
    ARRIVAL = State(lambda: registry.Arrival)
    SHOP = State(lambda: registry.Shop)
    PICTURE = State(lambda: registry.GardenPicture)
    UNFINISHED = State(lambda: registry.UnfinishedPuzzles)
    SHARE = State(lambda: registry.Share)
    OPEN_LEVEL = State(lambda: registry.OpenLevel)
    SEAT = State(lambda: registry.SeatEditor)
    WHO = State(lambda: registry.Who)
    PERSON = State(lambda: registry.PersonEditor)
    RECORDER = State(lambda: registry.Recorder)
    CLASS_LIST = State(lambda: registry.ClassList)
    PHONES = State(lambda: registry._open_phones)
    PHONE_ASKS = State(lambda: registry._open_phone_asks)
    PUPIL = State(lambda: registry.Pupil)
    CLASSES = State(lambda: registry.Classes)
    TODAYS_WORK = State(lambda: registry.TodaysWork)
    TEACHERS_PIN = State(lambda: registry.TextEntry)
    QUESTION = State(lambda: registry.Question)
    UNSAVED = State(lambda: registry.Unsaved)
    LEFT_FILES = State(lambda: registry.LeftFiles)
    FILES = State(lambda: registry.FileChooser)
    OPTIONS = State(lambda: registry.Options)
    SAVED_MATCH = State(lambda: registry.SavedMatch)
    TYPING = State(lambda: registry.TextEntry)
    HELP = State(lambda: registry.Help)
    EXAMPLE = State(lambda: registry.Example)
    REPLAY = State(lambda: registry.ReplayScene)
    PAUSE = State(lambda: registry.Pause)
    GREETING = State(lambda: registry.Greeting)
    PRACTICE = State(lambda: registry.Practice)
    TAKE_OVER = State(lambda: registry.TakeOver)
    CUP_GAMES = State(lambda: registry.CupGames)
    TROPHIES = State(lambda: registry.Trophies)
    SETTINGS = State(lambda: registry.Settings)
    LANGUAGES = State(lambda: registry.Languages)
    KEYS = State(lambda: registry.Keys)
    KEY_CHECK = State(lambda: registry.KeyCheck)
    NOTICE = State(lambda: registry.NoticeDialog)
    STILL_THERE = State(lambda: registry.StillThere)
    GOODBYE = State(lambda: registry.Goodbye)
    PIN = State(lambda: registry.TextEntry)
    # Behind the kiosk's PIN.
    OPERATOR = State(lambda: registry.OperatorMenu)
    DAYS = State(lambda: registry.Days)
    VOLUMES = State(lambda: registry.Volumes)
    OFFER = State(lambda: registry.Offer)
    BUTTON_TEST = State(lambda: registry.ButtonTest)


S = Screen
_LESSONS: set[State[...]] = {S.HELP, S.GREETING, S.PRACTICE}
_PUZZLES_OPEN_FROM: set[State[...]] = {S.TITLE, S.GARDEN, S.MAP, S.MORE, S.CALENDAR, S.SIDE_PATH, S.LEVELS, S.EDITOR}
_ONWARD: dict[State[...], set[State[...]]] = {
    S.TITLE: {
        S.PROFILES,
        S.TYPING,
        S.TEACHERS_PIN,
        S.CORNER,
        S.GARDEN,
        S.MAP,
        S.PUZZLE,
        S.CHOOSER,
        S.MATCH,
        S.SETTINGS,
        S.REPLAY,
        S.SAVED_MATCH,
        S.PHONES,
        *_LESSONS,
    },
    S.CORNER: {S.TITLE, S.PERSON, S.PUPIL, S.CLASS_LIST, S.CLASSES, S.TODAYS_WORK},
    S.PUPIL: {S.PERSON, S.LEFT_FILES},
    S.CLASSES: {S.TYPING, S.FILES, S.LEFT_FILES},
    S.UNSAVED: {S.FILES},
    S.TODAYS_WORK: {S.TYPING},
    S.PERSON: {S.RECORDER, S.TYPING},
    S.CLASS_LIST: {S.TYPING, S.FILES},
    S.PROFILES: {S.PERSON, S.TEACHERS_PIN, S.TITLE, S.GARDEN, S.MAP, S.PUZZLE, S.HELP},
    S.GARDEN: {S.TITLE, S.PROFILES, S.MAP, S.PUZZLE, S.HELP, S.MORE, S.GROWING, S.ARRIVAL, S.SHOP, S.PICTURE},
    S.CALENDAR: {S.MORE, S.GROWING},
    S.MAP: {S.GARDEN, S.MAP, S.TITLE, S.PROFILES, S.PUZZLE, S.HELP, S.MORE},
    S.MORE: {S.GARDEN, S.CALENDAR, S.PUZZLE, S.MAP, S.GROWING, S.LEVELS, S.EDITOR, S.TYPING, S.UNFINISHED, S.SIDE_PATH},
    S.SIDE_PATH: {S.MORE, S.PUZZLE, S.HELP},
    S.UNFINISHED: {S.PUZZLE},
    S.GROWING: {S.PUZZLE, S.HELP, *_PUZZLES_OPEN_FROM},
    S.LEVELS: {S.MORE, S.PUZZLE, S.HELP},
    S.EDITOR: {S.MORE, S.PUZZLE, S.TYPING, S.SHARE, S.OPEN_LEVEL},
    S.PUZZLE: {S.PAUSE, S.SOLVED, S.HELP, S.RULES},
    S.RULES: {S.HELP},
    S.CHOOSER: {S.TITLE, S.SEATS, S.TROPHIES},
    S.SEATS: {S.CHOOSER, S.SEAT, S.WHO, S.OPTIONS, S.MATCH, S.SAVED_MATCH, S.CUP_GAMES, S.PHONES, *_LESSONS},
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
TRANSITIONS = {screen: _ONWARD.get(screen, set()) for screen in cast(Iterable[State[...]], Screen)}
OPERATOR_ONLY: set[State[...]] = {S.OPERATOR, *_ONWARD[S.OPERATOR]}
TRANSITIONS[S.OPERATOR] = {*_ONWARD[S.OPERATOR], S.FILES}  # which the grown-ups' corner has too
KIOSK_ONLY: set[State[...]] = {S.ATTRACT, S.STILL_THERE, S.GOODBYE, S.PIN, *OPERATOR_ONLY}
NOT_IN_KIOSK: set[State[...]] = {S.SETTINGS, S.KEYS, S.KEY_CHECK, S.TYPING, S.LEVELS, S.EDITOR, S.SHARE}
NOT_IN_KIOSK |= {S.PICTURE, S.RECORDER, S.OPEN_LEVEL, S.CORNER, S.CLASS_LIST, S.PERSON, S.PHONES}
NOT_IN_KIOSK |= {S.PUPIL, S.CLASSES, S.TODAYS_WORK, S.TEACHERS_PIN, S.UNSAVED, S.LEFT_FILES, S.PHONE_ASKS}
ABOVE_ANY: set[State[...]] = {
    S.QUESTION,
    S.UNSAVED,
    S.LANGUAGES,
    S.NOTICE,
    S.STILL_THERE,
    S.GOODBYE,
    S.PIN,
    S.PHONE_ASKS,
}
