from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ....art.chapter_scenery import thing_art
from ....art.drawing import icon
from ....rules.puzzles import campaign
from ....storage.own_garden import newcomers
from ....storage.progress import Task
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, Page, Share, at_most, columns, inset, page_of, placed, rows, spread
from ....ui.widgets import Button, tag
from ...context import Context
from ...happenings import StarShown
from ...scene import Dialog
from ...screens import Screen
from ..bench.bloom import SHAPES
from ..bench.garden_layout import bars_of
from .puzzle_layout import puzzle_layout
from .tasks import leave_task, task_after

STAR_EVERY = 0.3


class Solved(Dialog):
    """The card for a solved puzzle stands where the tray was. The bed goes on moving beside it."""

    veil = "#00000000"
    settles_in = 12

    def __init__(self, app: Context, task: Task, stars: int, extra_star: bool) -> None:
        super().__init__(app)
        self.task = task
        self.stars = ["star" if count < stars else "no-star" for count in range(3)]
        if task.number in campaign.EXTRA_STAR:
            self.stars.append("extra-star" if extra_star else "no-extra-star")
        self._rung = 0
        self._leads_on = bool(task.number or task_after(app, task))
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
        return page_of(self.stage)

    @placed
    def _rows(self) -> list[FRect]:
        """The stars, the words, Next, and the other buttons."""
        return rows(inset(self.panel, 20, 12, 18), FILL, 46, 72 * self._leads_on, 56, gap=12)

    def heading(self) -> str:
        return self.t("solved.heading")

    def update(self) -> None:
        if self._rung < len(self.stars) and self.age > STAR_EVERY * (self._rung + 1):
            if not self.stars[self._rung].startswith("no-"):
                self.tell(StarShown())
            self._rung += 1

    def buttons(self) -> list[Button]:
        t, (garden, leave, again) = self.t, columns(self._rows[3], Share(0.76), Share(0.97), Share(1.07), gap=10)
        to_map = partial(leave_task, self.app, self.task)
        to_garden = self.scenes.going(Screen.GARDEN, str(self.task.number or ""))
        buttons = [
            Button("map", leave, to_map, t("solved.map"), "map", size=18),
            Button("garden", garden, to_garden, t("solved.to_garden"), thing_art("apple-tree"), size=18),
            Button(
                "again",
                again,
                self.scenes.going(Screen.PUZZLE, self.task),
                t("solved.again"),
                "turn",
                size=18,
            ),
            self.back_button(to_map),
        ]
        onward, label = task_after(self.app, self.task), t("solved.next")
        if self.task.number and (newcomers(self.app.profile) or not onward):
            onward, label = to_garden, t("solved.garden")
        if onward:
            buttons.insert(0, Button("next", self._rows[2], onward, label, "play", colour=theme.SUN, size=32))
        return buttons

    def paint(self, canvas: Canvas) -> None:
        self._puzzle.draw(canvas)
        canvas.panel(self.panel, theme.SAND, 28)
        row = self._rows[0]
        for index, (name, centre) in enumerate(zip(self.stars, spread(row, len(self.stars), 96), strict=True)):
            canvas.art(icon(name), centre, 96, zoom=self.motion.pop(self.born + STAR_EVERY * (index + 1)))
        canvas.paragraph(f"{self.heading()} {self._remark}", self._rows[1])
        if todays := self._todays:
            colour = theme.LEAF if all(todays) else theme.WHITE
            tag(
                canvas, f"{sum(todays)} / {len(todays)}", row.move(0, 14).topright, colour, icon("sun"), from_right=True
            )

    @property
    def _todays(self) -> list[bool]:
        """It says which of today's puzzles are solved, if this is one of them."""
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
