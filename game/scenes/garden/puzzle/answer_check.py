"""Finds out between frames whether a puzzle from a file, a code or the editor has an answer."""

from ....rules.garden.solver import find_filling
from ....rules.search import Job, OutOfBudget, Search, within
from ....storage.progress import EDITED, Task

_MOST_SLICES, _SLICES_PER_FRAME = 2000, 2


class AnswerCheck:
    def __init__(self, task: Task) -> None:
        ours = task.number or task.series not in ("", EDITED)
        self.has_none = False  # it stays so if the search is too long
        self._job = None if ours else Job(within(_MOST_SLICES, self._search(task)))

    def _search(self, task: Task) -> Search[None]:
        puzzle = task.puzzle
        yield from puzzle.plot.prepare_gently()
        self.has_none = (yield from find_filling(puzzle.plot, puzzle.fixed, puzzle.given, forgetful=True)) is None

    @property
    def working(self) -> bool:
        return self._job is not None

    def work(self) -> None:
        try:
            if self._job and self._job.work(_SLICES_PER_FRAME):
                self._job = None
        except OutOfBudget:
            self._job = None
