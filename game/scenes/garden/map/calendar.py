"""The daily puzzles of a month, in a child's size and a grown-up's. A day that was missed can still be played."""

from calendar import Calendar as Weeks
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from ....art.garden import flower
from ....art.reasons import endless_art
from ....match.puzzle_grower import daily_rule, daily_series
from ....match.seats import Age
from ....rules.garden.bed import COLOURS
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.items import Item, Label, chosen_colour
from ....ui.layout import FILL, inset
from ....ui.tree import Column, Grid, Node, Painted, Row
from ...context import Context
from ...scene import Menu
from ...screens import Screen


class Calendar(Menu):
    def __init__(self, app: Context, child: bool | None = None) -> None:
        """It opens on the child's size or the grown-up's. If neither is given, the person's age decides."""
        super().__init__(app)
        self._child = app.profile.age is not Age.GROWN_UP if child is None else child
        self._today = date.today()
        self._month = self._today.replace(day=1)
        self.focus.id = str(self._today)

    @property
    def _solved(self) -> set[date]:
        return self.app.profile.childs_days if self._child else self.app.profile.days

    def heading(self) -> str:
        return self.t("more.daily")

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def back(self) -> None:
        self.scenes.go(Screen.MORE)

    def _size(self, id: str, child: bool, picture: str) -> Item:
        chosen, choose = child == self._child, partial(setattr, self, "_child", child)
        return Item(id, self.t(f"more.for_{id}"), choose, "tick" if chosen else picture, chosen_colour(chosen))

    def _day(self, day: date) -> Node:
        if day.month != self._month.month:
            return Node()
        return Item(
            str(day),
            self.t(f"more.{daily_rule(day, child=self._child)}"),
            self.scenes.going(Screen.GROWING, daily_series(day, child=self._child)),
            colour=theme.MINT if day in self._solved else chosen_colour(day == self._today),
            enabled=day <= self._today,
            face=Painted(partial(self._paint_day, day)),
        )

    def build(self) -> Node:
        t, month = self.t, self._month
        name = t("calendar.month", month=t("calendar.months").split()[month.month - 1], year=month.year)
        earlier = Item("earlier", "", partial(self._turn, -1), "back", size=96)
        later = Item("later", "", partial(self._turn, 31), "arrow", size=96, enabled=month < self._today.replace(day=1))
        return Column(
            Row(self._size("child", True, "child"), self._size("grown_up", False, "people"), width=620, size=56),
            Row(earlier, Label(name, 30, size=380), later, size=52),
            Row(*(Label(weekday, 20) for weekday in t("calendar.weekdays").split()), gap=10),
            Grid(
                map(self._day, Weeks().itermonthdates(month.year, month.month)), 7, most=(200, 140), gap=10, size=FILL
            ),
            gap=10,
            width=1000,
        )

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
