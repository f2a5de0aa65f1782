"""A puzzle's code, and its worksheet."""

from collections.abc import Sequence

import pygame

from ....engine import write_clipboard
from ....match.puzzle_grower import DAILY
from ....storage import Notice, Task, printed_title, write_code
from ....ui import FILL, theme
from ....ui.tree import Art, Column, Item, Node, Row, Words
from ... import Context, Dialog
from ...dialogs.printing import Printing
from ..puzzle.answer_check import AnswerCheck
from ..puzzle.tasks import task_title

LONGEST_SHOWN = 400


class ShareDialog(Dialog):
    panel_size = 1000, 520

    def __init__(self, app: Context, task: Task) -> None:
        super().__init__(app)
        self.task, self.code = task, write_code(task.puzzle)
        self._copied = False
        self._answer_check = AnswerCheck(task)
        self._printing = Printing(app)

    @property
    def moving(self) -> bool:
        return not self._answer_check.done

    def says(self) -> Sequence[str]:
        return self.heading(), self.t("hint.no_answer") if self._answer_check.has_none else ""

    def heading(self) -> str:
        return self.t("share.heading")

    def build(self) -> Node:
        t = self.t
        code = self.code.replace("-", " ") if len(self.code) <= LONGEST_SHOWN else t("share.too_long")
        warning = Row(Art("warning", size=40), Words(t("hint.no_answer")), pad=(14, 10), colour=theme.SUN)
        copy = Item(
            "copy", t("share.copied" if self._copied else "share.copy"), self._copy, "tick" if self._copied else "code"
        )
        return Column(
            Words(t("share.about", menu=t("more.heading"), button=t("more.code")), colour=theme.FADED_INK),
            warning if self._answer_check.has_none else None,
            Column(Words(code, 42, size=FILL), pad=(20, 8), colour=theme.WHITE),
            Row(
                copy,
                Item("worksheet", t("share.worksheet"), self._print, "print", enabled=not self._printing.busy),
                width=860,
            ),
        )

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
        self._answer_check.work(2)
