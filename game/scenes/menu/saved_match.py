"""Asks before a new match takes the place of a saved one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...art.drawing import animal
from ...match.record import Record
from ...storage.identity import looked_up
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, placed, rows, spread
from ...ui.widgets import Button
from ..context import Context
from ..host import match_setup
from ..scene import Dialog


class SavedMatch(Dialog):
    panel_size = 900, 420

    def __init__(self, app: Context, saved: Record, start_anew: Callable[[], None]) -> None:
        super().__init__(app)
        self._saved, self._start_anew = saved, start_anew

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(self.parts.body, 96, FILL, 76)

    def heading(self) -> str:
        return self.t("saved.heading")

    def buttons(self) -> list[Button]:
        t, resume = self.t, partial(match_setup.resume, self.app, self._saved)
        left, right = columns(self._thirds[2], FILL, FILL, gap=20)
        return [
            Button("continue", left, resume, t("seats.continue"), "step", colour=theme.SUN),
            Button("anew", right, self._start_anew, t("saved.anew"), "turn"),
            self.close_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        seats, (faces, words, _) = looked_up(self.app.store.profiles, self._saved.seats), self._thirds
        for seat, centre in zip(seats, spread(faces, len(seats), 84), strict=True):
            canvas.art(animal(seat.look), centre, 84)
        canvas.paragraph(self.t("saved.about"), words, 24)
