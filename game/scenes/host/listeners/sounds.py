"""Plays the sound of each happening."""

from ....engine import Audio, Happening
from ....ui import Chosen, FocusMoved
from ... import (
    Accepted,
    Arrived,
    Awarded,
    CountedDown,
    DieThrown,
    HintAsked,
    InMatch,
    LightHopped,
    MatchEnded,
    Poked,
    PuzzleSolved,
    Refused,
    SeatPressed,
    StarShown,
    TileHandled,
)

_OF_TILES = {"lifted": "lift", "moved": "move", "turned": "turn", "planted": "plant", "put back": "return"}
_ALWAYS: dict[type[Happening], str] = {
    FocusMoved: "move",
    Accepted: "select",
    Refused: "refuse",
    DieThrown: "dice",
    CountedDown: "tick",
    LightHopped: "tick",
    HintAsked: "hint",
    PuzzleSolved: "fanfare",
    Arrived: "fanfare",
    Poked: "star",
    StarShown: "star",
    Awarded: "star",
}


def _sound_of(happening: Happening) -> str:
    match happening:
        case Chosen(button):
            return "" if button.bare else "select"  # a tile or a card has a sound of its own
        case SeatPressed(number):
            return f"seat-{number}"
        case TileHandled(how):
            return _OF_TILES[how]
        case MatchEnded(record):
            return "fanfare" if record.result and record.result.winners else "lapse"
        case InMatch():
            return happening.sound
    return _ALWAYS.get(type(happening), "")


class Sounds:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio

    def hear(self, happening: Happening) -> None:
        if name := _sound_of(happening):
            self._audio.play(name)
