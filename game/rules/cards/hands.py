"""Domino and Ultimo share how hands are dealt, and who may see them."""

from dataclasses import dataclass
from random import Random

from .. import Beat, Event, Outcome, Setup, require
from .pack import Card, Deal, Pile, in_order, same_cards


class Played(Event, frozen=True):
    seat: int
    card: Card
    beat = Beat.MOVE


class Drew(Event, frozen=True):
    seat: int
    count: int
    beat = Beat.MOVE


@dataclass(frozen=True)
class Hands:
    """The hands as one seat sees them."""

    sizes: tuple[int, ...]
    cards: tuple[Pile | None, ...]  # None for a hidden hand

    @classmethod
    def seen_by(cls, seat: int | None, hands: tuple[Pile, ...], setup: Setup) -> "Hands":
        shown = (hand if holder == seat or setup.on("open-hands") else None for holder, hand in enumerate(hands))
        return cls(tuple(map(len, hands)), tuple(shown))

    def of(self, seat: int) -> Pile:
        return self.cards[seat] or ()


def deal(pack: Pile, count: int, seats: int, dice: Random) -> Deal:
    """Deal `count` cards round the table. The short hands go to random seats."""
    cards, order = dice.sample(pack, len(pack)), dice.sample(range(seats), seats)
    return Deal(tuple(in_order(cards[first:count:seats]) for first in order), tuple(cards[count:]))


def check_deal(dealt: Deal, pack: Pile, seats: int) -> None:
    cards = (*(card for hand in dealt.hands for card in hand), *dealt.rest)
    require(len(dealt.hands) == seats and all(dealt.hands) and same_cards(cards, pack), "not_now")


def first_out(hands: tuple[Pile, ...]) -> Outcome | None:
    sizes = tuple(map(len, hands))
    return Outcome((sizes.index(0),), sizes, low_wins=True) if 0 in sizes else None
