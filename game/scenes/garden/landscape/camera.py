"""Which part of the land the window shows."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from ....art.land import HEIGHT, LENGTH
from ....engine import Viewport
from ....ui import Canvas

_CLOSEST = 1.25
_SKYS_SHARE = 0.62  # of the height that a tall stage has to spare


@contextmanager
def redirected(canvas: Canvas, surface: Surface, view: Viewport) -> Iterator[None]:
    """For a while the canvas draws on another surface, or in other units, with the sprites that it has."""
    usual = canvas.surface, canvas.view, canvas.written
    canvas.surface, canvas.view, canvas.written = surface, view, None
    try:
        yield
    finally:
        canvas.surface, canvas.view, canvas.written = usual


class Camera:
    def __init__(self, stage: FRect, x: float) -> None:
        """Look at `x`, or as near to it as the ends of the land allow."""
        self.zoom = min(_CLOSEST, stage.height / HEIGHT)
        self.width = stage.width / self.zoom
        self.x = min(max(x, self.width / 2), LENGTH - self.width / 2)
        # The land's top left corner, on the stage.
        self._origin = Vector2(stage.centerx - self.x * self.zoom, _SKYS_SHARE * (stage.height - HEIGHT * self.zoom))

    def sees(self, x: float, margin: float) -> bool:
        return abs(x - self.x) < self.width / 2 + margin

    def on_stage(self, rect: FRect) -> FRect:
        return FRect(self._origin + Vector2(rect.topleft) * self.zoom, Vector2(rect.size) * self.zoom)

    def on_land(self, point: Point) -> Vector2:
        return (point - self._origin) / self.zoom

    def view(self, canvas: Canvas) -> Viewport:
        """Through this view, a canvas takes the land's units."""
        view, (left, top) = canvas.view, self._origin * canvas.view.scale
        return Viewport(view.scale * self.zoom, view.left + round(left), view.top + round(top), view.stage)
