"""The states of the scene manager, and the ways between them."""

from enum import Enum, auto


class Screen(Enum):
    TITLE = auto()
    PROFILES = auto()
    MAP = auto()
    MORE = auto()
    GROWING = auto()
    LEVELS = auto()
    EDITOR = auto()
    PUZZLE = auto()
    CHOOSER = auto()
    SEATS = auto()
    MATCH = auto()
    RESULTS = auto()
    ATTRACT = auto()
    ALREADY_OPEN = auto()
    # Overlays.
    SOLVED = auto()
    SHARE = auto()
    SEAT = auto()
    OPTIONS = auto()
    SAVED_MATCH = auto()
    TYPING = auto()
    HELP = auto()
    EXAMPLE = auto()
    REPLAY = auto()
    PAUSE = auto()
    SETTINGS = auto()
    KEYS = auto()
    KEY_CHECK = auto()
    NOTICE = auto()
    STILL_THERE = auto()
    GOODBYE = auto()
    PIN = auto()


S = Screen
TRANSITIONS: dict[Screen, set[Screen]] = {screen: set() for screen in Screen} | {
    S.TITLE: {S.PROFILES, S.MAP, S.PUZZLE, S.CHOOSER, S.MATCH, S.SETTINGS, S.REPLAY, S.SAVED_MATCH},
    S.PROFILES: {S.TITLE, S.MAP},
    S.MAP: {S.TITLE, S.PROFILES, S.PUZZLE, S.HELP, S.MORE},
    S.MORE: {S.MAP, S.GROWING, S.LEVELS, S.EDITOR, S.TYPING},
    S.GROWING: {S.MORE, S.PUZZLE, S.HELP},
    S.LEVELS: {S.MORE, S.PUZZLE},
    S.EDITOR: {S.MORE, S.PUZZLE, S.TYPING, S.SHARE},
    S.PUZZLE: {S.PAUSE, S.SOLVED, S.HELP},
    S.CHOOSER: {S.TITLE, S.SEATS},
    S.SEATS: {S.CHOOSER, S.SEAT, S.OPTIONS, S.MATCH, S.HELP, S.SAVED_MATCH},
    S.SAVED_MATCH: {S.MATCH, S.HELP},
    S.MATCH: {S.PAUSE, S.RESULTS, S.HELP},
    S.RESULTS: {S.MATCH, S.SEATS, S.CHOOSER, S.REPLAY},
    S.ATTRACT: {S.TITLE},
    S.SOLVED: {S.PUZZLE, S.MAP, S.MORE, S.GROWING, S.EDITOR, S.HELP},
    S.SEAT: {S.TYPING},
    S.TYPING: {S.PUZZLE},
    S.HELP: {S.EXAMPLE, S.MATCH, S.PUZZLE},
    S.PAUSE: {S.SETTINGS, S.HELP, S.SHARE, S.MAP, S.MORE, S.EDITOR, S.CHOOSER},
    S.SETTINGS: {S.KEYS, S.KEY_CHECK},
}
KIOSK_ONLY = {S.ATTRACT, S.STILL_THERE, S.GOODBYE, S.PIN}
NOT_IN_KIOSK = {S.SETTINGS, S.KEYS, S.KEY_CHECK, S.TYPING, S.LEVELS, S.EDITOR, S.SHARE}
ABOVE_ANY = {S.NOTICE, S.STILL_THERE, S.GOODBYE, S.PIN}
