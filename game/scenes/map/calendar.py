"""The daily puzzles of a month. A day that was missed can still be played."""

from calendar import Calendar as Weeks
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from ...art.garden import flower
from ...play.puzzle_grower import daily_series
from ...rules.garden.bed import COLOURS
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, grid, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..scene import Menu
from ..screens import Screen


class Calendar(Menu):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._today = date.today()
        self._month = self._today.replace(day=1)
        self.focus.id = str(self._today)

    @placed
    def _thirds(self) -> list[FRect]:
        """The month's name, the weekdays and the days."""
        return rows(at_most(self.parts.body, 900, 860), 60, 28, FILL, gap=10)

    def heading(self) -> str:
        return self.t("more.daily")

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def buttons(self) -> list[Button]:
        days, solved = list(Weeks().itermonthdates(self._month.year, self._month.month)), self.app.profile.days
        earlier, _, later = columns(self._thirds[0], 96, 380, 96)
        return [
            *(
                Button(
                    str(day),
                    place,
                    self.scenes.going(Screen.GROWING, daily_series(day)),
                    colour=theme.MINT if day in solved else theme.SUN if day == self._today else theme.CREAM,
                    enabled=day <= self._today,
                    paint=partial(self._paint_day, day),
                )
                for day, place in zip(days, grid(self._thirds[2], len(days), 7, 12), strict=True)
                if day.month == self._month.month
            ),
            Button("earlier", earlier, partial(self._turn, -1), icon="back"),
            Button(
                "later", later, partial(self._turn, 31), icon="arrow", enabled=self._month < self._today.replace(day=1)
            ),
            self.back_button(self.scenes.going(Screen.MORE)),
        ]

    def _paint_day(self, day: date, canvas: Canvas, rect: FRect) -> None:
        if day in self.app.profile.days:
            canvas.art(flower(COLOURS[day.toordinal() % len(COLOURS)]), rect.move(14, 6).center, 56)
            canvas.text(str(day.day), (rect.x + 20, rect.y + 18), 20)
        else:
            canvas.text(str(day.day), rect.center, 30, theme.INK if day <= self._today else theme.FADED_INK)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        name = self.t("calendar.months").split()[self._month.month - 1]
        canvas.text(self.t("calendar.month", month=name, year=self._month.year), self._thirds[0].center, 30)
        for weekday, place in zip(self.t("calendar.weekdays").split(), grid(self._thirds[1], 7, 7, 12), strict=False):
            canvas.text(weekday, place.center, 20)
