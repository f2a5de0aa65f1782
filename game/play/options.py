"""The games' options, and their defaults, some of which depend on who is playing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .seats import Seat
from .timing import PACES

SWITCH = ("off", "on")


@dataclass(frozen=True)
class Option:
    id: str
    values: tuple[str, ...] = SWITCH
    usual: str = "off"
    special: tuple[Callable[[Sequence[Seat]], bool], str] | None = None  # for such a table, this default instead

    def default(self, seats: Sequence[Seat]) -> str:
        return self.special[1] if self.special and self.special[0](seats) else self.usual

    def choices(self, seats: Sequence[Seat]) -> tuple[str, ...]:
        return tuple(str(n + 1) for n in range(len(seats))) if self is STARTER else self.values


def _has_child(seats: Sequence[Seat]) -> bool:
    return any(seat.child for seat in seats)


PACE = Option("pace", PACES, "normal", (_has_child, "gentle"))
EVEN = Option("even", special=(_has_child, "on"))
MIMIC = Option("mimic")
STARTER = Option("starter", (), "1")

FOR_SMALL_CHILDREN = (PACE, EVEN)
