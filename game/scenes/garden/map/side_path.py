"""The side path: puzzles that climb in even steps from number 98 to the far harder 99."""

from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from ....art import animal, planted_bed_art
from ....rules.puzzles.campaign import SIDE_PATH, SIDE_PATH_FROM, SIDE_PATH_TO
from ....storage import Task, campaign_task, is_open, side_path_task
from ....ui import Canvas, centred, inset, is_tall, theme
from ....ui.tree import Art, Badge, Column, Item, Label, Node, Row, Words, chosen_colour
from ... import Context, Screen
from ...host.outdoors import Outdoors
from ..puzzle.tasks import open_task, star_icons, task_title

_STONE = 220, 200


class _Zigzag(Column):
    def divide(self, area: FRect, text_scale: float) -> list[FRect]:
        inner = inset(area, _STONE[0] / 2 + 20, _STONE[1] / 2 + 24)
        steps = [(index / (len(self.children) - 1), index % 2) for index in range(len(self.children))]
        shares = [(aside, along) if is_tall(area) else (along, 1 - aside) for along, aside in steps]
        return [centred((inner.x + x * inner.width, inner.y + y * inner.height), *_STONE) for x, y in shares]


class SidePath(Outdoors):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._tasks = [campaign_task(SIDE_PATH_FROM), *map(side_path_task, SIDE_PATH), campaign_task(SIDE_PATH_TO)]
        self._next = next((task for task in self._tasks[1:] if not self._stars(task)), self._tasks[-1])
        self.focus.id = self._label(self._next)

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

    def back(self) -> None:
        self.scenes.go(Screen.MORE)

    def _stone(self, task: Task) -> Item:
        label, opened = self._label(task), self._is_open(task)
        face = Column(
            Art(planted_bed_art(task.puzzle.plot, ()) if opened else "lock"),
            Row(Label(label, theme.LARGE), *(Art(star, size=32) for star in star_icons(self._stars(task))), gap=4),
            Badge(animal(self.app.profile.look), at="topleft") if task is self._next else None,
            gap=4,
            pad=(14, 10),
        )
        colour = theme.MINT if self._stars(task) else chosen_colour(task is self._next)
        play = partial(open_task, self.app, task)
        return Item(label, task_title(self.t, task), play, None, colour, enabled=opened, face=face)

    def build(self) -> Node:
        return Column(Words(self.t("path.about"), size=60), _Zigzag(*map(self._stone, self._tasks)))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for start, end in pairwise(button.rect.center for button in self.lay_out().buttons):
            for step in range(1, 9):
                canvas.box(centred(Vector2(start).lerp(end, step / 9), 30), theme.SAND, 15)
