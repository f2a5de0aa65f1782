from functools import partial

from pygame import FRect

from ...art.drawing import animal, icon
from ...play.seats import ANIMALS, Animal
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import grid
from ...ui.widgets import Button, tag
from ..context import Context
from ..scene import Menu
from ..screens import Screen


class Profiles(Menu):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.focus.id = app.store.profiles.current or ""

    def heading(self) -> str:
        return self.t("profiles.heading")

    def buttons(self) -> list[Button]:
        places = grid(FRect(100, 104, 1080, 584), len(ANIMALS), 4, 22)
        return [
            *(
                Button(name, rect, partial(self._choose, name), paint=partial(self._paint_animal, name), radius=26)
                for name, rect in zip(ANIMALS, places, strict=True)
            ),
            self.back_button(self.scenes.going(Screen.TITLE, "puzzles")),
        ]

    def _choose(self, name: Animal) -> None:
        profiles = self.app.store.profiles
        profiles.current = profiles.of(name).animal
        self.app.store.save(profiles)
        self.scenes.go(Screen.MAP)

    def _paint_animal(self, name: Animal, canvas: Canvas, rect: FRect) -> None:
        canvas.art(animal(name), (rect.centerx, rect.y + 72), 120)
        canvas.text(self.t(f"animal.{name}"), (rect.centerx, rect.bottom - 26), theme.LARGE)
        for profile in self.app.store.profiles.profiles:
            if profile.animal == name and profile.all_stars:
                tag(canvas, str(profile.all_stars), (rect.right - 44, rect.y + 26), theme.WHITE, icon("star"))
