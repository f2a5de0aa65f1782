"""Lists a person's unfinished puzzles from outside the campaign."""

from functools import partial

from pygame import FRect

from ....art.garden import planted_bed_art
from ....match.puzzle_grower import day_of
from ....rules.puzzles.endless import SERIES
from ....storage.progress import Task, unfinished_other_tasks
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, columns, grid, inset, placed, rows
from ....ui.widgets import Button
from ...context import Context
from ...dialogs.pages import Pages
from ...scene import Dialog
from ...screens import Screen
from ..puzzle.tasks import task_title

_PER_PAGE = 10


class UnfinishedPuzzles(Dialog):
    panel_size = 1000, 680
    upright_height = 1200

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._tasks, self._pages = unfinished_other_tasks(app.profile), Pages()
        self.focus.id = "puzzle 0"

    @placed
    def _halves(self) -> list[FRect]:
        return rows(self.parts.body, FILL, 48 * (len(self._tasks) > _PER_PAGE), gap=8)

    def heading(self) -> str:
        return self.t("more.unfinished")

    def buttons(self) -> list[Button]:
        shown = self._pages.shown(self._tasks, _PER_PAGE)
        places = grid(self._halves[0], min(len(self._tasks), _PER_PAGE), 1 if self.upright else 2, 12, (600, 120))
        buttons = [
            Button(
                f"puzzle {number}",
                place,
                self.scenes.going(Screen.PUZZLE, task),
                task_title(self.t, task),
                paint=partial(self._paint_task, task),
            )
            for number, (task, place) in enumerate(zip(shown, places, strict=False))
        ]
        return [*buttons, *self._pages.buttons(self._halves[1]), self.close_button()]

    def paint_over(self, canvas: Canvas) -> None:
        self._pages.paint(canvas, self._halves[1])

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
