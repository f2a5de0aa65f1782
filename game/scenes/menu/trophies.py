"""A shelf holds the Cups that people have won."""

from math import ceil

from pygame import FRect

from ...art._trophy import TROPHY
from ...art.drawing import animal
from ...art.figures import body_art, figure
from ...storage.documents import Trophy
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog, Scene
from ..screens import Screen


def shelf_button(scene: Scene) -> list[Button]:
    """It is in the top right corner, once there is a trophy."""
    place = scene.parts.speaker.move(-70, 0)
    opening = scene.scenes.opening(Screen.TROPHIES)
    button = Button("trophies", place, opening, scene.t("cup.shelf"), "cup", terse=True, size=26)
    return [button] if scene.app.store.settings.trophies else []


class Trophies(Dialog):
    panel_size = 1160, 660
    upright_height = 1140

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._page = 0

    @placed
    def _halves(self) -> list[FRect]:
        return rows(self.parts.body, FILL, 52, gap=10)

    @placed
    def _shelves(self) -> list[list[FRect]]:
        down, across = (4, 3) if self.upright else (2, 5)
        shelves = rows(inset(self._halves[0], 12), *[FILL] * down, gap=4)
        return [columns(shelf, *[FILL] * across, gap=0) for shelf in shelves]

    @property
    def _places(self) -> list[FRect]:
        return [place for shelf in self._shelves for place in shelf]

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self.app.store.settings.trophies) / len(self._places)))

    def heading(self) -> str:
        return self.t("cup.shelf")

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages

    def buttons(self) -> list[Button]:
        words = self.t("cup.earlier", n=self._page % self._pages + 1, of=self._pages)
        earlier = Button("earlier", columns(self._halves[1], 340)[0], self._turn, words, "arrow")
        return [earlier] * (self._pages > 1) + [self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.box(self._halves[0], theme.WOOD, 20)
        canvas.box(inset(self._halves[0], 12), "#54382a", 10)
        for shelf in self._shelves:
            board = rows(shelf[0].union(shelf[-1]), FILL, 62, gap=0)[1]
            canvas.box(board, "#b98248", 4)
            canvas.box(FRect(board.topleft, (board.width, 6)), "#d6a86e", 0)
        latest_first = self.app.store.settings.trophies[::-1][self._page % self._pages * len(self._places) :]
        for trophy, place in zip(latest_first, self._places, strict=False):
            self._paint_trophy(canvas, trophy, place)

    def _paint_trophy(self, canvas: Canvas, trophy: Trophy, place: FRect) -> None:
        above, plate = rows(place, FILL, 62, gap=0)
        size = min(above.height - 8, 160)
        canvas.art(TROPHY, (above.centerx + 28, above.bottom + 4 - size / 2), size / 1.2)
        winner = figure(body_art(trophy.look), animal(trophy.look))
        canvas.art(winner, (above.centerx - 48, above.bottom + 4 - 0.36 * size), 0.72 * size)
        plate = inset(plate, 6, 9, 3)
        canvas.box(plate, "#ffeeb0", 8)
        name, day = rows(plate, 26, 22, gap=0)
        canvas.text(self.t.name(trophy), name.center, width=name.width - 6)
        month = self.t("calendar.months").split()[trophy.day.month - 1]
        date = self.t("cup.day", year=trophy.day.year, month=month, day=trophy.day.day)
        canvas.text(date, day.center, theme.SMALL, width=day.width)
