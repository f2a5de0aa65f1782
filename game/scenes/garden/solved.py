from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...rules.garden import campaign
from ...storage.progress import Task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import spread
from ...ui.motion import confetti
from ...ui.widgets import Button
from ..context import Context
from ..happenings import StarShown
from ..scene import Dialog
from ..screens import Screen
from .puzzle import SIDE
from .tasks import leave_task, task_after

STAR_EVERY = 0.3


class Solved(Dialog):
    """It covers the empty tray, and leaves the full bed in view."""

    panel = SIDE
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

    def heading(self) -> str:
        return self.t("solved.heading")

    def update(self) -> None:
        if self._rung < len(self.stars) and self.age > STAR_EVERY * (self._rung + 1):
            if not self.stars[self._rung].startswith("no-"):
                self.tell(StarShown())
            self._rung += 1

    def buttons(self) -> list[Button]:
        t, (x, y) = self.t, self.panel.topleft
        to_map = partial(leave_task, self.app, self.task)
        buttons = [
            Button("map", FRect(x + 34, y + 436, 222, 70), to_map, t("solved.map"), "map"),
            Button(
                "again",
                FRect(x + 272, y + 436, 222, 70),
                self.scenes.going(Screen.PUZZLE, self.task),
                t("solved.again"),
                "turn",
            ),
            self.back_button(to_map),
        ]
        if onward := task_after(self.app, self.task):
            buttons.insert(
                0,
                Button(
                    "next", FRect(x + 34, y + 322, 460, 94), onward, t("solved.next"), "play", colour=theme.SUN, size=32
                ),
            )
        return buttons

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        row = FRect(self.panel.x + 20, self.panel.y + 100, self.panel.width - 40, 130)
        for index, (name, centre) in enumerate(zip(self.stars, spread(row, len(self.stars), 120), strict=True)):
            canvas.art(icon(name), centre, 120, zoom=self.motion.pop(self.born + STAR_EVERY * (index + 1)))
        key = "extra_missed" if "no-extra-star" in self.stars else "with_hints" if "no-star" in self.stars else "alone"
        canvas.paragraph(self.t(f"solved.{key}"), FRect(row.x, row.bottom + 8, row.width, 66), colour=theme.FADED_INK)

    def paint_over(self, canvas: Canvas) -> None:
        confetti(canvas, self.motion, self.born)
