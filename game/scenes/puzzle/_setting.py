"""A puzzle stands in its chapter's part of the garden."""

from collections.abc import Iterator

from pygame import FRect

from ...art import _land as land
from ...art._settings import SETTINGS
from ...rules.garden import campaign
from ...storage.progress import Task
from ...ui.canvas import Canvas
from ...ui.layout import is_tall
from ..landscape._camera import Camera
from ..landscape._scenery import Piece, Scenery

_HAZE = "#fffdf040"  # it keeps the background quieter than the tiles
_NEAREST = 440  # nothing stands in front of this, where the tools are


def _chapter_of(task: Task) -> str:
    """A puzzle from outside the campaign goes where its rule is at home."""
    if task.series in campaign.SIDE_PATH:
        return campaign.chapter_of(campaign.SIDE_PATH_FROM)
    return campaign.chapter_of(task.number) if task.number else task.puzzle.ideas[-1]


class Setting(Scenery):
    def __init__(self, task: Task) -> None:
        super().__init__(campaign.ALL)
        chapter = _chapter_of(task)
        self._landmark = land.middle_of(chapter) if SETTINGS[chapter].water[0] else land.props_of(chapter)[0].x

    def _pieces(self, chapter: str) -> Iterator[Piece]:
        return (piece for piece in super()._pieces(chapter) if 0 < piece.depth < _NEAREST)

    def paint_area(self, canvas: Canvas, area: FRect) -> None:
        super().paint_area(canvas, area)
        canvas.veil(_HAZE)

    def show(self, canvas: Canvas) -> None:
        """On a wide stage the landmark is behind the tray, and comes to light when that has gone."""
        stage = canvas.stage
        self.paint(canvas, Camera(stage, self._landmark - (0 if is_tall(stage) else 320)))
