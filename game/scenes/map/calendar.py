"""The daily puzzles of a month, in a child's size and a grown-up's. A day that was missed can still be played."""

from calendar import Calendar as Weeks
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from ...art._reasons import endless_art
from ...art.garden import flower
from ...play.puzzle_grower import daily_rule, daily_series
from ...play.seats import Age
from ...rules.garden.bed import COLOURS
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, grid, inset, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..scene import Menu
from ..screens import Screen


class Calendar(Menu):
    def __init__(self, app: Context, child: bool | None = None) -> None:
        """It opens on the child's size or the grown-up's. If neither is given, the person's age decides."""
        super().__init__(app)
        self._child = app.profile.age is not Age.GROWN_UP if child is None else child
        self._today = date.today()
        self._month = self._today.replace(day=1)
        self.focus.id = str(self._today)

    @placed
    def _quarters(self) -> list[FRect]:
        """The two sizes, the month's name, the weekdays and the days each have a row."""
        return rows(at_most(self.parts.body, 1000, 900), 56, 52, 24, FILL, gap=10)

    @property
    def _solved(self) -> set[date]:
        return self.app.profile.childs_days if self._child else self.app.profile.days

    def heading(self) -> str:
        return self.t("more.daily")

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def buttons(self) -> list[Button]:
        days = list(Weeks().itermonthdates(self._month.year, self._month.month))
        earlier, _, later = columns(self._quarters[1], 96, 380, 96)
        sizes = ("child", True, "child"), ("grown_up", False, "people")
        return [
            *(
                Button(
                    str(day),
                    place,
                    self.scenes.going(Screen.GROWING, daily_series(day, child=self._child)),
                    self.t(f"more.{daily_rule(day, child=self._child)}"),
                    colour=theme.MINT if day in self._solved else theme.SUN if day == self._today else theme.CREAM,
                    enabled=day <= self._today,
                    paint=partial(self._paint_day, day),
                )
                for day, place in zip(days, grid(self._quarters[3], len(days), 7, 10), strict=True)
                if day.month == self._month.month
            ),
            Button("earlier", earlier, partial(self._turn, -1), icon="back"),
            Button(
                "later", later, partial(self._turn, 31), icon="arrow", enabled=self._month < self._today.replace(day=1)
            ),
            *(
                Button(
                    size,
                    place,
                    partial(setattr, self, "_child", child),
                    self.t(f"more.for_{size}"),
                    "tick" if child == self._child else picture,
                    colour=theme.SUN if child == self._child else theme.CREAM,
                )
                for (size, child, picture), place in zip(sizes, columns(self._quarters[0], 302, 302), strict=True)
            ),
            self.back_button(self.scenes.going(Screen.MORE)),
        ]

    def _paint_day(self, day: date, canvas: Canvas, rect: FRect) -> None:
        """A solved day has a flower, and a second if both sizes are solved. Today and tomorrow show their rules."""
        profile, has_rule = self.app.profile, 0 <= (day - self._today).days <= 1
        place, size = ((rect.x + 20, rect.y + 16), 20) if has_rule or day in self._solved else (rect.center, 30)
        canvas.text(str(day.day), place, size, theme.INK if day <= self._today else theme.FADED_INK)
        if day in self._solved:
            bloom = flower(COLOURS[day.toordinal() % len(COLOURS)])
            canvas.art(bloom, rect.move(14, 4).center, min(rect.size) * 0.8)
            if day in profile.days and day in profile.childs_days:
                canvas.art(bloom, (rect.x + 22, rect.bottom - 20), 32)
        elif has_rule:
            canvas.art_in(endless_art(daily_rule(day, child=self._child)), inset(rect, 6, 28, 4))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        _, month, weekdays, _ = self._quarters
        name = self.t("calendar.months").split()[self._month.month - 1]
        canvas.text(self.t("calendar.month", month=name, year=self._month.year), month.center, 30)
        for weekday, place in zip(self.t("calendar.weekdays").split(), grid(weekdays, 7, 7, 10), strict=False):
            canvas.text(weekday, place.center, 20)
