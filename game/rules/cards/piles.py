"""Players keep the cards that they win in piles, and pay from them."""

from .. import Beat, Event, RaceLost, RaceWon
from .pack import Card, Pile


class Paid(Event, frozen=True):
    """Cards change hands. A giver or taker of None is the table."""

    giver: int | None
    taker: int | None
    count: int


class Won(RaceWon, frozen=True):
    card: Card
    reason: str
    beat = Beat.RESULT


class Missed(RaceLost, frozen=True):
    reason: str
    beat = Beat.PENALTY


class Excused(Event, frozen=True):
    """A small child did not find the answer. It costs nothing, and the others go on."""

    seat: int
    beat = Beat.RESULT


class Lapsed(Event, frozen=True):
    """Nobody won the race."""

    card: Card
    beat = Beat.RESULT


class Resumed(Event, frozen=True):
    """The race goes on after a miss."""

    beat = Beat.COUNTDOWN


class Piles:
    """A working copy of the piles, for one step of the rules. It notes each payment as an event."""

    def __init__(self, piles: tuple[Pile, ...], events: list[Event]) -> None:
        self._piles = list(piles)
        self._events = events

    def __getitem__(self, seat: int) -> Pile:
        return self._piles[seat]

    @property
    def result(self) -> tuple[Pile, ...]:
        return tuple(self._piles)

    def collect(self, seat: int, cards: Pile) -> None:
        self._piles[seat] += cards
        self._events.append(Paid(None, seat, len(cards)))

    def pay(self, giver: int, taker: int | None, count: int = 1, *, to_bottom: bool = False) -> Pile:
        """The giver pays from the top of their pile. Whoever owes more than they have pays what they have."""
        self._piles[giver], cards = self._piles[giver][:-count], self._piles[giver][-count:]
        if taker is not None:
            self._piles[taker] = cards + self._piles[taker] if to_bottom else self._piles[taker] + cards
        if cards:
            self._events.append(Paid(giver, taker, len(cards)))
        return cards


CLOCKWISE = (0, 1, 3, 2)
_SIDE, _PLOT = 6, 3  # cards in a row of the table, and of one corner's plot


def corner_of_place(place: int) -> int:
    row, column = divmod(place, _SIDE)
    return 2 * (row // _PLOT) + column // _PLOT


def corner_of_seat(seat: int, seats: int) -> int:
    """Seats go up the left side and down the right. Where a side has an odd number, the lower corner has more."""
    on_left = (seats + 1) // 2
    row = on_left - 1 - seat if seat < on_left else seat - on_left
    return 2 * (row >= on_left // 2) + (seat >= on_left)


def seats_in(corner: int, seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(seats) if corner_of_seat(seat, seats) == corner)
