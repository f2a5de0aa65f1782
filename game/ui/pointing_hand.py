"""A drawn hand shows where to press, and how to drag."""

from pygame import Vector2
from pygame.typing import Point

from ..art import Drawing, icon
from . import theme
from .canvas import Canvas, centred
from .motion import Motion

_SIZE = 84
_FROM_TIP = Vector2(0.1, 0.44) * _SIZE  # to the picture's centre
_DRAG = 2.6  # seconds, with a rest at each end
_POINTING_DOWN = Drawing(icon("hand").at(50, 50, 100, 180))


def point_at(canvas: Canvas, motion: Motion, tip: Point) -> None:
    offset = _FROM_TIP + Vector2(0, 7 + 7 * motion.sway(0.9))
    if tip[1] + _SIZE > canvas.stage.bottom:  # from above, where there is no room below
        canvas.art(_POINTING_DOWN, tip - offset, _SIZE)
    else:
        canvas.art(icon("hand"), tip + offset, _SIZE)


def show_drag(
    canvas: Canvas, motion: Motion, start: Point, end: Point, load: Drawing, width: float, first_width: float = 0
) -> None:
    """The hand carries its load along a dotted way, again and again."""
    way = Vector2(end) - start
    dots = int(way.length() / 34)
    for dot in range(1, dots + 1):
        centre = start + way * dot / dots
        canvas.box(centred(centre, 16), theme.INK, 8)
        canvas.box(centred(centre, 11), theme.WHITE, 6)
    share = 0 if motion.reduced else min(1, max(0, (motion.now % _DRAG - 0.5) / (_DRAG - 1.1)))
    tip = start + way * share * share * (3 - 2 * share)
    if share:
        canvas.art(load, tip, width, zoom=share + (1 - share) * (first_width or width) / width, opacity=0.7)
    canvas.art(icon("hand"), tip + _FROM_TIP, _SIZE)
