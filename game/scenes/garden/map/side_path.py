"""The side path: puzzles that climb in even steps from number 98 to the far harder 99."""

from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from ....art.drawing import animal, icon
from ....art.garden import planted_bed_art
from ....rules.puzzles.campaign import SIDE_PATH, SIDE_PATH_FROM, SIDE_PATH_TO
from ....storage.own_garden import is_open
from ....storage.progress import Task, campaign_task, side_path_task
from ....ui import theme
from ....ui.canvas import Canvas, centred
from ....ui.layout import FILL, inset, placed, rows, spread
from ....ui.widgets import Button
from ...context import Context
from ...scene import Menu
from ...screens import Screen
from ..puzzle.tasks import open_task, task_title

_STONE = 220, 200


class SidePath(Menu):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._tasks = [campaign_task(SIDE_PATH_FROM), *map(side_path_task, SIDE_PATH), campaign_task(SIDE_PATH_TO)]
        self._next = next((task for task in self._tasks[1:] if not self._stars(task)), self._tasks[-1])
        self.focus.id = self._label(self._next)

    @placed
    def _halves(self) -> list[FRect]:
        return rows(self.parts.body, 60, FILL)

    @placed
    def _stones(self) -> list[FRect]:
        """The path zigzags along the stage's longer side."""
        area = inset(self._halves[1], _STONE[0] / 2 + 20, _STONE[1] / 2 + 24)
        steps = [(index / (len(self._tasks) - 1), index % 2) for index in range(len(self._tasks))]
        shares = [(aside, along) if self.upright else (along, 1 - aside) for along, aside in steps]
        return [centred((area.x + x * area.width, area.y + y * area.height), *_STONE) for x, y in shares]

    def _stars(self, task: Task) -> int:
        profile = self.app.profile
        return profile.stars.get(task.number, 0) if task.number else profile.path_stars.get(task.series, 0)

    def _label(self, task: Task) -> str:
        return SIDE_PATH.get(task.series, str(task.number))

    def _is_open(self, task: Task) -> bool:
        """The path is open to all, and whoever has walked it may go on to its end."""
        walked = task.number == SIDE_PATH_TO and SIDE_PATH.keys() <= self.app.profile.path_stars.keys()
        return not task.number or walked or is_open(self.app.store.profiles, self.app.profile, task.number)

    def heading(self) -> str:
        return self.t("more.path")

    def buttons(self) -> list[Button]:
        stones = [
            Button(
                self._label(task),
                place,
                partial(open_task, self.app, task),
                task_title(self.t, task),
                colour=theme.MINT if self._stars(task) else theme.SUN if task is self._next else theme.CREAM,
                enabled=self._is_open(task),
                paint=partial(self._paint_stone, task),
                radius=30,
            )
            for task, place in zip(self._tasks, self._stones, strict=True)
        ]
        return [*stones, self.back_button(self.scenes.going(Screen.MORE))]

    def _paint_stone(self, task: Task, canvas: Canvas, rect: FRect) -> None:
        bed, below = rows(inset(rect, 14, 10), FILL, 34, gap=4)
        canvas.art_in(planted_bed_art(task.puzzle.plot, ()) if self._is_open(task) else icon("lock"), bed)
        canvas.text(self._label(task), below.move(6, 0).midleft, theme.LARGE, align="left")
        for count, centre in enumerate(spread(below.move_to(width=110).move_to(right=below.right), 3, 32)):
            canvas.art(icon("star" if count < self._stars(task) else "no-star"), centre, 32)
        if task is self._next:
            canvas.art(animal(self.app.profile.look), rect.move(6, 6).topleft, 72)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.t("path.about"), self._halves[0])
        for start, end in pairwise(self._stones):
            for step in range(1, 9):
                canvas.box(centred(Vector2(start.center).lerp(end.center, step / 9), 30), theme.SAND, 15)
