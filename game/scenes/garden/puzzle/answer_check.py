"""Finds out between frames whether a puzzle from a file, a code or the editor has an answer."""

from contextlib import suppress

from ....rules import Job, OutOfBudget, Search, within
from ....rules.garden.solver import find_filling
from ....rules.puzzles.puzzle import Puzzle
from ....storage import EDITED, Task

_MOST_SLICES = 2000


class AnswerCheck(Job[None]):
    def __init__(self, task: Task) -> None:
        super().__init__(self._check(task.puzzle))
        self.done = bool(task.number) or task.series not in ("", EDITED)  # ours all have one
        self.has_none = False  # it stays so if the search is too long

    def _check(self, puzzle: Puzzle) -> Search[None]:
        yield from puzzle.plot.prepare()
        search = find_filling(puzzle.plot, puzzle.fixed, puzzle.given, forgetful=True)
        with suppress(OutOfBudget):
            self.has_none = (yield from within(_MOST_SLICES, search)) is None
