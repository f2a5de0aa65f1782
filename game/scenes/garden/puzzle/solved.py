from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ....art import icon, thing_art
from ....match.puzzle_grower import day_of
from ....storage import Task, newcomers
from ....ui import Canvas, Page, Share, at_most, inset, page_of, placed, spread, tag, theme
from ....ui.tree import Column, Item, Node, OnChoose, Painted, Row, Words
from ... import Context, Dialog, Screen, StarShown
from ..bench.bloom import SHAPES
from ..bench.garden_layout import bars_of
from .puzzle_layout import puzzle_layout
from .tasks import clock_time, go_back, leave_task, list_of, star_icons, task_after

STAR_EVERY = 0.3


class Solved(Dialog):
    """The card for a solved puzzle stands where the tray was. The bed goes on moving beside it."""

    veil = "#00000000"
    settles_in = 12

    def __init__(self, app: Context, task: Task, stars: int, extra_star: bool) -> None:
        super().__init__(app)
        self.task, self.stars = task, star_icons(stars, task.number, extra_star)
        self._rung = 0
        self._leads_on = bool(task.number or day_of(task.series) or task_after(app, task))
        self.focus.id = "next" if self._leads_on else "map"
        self._puzzle = next(scene for _, scene in reversed(app.scenes.stack) if not scene.sheer)

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    @placed
    def panel(self) -> FRect:
        side = puzzle_layout(self.stage, self.task).side
        room = side.union(bars_of(self.stage).footer.move_to(x=side.x, width=side.width))
        return at_most(room, 680 if self.upright else 590, 246 + 84 * self._leads_on).move_to(bottom=room.bottom)

    @placed
    def parts(self) -> Page:
        return page_of(self.stage)._replace(body=inset(self.panel, 20, 12, 18))

    def heading(self) -> str:
        return self.t("solved.heading")

    def update(self) -> None:
        if self._rung < len(self.stars) and self.age > STAR_EVERY * (self._rung + 1):
            if not self.stars[self._rung].startswith("no-"):
                self.tell(StarShown())
            self._rung += 1

    def back(self) -> None:
        leave_task(self.app, self.task)

    def build(self) -> Node:
        t, task = self.t, self.task
        to_list = partial(go_back, self.app, list_of(task), task.number, task.series)
        to_garden = self.scenes.going(Screen.GARDEN, str(task.number or ""))
        again = self.scenes.going(Screen.PUZZLE, task)
        onward: OnChoose | None = task_after(self.app, task)
        label = t("solved.next")
        if day_of(task.series):
            onward, label = to_list, t("solved.picture")
        elif task.number and (newcomers(self.app.profile) or not onward):
            onward, label = to_garden, t("solved.garden")
        others = Row(
            Item("garden", t("solved.to_garden"), to_garden, thing_art("apple-tree"), text_size=18, size=Share(0.76)),
            Item("map", t("solved.map"), to_list, "map", text_size=18, size=Share(0.97)),
            Item("again", t("solved.again"), again, "turn", text_size=18, size=Share(1.12)),
            gap=10,
            size=56,
        )
        return Column(
            Painted(self._paint_stars),
            Words(f"{self.heading()} {self._remark}", size=46),
            Item("next", label, onward, "play", theme.SUN, text_size=32, size=72) if onward else None,
            others,
            gap=12,
        )

    def paint_page(self, canvas: Canvas) -> None:
        self._puzzle.draw(canvas)
        canvas.panel(self.panel, theme.SAND, 28)

    def _paint_stars(self, canvas: Canvas, row: FRect) -> None:
        for index, (name, centre) in enumerate(zip(self.stars, spread(row, len(self.stars), 96), strict=True)):
            canvas.art(icon(name), centre, 96, zoom=self.motion.pop(self.born + STAR_EVERY * (index + 1)))
        corner = row.move(0, 14).topright
        if todays := self._todays:
            colour = theme.LEAF if all(todays) else theme.WHITE
            tag(canvas, f"{sum(todays)} / {len(todays)}", corner, colour, icon("sun"), from_right=True)
        elif best := self.app.profile.day_times.get(self.task.series):
            seconds = self._puzzle.session.unaided_seconds
            tag(canvas, clock_time(best), corner, theme.SUN, icon("medal"), from_right=True)
            if seconds and seconds > best:
                tag(canvas, clock_time(seconds), row.move(0, 48).topright, theme.WHITE, icon("clock"), from_right=True)

    @property
    def _todays(self) -> list[bool]:
        """Say which of today's puzzles are solved, if this is one of them."""
        todays = self.app.store.profiles.todays
        return [number in self.app.profile.stars for number in todays if self.task.number in todays]

    @property
    def _remark(self) -> str:
        if self._todays and all(self._todays):
            return self.t("solved.todays_done")
        key = "extra_missed" if "no-extra-star" in self.stars else "with_hints" if "no-star" in self.stars else "alone"
        return self.t(f"solved.{key}")

    def says(self) -> Sequence[str]:
        shape = SHAPES.get(self.task.number)
        return self.t(f"shape.{shape}") if shape else "", self.heading(), self._remark
