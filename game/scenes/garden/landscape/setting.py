"""A chapter's part of the garden, as the background of a puzzle or a game."""

from collections.abc import Iterator

from pygame import FRect

from ....art import land
from ....art.chapter_scenery import SETTINGS
from ....rules.puzzles import campaign
from ....ui.canvas import Canvas
from ....ui.layout import is_tall
from .camera import Camera
from .scenery import Piece, Scenery

_HAZE = "#fffdf040"  # it keeps the background quieter than the tiles
_NEAREST = 440  # nothing stands in front of this, where the tools are


class Setting(Scenery):
    def __init__(self, chapter: str) -> None:
        super().__init__(campaign.ALL)
        self._landmark = land.middle_of(chapter) if SETTINGS[chapter].water[0] else land.props_of(chapter)[0].x

    def _pieces(self, chapter: str) -> Iterator[Piece]:
        return (piece for piece in super()._pieces(chapter) if 0 < piece.depth < _NEAREST)

    def _slices(self, canvas: Canvas, area: FRect) -> Iterator[None]:
        yield from super()._slices(canvas, area)
        canvas.veil(_HAZE)
        canvas.quieten()

    def show(self, canvas: Canvas) -> None:
        """On a wide stage the landmark is behind the tray, and comes to light when that has gone."""
        stage = canvas.stage
        self.paint(canvas, Camera(stage, self._landmark - (0 if is_tall(stage) else 320)))
