"""Lists a person's unfinished puzzles from outside the campaign."""

from ....art import planted_bed_art
from ....match.puzzle_grower import day_of
from ....rules.puzzles.endless import SERIES
from ....storage import Task, unfinished_other_tasks
from ....ui.tree import Item, Node, Pages, line, small_print
from ... import Context, Dialog, Screen
from ..puzzle.tasks import task_title


class UnfinishedPuzzles(Dialog):
    panel_size = 1000, 680
    upright_height = 1200

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._tasks = unfinished_other_tasks(app.profile)

    def heading(self) -> str:
        return self.t("more.unfinished")

    def _detail(self, task: Task) -> str:
        if task.series in SERIES:
            return self.t(f"more.level_{SERIES[task.series][1]}")
        if day := day_of(task.series):
            return day.isoformat()
        return ", ".join(self.t(f"group.{idea}") for idea in task.puzzle.ideas)

    def _entry(self, number: int) -> Item:
        task = self._tasks[number]
        title, bed = task_title(self.t, task), planted_bed_art(task.puzzle.plot, task.puzzle.fixed)
        face = line(title, bed, about=small_print(self._detail(task)))
        return Item(f"puzzle {number}", title, self.scenes.going(Screen.PUZZLE, task), face=face)

    def build(self) -> Node:
        return Pages(range(len(self._tasks)), self._entry, 88, 1 if self.upright else 2, gap=12)
