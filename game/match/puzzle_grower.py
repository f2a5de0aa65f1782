"""Grows the next endless puzzle a little at a time, while the player is busy with the last."""

from datetime import date
from random import Random

from ..rules import Job, Search
from ..rules.puzzles.endless import RULES, SERIES, grow, grow_by_effort
from ..rules.puzzles.puzzle import Puzzle

DAILY = "daily"
_NEW_FROM = date(2026, 12, 28)  # a grown-up's puzzle of an earlier day stays what it was in earlier releases
_CHILD = " child"
_CHILDS_DIFFICULTY, _GROWN_UPS_DIFFICULTY = 2, 4
_RULE_BY_WEEKDAY = "plain", "neighbours", "bugs", "butterflies", "shapes", "spare", "mirrors"


def daily_series(day: date, *, child: bool = False) -> str:
    return f"{DAILY} {day}" + (_CHILD if child else "")


def day_of(series: str) -> date | None:
    try:
        return date.fromisoformat(series.removeprefix(f"{DAILY} ").removesuffix(_CHILD))
    except ValueError:
        return None


def is_childs(series: str) -> bool:
    """Say whether a daily series is the child's size."""
    return series.endswith(_CHILD)


def daily_rule(day: date, *, child: bool = False) -> str:
    return _RULE_BY_WEEKDAY[day.weekday()] if child or day >= _NEW_FROM else RULES[day.toordinal() % len(RULES)]


class PuzzleGrower:
    def __init__(self) -> None:
        self._series = ""
        self._job: Job[Puzzle] | None = None

    def tend(self, series: str, dice: Random, slices: int) -> bool:
        """Work on a puzzle of this series, and say whether it is ready."""
        if self._job is None or series != self._series:
            self._series = series
            if day := day_of(series):
                self._job = Job(daily_puzzle(day, child=is_childs(series)))
            else:
                self._job = Job(grow(*SERIES[series], Random(dice.random())))
        return self._job.work(slices)

    def pick(self) -> Puzzle:
        assert self._job
        puzzle, self._job = self._job.result, None
        return puzzle


def daily_puzzle(day: date, *, child: bool = False) -> Search[Puzzle]:
    """Grow the puzzle of a day, which is the same on every machine."""
    rule, dice = daily_rule(day, child=child), Random(day.isoformat())
    if not child and day < _NEW_FROM:
        return grow_by_effort(rule, dice)
    return grow(rule, _CHILDS_DIFFICULTY if child else _GROWN_UPS_DIFFICULTY, dice)
