"""The games' options, and their defaults, some of which depend on who is playing."""

from collections.abc import Callable, Sequence

import msgspec

from .seats import Age, Device, Seat, humans
from .timing import PACES

LARGER_BEDS = {
    "5x5": "..y../.b..w/r...b/..w../.y..r",
    "5x6": "..y..r/.b..w./r....b/..w.../.y..r.",
    "6x6": "..y..r/.b..../r...w./..w..b/....y./b..r..",
}


SWITCH = ("off", "on")


class Option(msgspec.Struct, frozen=True):
    id: str
    values: tuple[str, ...] = SWITCH  # none: the value is a seat, from 1
    usual: str = "off"
    special: tuple[Callable[[Sequence[Seat]], bool], str] | None = None  # for such a table, this default instead
    suggested: tuple[Callable[[Sequence[Seat]], bool], str] | None = None  # the same, but only on the seats screen
    has_an_age: bool = False  # the box says from what age it suits
    in_practice: str = ""  # its value in a practice, which has everything in the open and nothing in the way
    in_demo: str = ""  # its value where bots show the game, if that is not the usual one

    def default(self, seats: Sequence[Seat]) -> str:
        return self.special[1] if self.special and self.special[0](seats) else self.usual

    def suggestion(self, seats: Sequence[Seat]) -> str | None:
        return self.suggested[1] if self.suggested and self.suggested[0](seats) else None

    def choices(self, seats: Sequence[Seat]) -> tuple[str, ...]:
        return self.values or tuple(str(n + 1) for n in range(len(seats)))


def has_child(seats: Sequence[Seat]) -> bool:
    return any(seat.age is not Age.GROWN_UP for seat in seats)


def has_small_child(seats: Sequence[Seat]) -> bool:
    return any(seat.child for seat in seats)


def _cannot_hide_hands(seats: Sequence[Seat]) -> bool:
    return has_small_child(seats) or len(humans(seats)) > 3


def is_crowded(seats: Sequence[Seat]) -> bool:
    """Return whether planting and showing would take too long, or mean reaching across the others' keys."""
    return len(seats) > 5 or sum(seats[n].has_own_controls for n in humans(seats)) > 2


def all_call_with_their_keys(seats: Sequence[Seat]) -> bool:
    """Return whether planting would be a nuisance: the keys that plant are also the ones that call."""
    people = [seats[number] for number in humans(seats)]
    return len(people) > 1 and any(seat.device is not Device.POINTER for seat in people)


PACE = Option("pace", PACES, "normal")
EVEN = Option("even", special=(has_child, "on"), in_practice="off")
CHILD_HELP = Option("child-help", special=(has_small_child, "on"))
MIMIC = Option("mimic", has_an_age=True, in_practice="off")
STARTER = Option("starter", (), "1")  # the game sets it by the seats' ages

DEALER = Option("dealer", (), "1")  # the game sets it by the alphabet

MORE_GUESSES = Option("more-guesses")
ALIASES = Option("aliases", in_practice="off")
OPEN_HANDS = Option("open-hands", special=(_cannot_hide_hands, "on"), in_practice="on", in_demo="on")
OPEN_PHONES = Option("open-phones", in_practice="on")

NEIGHBOURS = Option("neighbours")
BUGS = Option("bugs")
BED = Option("bed", ("box", *LARGER_BEDS), "box")
CHALLENGE = Option("challenge", ("off", "1", "2", "3", "4", "5", "6"))

RACE_OPTIONS = (PACE, EVEN, CHILD_HELP, MIMIC)
HAND_OPTIONS = (OPEN_HANDS, OPEN_PHONES, MIMIC)

FOR_SMALL_CHILDREN = (PACE, EVEN, OPEN_HANDS, CHILD_HELP)
