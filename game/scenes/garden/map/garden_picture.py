"""Makes a picture of somebody's garden, saves it, and shows it."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect

from ....art import land
from ....art.drawing import icon
from ....engine.desktop import open_file
from ....engine.window import Viewport
from ....storage.files import Notice
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, grid, inset, placed, rows, shaped
from ....ui.widgets import Button
from ...context import Context
from ...scene import Menu
from ...screens import Screen
from ..landscape.camera import redirected

_WIDTH, _MARGIN, _TITLE = 1920, 24, 96  # pixels
_CLOSE_UP = 1500  # units of the land
_FOLDS = 3


def _picture(app: Context, paint: Callable[[Canvas, FRect], None], x: float) -> pygame.Surface:
    """The place at `x` is shown from close by. Under it is the whole garden, folded into rows."""
    inner, fold = _WIDTH - 2 * _MARGIN, land.LENGTH / _FOLDS
    areas = [FRect(x - _CLOSE_UP / 2, 0, _CLOSE_UP, land.HEIGHT).clamp((0, 0, land.LENGTH, land.HEIGHT))]
    areas += [FRect(row * fold, 0, fold, land.HEIGHT) for row in range(_FOLDS)]
    heights = [int(inner * area.height / area.width) for area in areas]
    sheet = pygame.Surface((_WIDTH, _TITLE + sum(heights) + _MARGIN * len(areas)))
    canvas, top = Canvas(sheet), _TITLE
    canvas.view = Viewport(1, 0, 0)
    canvas.fill(theme.CREAM)
    canvas.text("Mosolykert", (_MARGIN, _TITLE / 2), 56, align="left")
    canvas.text(app.texts.name(app.profile.seat), (_WIDTH / 2, _TITLE / 2), 56)
    canvas.art(icon("star"), (_WIDTH - 180, _TITLE / 2), 64)
    canvas.text(str(app.profile.all_stars), (_WIDTH - 140, _TITLE / 2), 56, align="left")
    for area, height in zip(areas, heights, strict=True):
        scale = inner / area.width
        with redirected(
            canvas, sheet.subsurface(_MARGIN, top, inner, height), Viewport(scale, -int(area.x * scale), 0)
        ):
            paint(canvas, area)
        top += height + _MARGIN
    return sheet


def save_picture(app: Context, paint: Callable[[Canvas, FRect], None], x: float) -> None:
    picture, content = _picture(app, paint, x), BytesIO()
    pygame.image.save(picture, content, "png")
    if path := app.store.add_file("pictures", "garden-{:03}.png", content.getvalue()):
        app.scenes.open(Screen.PICTURE, picture, path)
    else:
        app.store.notices.append(Notice("cannot_save"))


class GardenPicture(Menu):
    def __init__(self, app: Context, picture: pygame.Surface, path: Path) -> None:
        super().__init__(app)
        self._picture, self._path = picture, path

    @placed
    def _thirds(self) -> list[FRect]:
        """The picture, its file's name, and the buttons."""
        return rows(inset(self.parts.body, 0, -10, 0), FILL, 50, 60, gap=8)

    def heading(self) -> str:
        return self.t("garden.saved")

    def says(self) -> Sequence[str]:
        return ()

    def buttons(self) -> list[Button]:
        done, folder = grid(self._thirds[2], 2, 2, 24, (320, 60))
        return [
            Button("ok", done, self.scenes.close, self.t("word.ok"), "tick", colour=theme.SUN),
            Button("folder", folder, partial(open_file, self._path.parent), self.t("garden.folder"), "folder"),
            self.back_button(self.scenes.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        place = shaped(self._thirds[0], *self._picture.size)
        canvas.panel(place, theme.CREAM, 4)
        canvas.picture(self._picture, place)
        canvas.paragraph(str(self._path), self._thirds[1], theme.SMALL)
