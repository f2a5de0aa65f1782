"""An animal that walks along the garden's path."""

from math import sin, tau

from ....art.land import path_y
from ....ui import LONG_AGO, Canvas
from ... import Context
from .creatures import paint_shadow

_PACE = 260  # units a second
_LONGEST_WALK = 2.4  # seconds: on a longer way it runs
WELCOME_GAP = 110  # between the animal and a creature that it welcomes


class Walker:
    def __init__(self, app: Context, look: str, x: float, size: float = 112) -> None:
        self._app, self._motion, self.look, self._size = app, app.motion, look, size
        self._start = self.goal = x
        self._since, self._seconds = LONG_AGO, 1.0

    @property
    def _share(self) -> float:
        return self._motion.progress(self._since, self._seconds)

    @property
    def x(self) -> float:
        return self._start + (self.goal - self._start) * self._share

    def walk_to(self, x: float, after: float = 0) -> None:
        if x != self.goal:
            self._start, self.goal = self.x, x
            self._since = self._motion.now + after * (not self._motion.reduced)
            self._seconds = min(_LONGEST_WALK, max(0.1, abs(x - self._start) / _PACE))

    def paint(self, canvas: Canvas) -> None:
        x, stride = self.x, sin(tau * 2.6 * self._motion.now) * (0 < self._share < 1)
        y = path_y(x) + 14
        paint_shadow(canvas, (x, y - 3), 0.66 * self._size)
        feet, facing = (x, y - 10 * abs(stride)), -1 if self.goal < self._start else 1
        self._app.puppets.draw_whole(canvas, self.look, feet, self._size, facing=facing, angle=6 * stride)
