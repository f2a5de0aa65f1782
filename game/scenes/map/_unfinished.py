"""Lists a person's unfinished puzzles from outside the campaign."""

from functools import partial

from pygame import FRect

from ...art.garden import planted_bed_art
from ...play.puzzle_grower import day_of
from ...rules.garden.endless import SERIES
from ...storage.progress import Task, unfinished_other_tasks
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, grid, inset, rows
from ...ui.widgets import Button
from ..context import Context
from ..puzzle.tasks import task_title
from ..scene import Dialog
from ..screens import Screen


class UnfinishedPuzzles(Dialog):
    panel_size = 1000, 680
    upright_height = 1200

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._tasks = unfinished_other_tasks(app.profile)
        self.focus.id = "puzzle 0"

    def heading(self) -> str:
        return self.t("more.unfinished")

    def buttons(self) -> list[Button]:
        places = grid(self.parts.body, len(self._tasks), 1 if self.upright else 2, 12, (600, 120))
        buttons = [
            Button(
                f"puzzle {number}",
                place,
                self.scenes.going(Screen.PUZZLE, task),
                task_title(self.t, task),
                paint=partial(self._paint_task, task),
            )
            for number, (task, place) in enumerate(zip(self._tasks, places, strict=True))
        ]
        return [*buttons, self.close_button()]

    def _detail(self, task: Task) -> str:
        if task.series in SERIES:
            return self.t(f"more.{SERIES[task.series][0]}")
        if day := day_of(task.series):
            return day.isoformat()
        return ", ".join(self.t(f"group.{idea}") for idea in task.puzzle.ideas)

    def _paint_task(self, task: Task, canvas: Canvas, rect: FRect) -> None:
        picture, words = columns(inset(rect, 10, 8), 110, FILL, gap=12)
        title, detail = rows(words, 32, 26, gap=0)
        canvas.art_in(planted_bed_art(task.puzzle.plot, task.puzzle.fixed), picture)
        canvas.text(task_title(self.t, task), title.midleft, 24, align="left", width=title.width)
        canvas.text(self._detail(task), detail.midleft, 20, theme.FADED_INK, align="left", width=detail.width)
