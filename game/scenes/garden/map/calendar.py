"""The daily puzzles of a month. Each solved day uncovers a piece of a picture, and a missed one can still be played."""

from calendar import Calendar as Weeks
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from itertools import starmap

from pygame import FRect

from ....art import icon
from ....art.months import month_art
from ....art.reasons import endless_art
from ....match import Age
from ....match.puzzle_grower import daily_rule, daily_series
from ....ui import FILL, Canvas, Share, centred, inset, tag, theme
from ....ui.tree import Art, Column, Grid, Item, Label, Layout, Node, Painted, Row, chosen_colour
from ... import Context, Screen
from ...host.outdoors import Outdoors
from ..puzzle.tasks import clock_time


class _Over(Column):
    """A box whose children lie on top of each other."""

    def divide(self, area: FRect, text_scale: float) -> list[FRect]:
        return [area] * len(self.children)


@dataclass
class _Day(Item):
    """A square piece of the cover. Once it is solved, the picture shows through."""

    solved: bool = False

    def place(self, area: FRect, layout: Layout) -> None:
        super().place(area, layout)
        layout.buttons[-1] = replace(layout.buttons[-1], bare=self.solved, radius=0, rect=area.inflate(1, 1))


class Calendar(Outdoors):
    def __init__(self, app: Context, child: bool | None = None, played: date | None = None) -> None:
        """Open on the child's size or the grown-up's, or else by the person's age, at the day that was `played`."""
        super().__init__(app)
        self._child = app.profile.age is not Age.GROWN_UP if child is None else child
        self._today, self._played = date.today(), played
        self._month = (played or self._today).replace(day=1)
        self.focus.id = str(played or self._today)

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

    def _day(self, day: date, week: list[date]) -> Node:
        """A piece that is no day of this month comes with the rest of its week."""
        if day.month != self._month.month:
            whole = self._solved.issuperset(other for other in week if other.month == self._month.month)
            return Node() if whole else Painted(lambda canvas, area: canvas.box(area.inflate(1, 1), theme.STONE, 0))
        return _Day(
            str(day),
            self.t(f"more.{daily_rule(day, child=self._child)}"),
            self.scenes.going(Screen.GROWING, daily_series(day, child=self._child)),
            colour=chosen_colour(day == self._today),
            solved=day in self._solved,
            enabled=day <= self._today,
            face=Painted(partial(self._paint_day, day)),
        )

    def _best(self, day: date) -> int | None:
        return self.app.profile.day_times.get(daily_series(day, child=self._child))

    def _weekday(self, number: int, name: str) -> Node:
        """A weekday always has the same rule, so its best time is one to beat."""
        best = min(filter(None, (self._best(day) for day in self._solved if day.weekday() == number)), default=0)
        time = Row(Art("medal", size=22), Label(clock_time(best), theme.SMALL), gap=0, width=84) if best else Node()
        return Column(Label(name, 20), time, gap=0)

    def build(self) -> Node:
        t, month = self.t, self._month
        name = t("calendar.month", month=t("calendar.months").split()[month.month - 1], year=month.year)
        earlier = Item("earlier", "", partial(self._turn, -1), "back", size=72)
        later = Item("later", "", partial(self._turn, 31), "arrow", size=72, enabled=month < self._today.replace(day=1))
        sizes = Row(self._size("child", True, "child"), self._size("grown_up", False, "people"), size=Share(1.1))
        turning = Row(earlier, Label(name, 30), later, gap=4)
        weeks = Weeks().monthdatescalendar(month.year, month.month)
        days = Grid((self._day(day, week) for week in weeks for day in week), 7, gap=0, size=FILL)
        return Column(
            (Column if self.upright else Row)(sizes, turning, gap=24, size=130 if self.upright else 54),
            Row(*starmap(self._weekday, enumerate(t("calendar.weekdays").split())), gap=0, size=52, colour=theme.SAND),
            _Over(Painted(self._paint_picture), days),
            gap=8,
            width=1180,
        )

    def _paint_picture(self, canvas: Canvas, area: FRect) -> None:
        canvas.panel(area.inflate(10, 10), theme.WOOD, 8)
        canvas.art(month_art(self._month.month, int(area.width), int(area.height)), area.center, area.width)

    def _paint_day(self, day: date, canvas: Canvas, rect: FRect) -> None:
        """Today and tomorrow show their rules."""
        has_rule = 0 <= (day - self._today).days <= 1
        canvas.frame(rect, theme.SAND, 0, 1)
        place, size = ((rect.x + 22, rect.y + 18), 20) if has_rule else (rect.center, 30)
        canvas.text(str(day.day), place, size, theme.INK if day <= self._today else theme.FADED_INK)
        if has_rule:
            canvas.art_in(endless_art(daily_rule(day, child=self._child)), inset(rect, 8, 28, 6))

    def paint_over(self, canvas: Canvas) -> None:
        """Only a few solved days are labelled, so that the picture stays whole."""
        buttons = self.buttons()
        marked = self.focus.marked(buttons, pointing=self.app.devices.pointing)
        for button in (button for button in buttons if button.bare):
            day, rect = date.fromisoformat(button.id), button.rect
            if day == self._played and (left := 1 - self.motion.ease(self.born + 0.3, 0.5)) > 0.05:
                canvas.box(centred(rect.center, left * rect.width, left * rect.height), theme.CREAM, 10)
            if button.id == marked or day in (self._today, self._played):
                tag(canvas, str(day.day), (rect.x + 26, rect.y + 18), theme.WHITE)
                if best := self._best(day):
                    tag(canvas, clock_time(best), rect.move(0, -18).midbottom, theme.WHITE, icon("clock"))
