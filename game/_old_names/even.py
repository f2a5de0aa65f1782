"""Gives `play.even` the step that delays once took after each race."""

from collections.abc import Sequence

from ..play import even

_STEP, _AFTER_MISS = 0.05, 0.2


def after_race(delays: Sequence[float], presser: int, *, won: bool) -> list[float]:
    step = _STEP if won else -_AFTER_MISS
    share = step / (len(delays) - 1)
    return even._settle([delay + step if seat == presser else delay - share for seat, delay in enumerate(delays)])


vars(even)["after_race"] = after_race
