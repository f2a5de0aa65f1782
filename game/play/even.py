"""Even chances: a quick seat's presses count as later, by a delay that follows who wins."""

from collections.abc import Sequence
from typing import Any

from ..rules.contract import Rules
from . import timing
from .catalog import hooks_of
from .seats import Age, Seat

_HEAD_STARTS = {Age.SMALL_CHILD: timing.EVEN_BESIDE_CHILD, Age.CHILD: timing.EVEN_BESIDE_OLDER_CHILD, Age.GROWN_UP: 0}


def starting_delays(seats: Sequence[Seat]) -> list[float]:
    longest = max(_HEAD_STARTS[seat.age] for seat in seats)
    return _settle([longest - _HEAD_STARTS[seat.age] if seat.delay is None else seat.delay for seat in seats])


def after_race(delays: Sequence[float], presser: int, *, won: bool) -> list[float]:
    """Mistakes count too: a small child who wins half the races would still lose on them."""
    step = timing.EVEN_STEP if won else -timing.EVEN_AFTER_MISS
    share = step / (len(delays) - 1)
    return _settle([delay + step if seat == presser else delay - share for seat, delay in enumerate(delays)])


def weight(rules: Rules[Any, Any]) -> float:
    """How many times a delay counts in this game."""
    return hooks_of(rules).delay_weight


def _settle(delays: list[float]) -> list[float]:
    return [round(min(timing.EVEN_CAP, delay - min(delays)), 4) for delay in delays]
