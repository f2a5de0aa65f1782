from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...rules.garden import campaign
from ...storage.own_garden import newcomers
from ...storage.progress import Task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, Share, at_most, columns, placed, rows, spread
from ...ui.motion import confetti
from ...ui.widgets import Button
from ..bench.garden_layout import bars_of
from ..context import Context
from ..happenings import StarShown
from ..scene import Dialog
from ..screens import Screen
from .puzzle_layout import puzzle_layout
from .tasks import leave_task, task_after

STAR_EVERY = 0.3


class Solved(Dialog):
    """The card for a solved puzzle covers the empty tray, and leaves the full bed in view."""

    veil = "#00000000"
    settles_in = 5.5

    def __init__(self, app: Context, task: Task, stars: int, extra_star: bool) -> None:
        super().__init__(app)
        self.task = task
        self.stars = ["star" if count < stars else "no-star" for count in range(3)]
        if task.number in campaign.EXTRA_STAR:
            self.stars.append("extra-star" if extra_star else "no-extra-star")
        self._rung = 0

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    @placed
    def panel(self) -> FRect:
        side = puzzle_layout(self.stage, self.task).side
        return side.union(bars_of(self.stage).footer) if self.upright else side

    @placed
    def _rows(self) -> list[FRect]:
        """The stars, the words, Next, and the other buttons."""
        return rows(at_most(self.parts.body, 620, 480), Share(2), FILL, Share(1.4), FILL)

    def heading(self) -> str:
        return self.t("solved.heading")

    def update(self) -> None:
        if self._rung < len(self.stars) and self.age > STAR_EVERY * (self._rung + 1):
            if not self.stars[self._rung].startswith("no-"):
                self.tell(StarShown())
            self._rung += 1

    def buttons(self) -> list[Button]:
        t, (leave, again) = self.t, columns(self._rows[3], FILL, FILL)
        to_map = partial(leave_task, self.app, self.task)
        buttons = [
            Button("map", leave, to_map, t("solved.map"), "map"),
            Button(
                "again",
                again,
                self.scenes.going(Screen.PUZZLE, self.task),
                t("solved.again"),
                "turn",
            ),
            self.back_button(to_map),
        ]
        onward, label = task_after(self.app, self.task), t("solved.next")
        if self.task.number and newcomers(self.app.profile):
            onward, label = self.scenes.going(Screen.GARDEN), t("solved.garden")
        if onward:
            buttons.insert(0, Button("next", self._rows[2], onward, label, "play", colour=theme.SUN, size=32))
        return buttons

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        row = self._rows[0]
        for index, (name, centre) in enumerate(zip(self.stars, spread(row, len(self.stars), 120), strict=True)):
            canvas.art(icon(name), centre, 120, zoom=self.motion.pop(self.born + STAR_EVERY * (index + 1)))
        canvas.paragraph(self._remark, self._rows[1], colour=theme.FADED_INK)

    @property
    def _remark(self) -> str:
        key = "extra_missed" if "no-extra-star" in self.stars else "with_hints" if "no-star" in self.stars else "alone"
        return self.t(f"solved.{key}")

    def says(self) -> Sequence[str]:
        return self.heading(), self._remark

    def paint_over(self, canvas: Canvas) -> None:
        confetti(canvas, self.motion, self.born)
