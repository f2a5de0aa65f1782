"""News tells one seat what to do, or what came of it. It is plain data, and knows no game and no device."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ..rules.cards.pack import Card


class Tone(StrEnum):
    PLAIN = ""
    WON = auto()
    WRONG = auto()
    OWING = auto()
    CAUGHT = auto()
    OUT = auto()
    WAIT = auto()
    LOST = auto()  # by everybody together


@dataclass(frozen=True)
class News:
    line: str
    tone: Tone = Tone.PLAIN
    card: Card | None = None  # a public one, which the line is about
