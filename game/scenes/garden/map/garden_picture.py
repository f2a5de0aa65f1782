"""Makes a picture of somebody's garden, saves it, and shows it."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect

from ....art import icon, land
from ....engine import Viewport, open_file
from ....storage import Notice
from ....ui import Canvas, shaped, theme
from ....ui.tree import Column, Item, Node, Painted, Row, Words
from ... import Context, Menu, Screen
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
        scale, row = inner / area.width, sheet.subsurface(_MARGIN, top, inner, height)
        with redirected(canvas, row, Viewport(scale, -int(area.x * scale), 0)):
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

    def heading(self) -> str:
        return self.t("garden.saved")

    def says(self) -> Sequence[str]:
        return ()

    def _paint_picture(self, canvas: Canvas, area: FRect) -> None:
        place = shaped(area, *self._picture.size)
        canvas.panel(place, theme.CREAM, 4)
        canvas.picture(self._picture, place)

    def build(self) -> Node:
        done = Item("ok", self.t("word.ok"), self.scenes.close, "tick", theme.SUN)
        folder = Item("folder", self.t("garden.folder"), partial(open_file, self._path.parent), "folder")
        name = Words(str(self._path), theme.SMALL, size=50)
        return Column(Painted(self._paint_picture), name, Row(done, folder, gap=24, width=664), gap=8)
