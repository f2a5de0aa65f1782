"""The words for puzzles and their rules."""

from ...language import Texts
from ...rules.garden.bed import Bed
from ...storage.progress import Task


def task_title(t: Texts, task: Task) -> str:
    if task.number:
        return t("puzzle.number", n=task.number)
    return task.puzzle.title or t("puzzle.other")


def rules_of(bed: Bed) -> list[str]:
    return [rule for rule, on in (("copy", bed.picture), ("bugs", bed.bugs), ("neighbours", bed.neighbours)) if on]
