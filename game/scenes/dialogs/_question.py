"""This dialog asks a question that has a few answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, grid, inset, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog


class Answer(NamedTuple):
    id: str
    label: str
    icon: str
    action: Callable[[], object] = str  # it runs after the dialog has closed
    colour: str = theme.CREAM


class Question(Dialog):
    """The first answer has the focus, so it should be the harmless one."""

    def __init__(self, app: Context, heading: str, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._heading, self._words, self._answers = heading, words, answers
        self.panel_size = 900, 140 + 76 * len(answers) + (60 + len(words) // 2 if words else 0)
        self.upright_height = self.panel_size[1] + len(words) // 3

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    @placed
    def _halves(self) -> list[FRect]:
        return rows(self.parts.body, FILL, 76 * len(self._answers) - 12, gap=10)

    def heading(self) -> str:
        return self.t.again(self._heading)

    def _answer(self, answer: Answer) -> None:
        self.scenes.close()
        answer.action()

    def buttons(self) -> list[Button]:
        places = grid(self._halves[1], len(self._answers), 1, 12, (600, 64))
        buttons = [
            Button(one.id, place, partial(self._answer, one), self.t.again(one.label), one.icon, colour=one.colour)
            for one, place in zip(self._answers, places, strict=True)
        ]
        return [*buttons, self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.t.again(self._words), inset(self._halves[0], 12, 0), 24)
