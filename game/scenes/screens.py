"""The states of the scene manager, and the ways between them."""

from enum import Enum, auto


class Screen(Enum):
    TITLE = auto()
    PROFILES = auto()
    MAP = auto()
    PUZZLE = auto()
    CHOOSER = auto()
    SEATS = auto()
    MATCH = auto()
    RESULTS = auto()
    # Overlays.
    SOLVED = auto()
    SEAT = auto()
    OPTIONS = auto()
    TYPING = auto()
    PAUSE = auto()
    SETTINGS = auto()
    NOTICE = auto()


S = Screen
TRANSITIONS: dict[Screen, set[Screen]] = {
    S.TITLE: {S.PROFILES, S.MAP, S.PUZZLE, S.CHOOSER, S.MATCH, S.SETTINGS},
    S.PROFILES: {S.TITLE, S.MAP},
    S.MAP: {S.TITLE, S.PROFILES, S.PUZZLE},
    S.PUZZLE: {S.PAUSE, S.SOLVED},
    S.CHOOSER: {S.TITLE, S.SEATS},
    S.SEATS: {S.CHOOSER, S.SEAT, S.OPTIONS, S.MATCH},
    S.MATCH: {S.PAUSE, S.RESULTS},
    S.RESULTS: {S.MATCH, S.SEATS, S.CHOOSER},
    S.SOLVED: {S.PUZZLE, S.MAP},
    S.SEAT: {S.TYPING},
    S.OPTIONS: set(),
    S.TYPING: set(),
    S.PAUSE: {S.SETTINGS, S.MAP, S.CHOOSER},
    S.SETTINGS: set(),
    S.NOTICE: set(),
}
ABOVE_ANY = {S.NOTICE}
