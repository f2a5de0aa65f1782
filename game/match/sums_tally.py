"""The sums that each seat made and missed in Garden School and Lucky Gardener, for a teacher."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..rules import Move
from ..rules.garden.planting import Swap
from ..rules.garden.sums import ALL_SIGNS, PlantSum
from .catalog import CATALOG
from .garden_hooks import garden_hooks_of
from .history import Entry, History
from .record import Record

_MATCHING = "="
OPERATIONS = (*ALL_SIGNS, _MATCHING)


def tally(record: Record, actions: range | None = None) -> dict[int, dict[str, tuple[int, int]]]:
    """Count the sums that were made and missed, by seat and then by operation. Other games have none.

    With `actions`, only the turns at those places in the record count.

    A seat has only the `OPERATIONS` that came up for it. A sum counts once for each operation in it, so 4 − 3 + 2 is
    an addition and a subtraction. A swap in Garden School is an addition. With no sign at all, as with one tile for
    the die or one tile for another, the operation is "=".

    A wrong sum is a miss in the operations that it used. "I can't" is one in those of the simplest sum that was there,
    which the game then shows. Giving up in place of a swap is one in those of a swap that would have saved the bed, if
    a short search finds it. A turn has one miss at most, and a sum that is then put right counts as made too.
    """
    if not CATALOG[record.game].has_sums:
        return {}
    counts = Counter(
        (move.seat, operation, missed)
        for number, move, missed in _sums(record)
        if actions is None or number in actions
        for operation in _operations(move)
    )
    return {
        seat: {
            operation: pair
            for operation in OPERATIONS
            if any(pair := (counts[seat, operation, False], counts[seat, operation, True]))
        }
        for seat in range(len(record.seats))
    }


def _sums(record: Record) -> Iterator[tuple[int, Move, bool]]:
    """Yield each sum or swap that counts, after its place in the record and before whether it was missed."""
    history: History[Any] = History(record.rules())
    wrong = {number: history.decode(Entry(0, move)) for number, move in record.wrong_sums or ()}
    yield from ((number, move, True) for number, move in wrong.items() if isinstance(move, PlantSum | Swap))
    for number, entry in enumerate(record.actions):
        before, action = history.state, history.decode(entry)
        events = history.do(action)
        if isinstance(action, PlantSum | Swap):
            yield number, action, False
        elif number not in wrong:
            for move in garden_hooks_of(history.rules).overlooked(before, action, events):
                yield number, move, True


def _operations(move: Move) -> set[str]:
    if isinstance(move, PlantSum):
        return set(move.sum.signs or _MATCHING)
    return {"+" if isinstance(move, Swap) and (move.out[1:] or move.plantings[1:]) else _MATCHING}
