"""Even chances: a quick seat's presses count as later, by a delay that follows who wins."""

from collections.abc import Sequence

from . import timing
from .seats import Seat


def starting_delays(seats: Sequence[Seat]) -> list[float]:
    beside_child = timing.EVEN_BESIDE_CHILD if any(seat.child for seat in seats) else 0
    return _settle([seat.delay if seat.delay is not None else 0 if seat.child else beside_child for seat in seats])


def after_race(delays: Sequence[float], presser: int, *, won: bool) -> list[float]:
    """Mistakes count too: a small child who wins half the races would still lose on them."""
    step = timing.EVEN_STEP if won else -timing.EVEN_AFTER_MISS
    share = step / (len(delays) - 1)
    return _settle([delay + step if seat == presser else delay - share for seat, delay in enumerate(delays)])


def _settle(delays: list[float]) -> list[float]:
    return [round(min(timing.EVEN_CAP, delay - min(delays)), 4) for delay in delays]
