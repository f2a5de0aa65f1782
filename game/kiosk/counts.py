"""Draws the kiosk's counts as a table."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from ..language import Texts
from ..scenes.context import Context
from ..scenes.scene import Menu
from ..storage.visits import Counts, Visits
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, Share, columns, grid, inset, placed, rows
from ..ui.widgets import Button


def paint_counts(canvas: Canvas, t: Texts, area: FRect, lines: Mapping[str, Counts], room: int) -> None:
    """`room` is the number of lines that fill the area."""

    def cells(rect: FRect) -> list[FRect]:
        return columns(rect, Share(1.15), Share(1.15), Share(0.85), FILL, Share(1.05), Share(0.75), gap=2)

    header, *places = rows(area, 56, *[FILL] * room, gap=2)
    for name, cell in zip(Counts().figures, cells(header)[1:], strict=True):
        canvas.paragraph(t(f"counts.{name}"), cell, theme.SMALL, theme.FADED_INK)
    for number, ((label, counts), place) in enumerate(zip(lines.items(), places, strict=False)):
        if number % 2 == 0:
            canvas.box(place.inflate(12, 0), theme.SAND, 12)
        first, *others = cells(place)
        canvas.text(label, first.center, width=first.width)
        for (name, figure), cell in zip(counts.figures.items(), others, strict=True):
            colour = theme.FADED_INK if not figure else theme.ALARM if name == "errors" else theme.INK
            canvas.text(str(figure), cell.center, theme.LARGE, colour, width=cell.width)


class Days(Menu):
    """Lists the days, with the latest first."""

    def __init__(self, app: Context, visits: Visits) -> None:
        super().__init__(app)
        self._days = sorted(visits.days.items(), reverse=True)
        self._first = 0

    @placed
    def _halves(self) -> list[FRect]:
        return rows(inset(self.parts.body, 8, 0, 4), FILL, 60)

    @property
    def _room(self) -> int:
        return 21 if self.upright else 10

    def heading(self) -> str:
        return self.t("operator.days")

    def says(self) -> Sequence[str]:
        return ()

    def _show_from(self, first: int) -> None:
        self._first = max(0, first)

    def buttons(self) -> list[Button]:
        (older, newer), first, room = grid(self._halves[1], 2, 2, 20, (300, 60)), self._first, self._room
        t, more = self.t, first + room < len(self._days)
        return [
            Button("older", older, partial(self._show_from, first + room), t("operator.older"), "undo", enabled=more),
            Button(
                "newer", newer, partial(self._show_from, first - room), t("operator.newer"), "redo", enabled=first > 0
            ),
            self.back_button(self.scenes.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(self._halves[0])
        lines = {day.isoformat(): counts for day, counts in self._days[self._first :][: self._room]}
        paint_counts(canvas, self.t, inset(self._halves[0], 16, 8, 14), lines, self._room)
