"""Grows the next endless puzzle a little at a time, while the player is busy with the last."""

from datetime import date
from random import Random

from ..rules.garden.endless import RULES, SERIES, grow
from ..rules.garden.puzzle import Puzzle
from ..rules.search import Job, Search

DAILY = "daily"
DAILY_DIFFICULTY = 3


def daily_series(day: date) -> str:
    return f"{DAILY} {day}"


def day_of(series: str) -> date | None:
    try:
        return date.fromisoformat(series.removeprefix(f"{DAILY} "))
    except ValueError:
        return None


class PuzzleGrower:
    def __init__(self) -> None:
        self._series = ""
        self._job: Job[Puzzle] | None = None

    def tend(self, series: str, dice: Random, slices: int) -> bool:
        """Work on a puzzle of this series, and say whether it is ready."""
        if self._job is None or series != self._series:
            self._series = series
            day = date.today() if series == DAILY else day_of(series)
            self._job = Job(daily_puzzle(day) if day else grow(*SERIES[series], Random(dice.random())))
        return self._job.work(slices)

    def pick(self) -> Puzzle:
        assert self._job
        puzzle, self._job = self._job.result, None
        return puzzle


def daily_puzzle(day: date) -> Search[Puzzle]:
    """Grow the puzzle of a day, which is the same on every machine."""
    return grow(RULES[day.toordinal() % len(RULES)], DAILY_DIFFICULTY, Random(day.isoformat()))
