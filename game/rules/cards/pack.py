"""The pack has six faces in six colours, and a special card for each colour and each face."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from .. import Action, Beat, Event, Setup


class Colour(StrEnum):
    ORANGE = auto()
    BLUE = auto()
    YELLOW = auto()
    RED = auto()
    GREEN = auto()
    PURPLE = auto()


class Face(StrEnum):
    HAPPY = auto()
    ANGRY = auto()
    WINKING = auto()
    SAD = auto()
    SURPRISED = auto()
    IN_LOVE = auto()


class Card(NamedTuple):
    """A base card has both a colour and a face, a special only one of them."""

    colour: Colour | None
    face: Face | None

    @property
    def is_special(self) -> bool:
        return self.colour is None or self.face is None

    def shares(self, other: "Card") -> bool:
        return bool((self.colour and self.colour == other.colour) or (self.face and self.face == other.face))


Pile: TypeAlias = tuple[Card, ...]  # the top card, or the one most recently won, is last

BASE: Pile = tuple(Card(colour, face) for face in Face for colour in Colour)
SPECIALS: Pile = (*(Card(colour, None) for colour in Colour), *(Card(None, face) for face in Face))


def in_order(cards: Iterable[Card]) -> Pile:
    return tuple(sorted(cards, key=(BASE + SPECIALS).index))


def same_cards(cards: Pile, others: Pile) -> bool:
    return Counter(cards) == Counter(others)


class Roll(Action, frozen=True):
    """The colour die and the face die together name a base card."""

    card: Card


class Deal(Action, frozen=True):
    """A deal has some shuffled cards for each seat, and the rest of the pack."""

    hands: tuple[Pile, ...] = ()
    rest: Pile = ()


class Rolled(Event, frozen=True):
    card: Card
    seat: int | None = None
    beat = Beat.ROLL


class Dealt(Event, frozen=True):
    beat = Beat.STUDY


class Mimic(Event, frozen=True):
    """Everybody pulls this card's face."""

    card: Card
    beat = Beat.LESSON


def mimic(setup: Setup, card: Card) -> list[Event]:
    return [Mimic(card)] if setup.on("mimic") and card.face else []
