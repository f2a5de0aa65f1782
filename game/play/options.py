"""The games' options, and their defaults, some of which depend on who is playing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .seats import Seat
from .timing import PACES

SWITCH = ("off", "on")


@dataclass(frozen=True)
class Option:
    id: str
    values: tuple[str, ...] = SWITCH  # none: the value is a seat, from 1
    usual: str = "off"
    special: tuple[Callable[[Sequence[Seat]], bool], str] | None = None  # for such a table, this default instead

    def default(self, seats: Sequence[Seat]) -> str:
        return self.special[1] if self.special and self.special[0](seats) else self.usual

    def choices(self, seats: Sequence[Seat]) -> tuple[str, ...]:
        return self.values or tuple(str(n + 1) for n in range(len(seats)))


def _has_child(seats: Sequence[Seat]) -> bool:
    return any(seat.child for seat in seats)


PACE = Option("pace", PACES, "normal", (_has_child, "gentle"))
EVEN = Option("even", special=(_has_child, "on"))
MIMIC = Option("mimic")
STARTER = Option("starter", (), "1")

DEALER = Option("dealer", (), "1")  # the game sets it by the alphabet

FOR_SMALL_CHILDREN = (PACE, EVEN)
