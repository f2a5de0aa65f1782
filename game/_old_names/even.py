"""Gives `play.even` the step that delays once took after each race."""

from collections.abc import Sequence

from ..play import even, timing


def after_race(delays: Sequence[float], presser: int, *, won: bool) -> list[float]:
    step = timing.EVEN_STEP if won else -timing.EVEN_AFTER_MISS
    share = step / (len(delays) - 1)
    return even._settle([delay + step if seat == presser else delay - share for seat, delay in enumerate(delays)])


vars(even)["after_race"] = after_race
