"""Endless puzzles: cut a bed into tiles, and keep it if it can be reasoned out at the wanted difficulty."""

from collections.abc import Callable
from functools import partial
from random import Random

from .. import OutOfBudget, Search, within
from .puzzle import Puzzle

RULES = ("plain", "neighbours", "bugs", "both")  # those of the box, which the first generator knows
BUTTERFLIES = "butterflies"
ALL_RULES = ("copy", *RULES, BUTTERFLIES, "shapes", "spare", "mirrors")
GRADES = range(1, 6)
SERIES = {f"{rule} {difficulty}": (rule, difficulty) for rule in ALL_RULES for difficulty in GRADES}
SLICES_PER_TRY = 1500
# In the box's rules a puzzle of difficulty 5 is often no more work than one of 4, so the hardest of a few is kept.
_HARDEST_OF = {"plain": 2, "neighbours": 3, "bugs": 3, "both": 3}  # plain ones take twice as long to find


def grow(rule: str, difficulty: int, dice: Random) -> Search[Puzzle]:
    """Grow a puzzle that has one answer and needs no guess."""
    from .growing import attempt  # only now: the title needs this module's tables, and nothing else

    attempts = partial(_first_success, lambda: attempt(rule, difficulty, dice))
    return _hardest(attempts, _HARDEST_OF[rule]) if difficulty == max(GRADES) and rule in RULES else attempts()


def grow_by_effort(rule: str, dice: Random) -> Search[Puzzle]:
    """Grow a puzzle with the first generator, which earlier days' puzzles come from. It may need a guess."""
    from .generator import attempt_by_effort

    return _first_success(lambda: attempt_by_effort(rule, dice))


def _first_success(attempt: Callable[[], Search[Puzzle | None]]) -> Search[Puzzle]:
    while True:
        try:
            if puzzle := (yield from within(SLICES_PER_TRY, attempt())):
                return puzzle
        except OutOfBudget:
            pass
        yield


def _hardest(grow_one: Callable[[], Search[Puzzle]], count: int) -> Search[Puzzle]:
    from .difficulty import measure

    efforts = []
    for _ in range(count):
        puzzle = yield from grow_one()
        efforts.append(((yield from measure(puzzle)), puzzle))
    return max(efforts, key=lambda pair: pair[0])[1]
