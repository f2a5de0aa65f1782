"""A puzzle's code, and its worksheet."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from ...art.drawing import icon
from ...engine._clipboard import write_clipboard
from ...storage.codes import write_code
from ...storage.progress import DAILY, Task
from ...storage.store import Notice
from ...storage.titles import printed_title
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, grid, placed, rows
from ...ui.widgets import Button, bubble
from ..context import Context
from ..dialogs._printing import Printing
from ..puzzle._answer_check import AnswerCheck
from ..puzzle.tasks import task_title
from ..scene import Dialog

LONGEST_SHOWN = 400


class Share(Dialog):
    panel_size = 1000, 520
    upright_height = 700

    def __init__(self, app: Context, task: Task) -> None:
        super().__init__(app)
        self.task, self.code = task, write_code(task.puzzle)
        self._copied = False
        self._answer_check = AnswerCheck(task)
        self._printing = Printing(app)

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(self.parts.body, 64, FILL, 72)

    @property
    def moving(self) -> bool:
        return self._answer_check.working

    def says(self) -> Sequence[str]:
        return self.heading(), self.t("hint.no_answer") if self._answer_check.has_none else ""

    def heading(self) -> str:
        return self.t("share.heading")

    def buttons(self) -> list[Button]:
        copy, sheet = grid(self._thirds[2], 2, 2, 20, (420, 72))
        return [
            Button(
                "copy",
                copy,
                self._copy,
                self.t("share.copied" if self._copied else "share.copy"),
                "tick" if self._copied else "code",
            ),
            Button(
                "worksheet", sheet, self._print, self.t("share.worksheet"), "print", enabled=not self._printing.busy
            ),
            self.close_button(),
        ]

    def _copy(self) -> None:
        try:
            write_clipboard(self.code)
        except pygame.error:  # another program holds the clipboard
            self.app.store.notices.append(Notice("not_copied"))
        else:
            self._copied = True

    def _print(self) -> None:
        daily = self.task.series.startswith(DAILY)
        title = (task_title if daily else printed_title)(self.t, self.task)
        self._printing.start([(title, self.task.puzzle)], answers=not self.app.store.profiles.pin)

    def update(self) -> None:
        self._printing.update()
        self._answer_check.work()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        about, middle, _ = self._thirds
        warning, field = rows(middle, 60 * self._answer_check.has_none, FILL, gap=10)
        way = self.t("share.about", menu=self.t("more.heading"), button=self.t("more.code"))
        canvas.paragraph(way, about, colour=theme.FADED_INK)
        canvas.box(field, theme.WHITE)
        shown = self.code.replace("-", "   ") if len(self.code) <= LONGEST_SHOWN else self.t("share.too_long")
        canvas.paragraph(" ".join(shown.split()), field.inflate(-40, -16), 42)
        if self._answer_check.has_none:
            bubble(canvas, self.t("hint.no_answer"), icon("warning"), warning.center, theme.SUN)
