from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...art.drawing import animal, icon
from ...play.seats import ANIMALS, Animal
from ...storage.progress import Task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, inset, rows, tiled
from ...ui.widgets import Button, tag
from ..context import Context
from ..garden.tasks import open_task
from ..scene import Menu
from ..screens import Screen


class Profiles(Menu):
    def __init__(self, app: Context, task: Task | None = None) -> None:
        super().__init__(app)
        self._task = task
        self.focus.id = app.store.profiles.current or ""

    def heading(self) -> str:
        return self.t("profiles.heading")

    def says(self) -> Sequence[str]:
        return (self.t("say.choose_animal"),)

    def buttons(self) -> list[Button]:
        places = tiled(inset(self.parts.body, 12, 14), len(ANIMALS), (1, 1), 22, (300, 290))
        return [
            *(
                Button(
                    name,
                    rect,
                    partial(self._choose, name),
                    self.t(f"animal.{name}"),
                    paint=partial(self._paint_animal, name),
                    radius=26,
                )
                for name, rect in zip(ANIMALS, places, strict=True)
            ),
            self.back_button(self.scenes.going(Screen.TITLE, "puzzles")),
        ]

    def _choose(self, name: Animal) -> None:
        profiles = self.app.store.profiles
        profiles.current = profiles.of(name).animal
        self.app.store.save(profiles)
        if self._task:
            open_task(self.app, self._task)
        else:
            self.scenes.go(Screen.GARDEN)

    def _paint_animal(self, name: Animal, canvas: Canvas, rect: FRect) -> None:
        picture, label = rows(inset(rect, 12, 12, 6), FILL, 40, gap=0)
        canvas.art_in(animal(name), at_most(picture, 180))
        canvas.text(self.t(f"animal.{name}"), label.center, theme.LARGE, width=label.width)
        for profile in self.app.store.profiles.profiles:
            if profile.animal == name and profile.all_stars:
                tag(canvas, str(profile.all_stars), (rect.right - 44, rect.y + 26), theme.WHITE, icon("star"))
