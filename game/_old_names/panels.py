"""The panels that seats had at the card table, before they had benches."""

from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame.typing import Point

from ..art.drawing import animal
from ..play.seats import Seat
from ..scenes.board_parts.seat_marks import draw_control
from ..scenes.table.table_layout import clockwise
from ..ui.canvas import STAGE, Canvas
from ..ui.layout import FILL, columns, inset

_TALL, _NARROW = 160, 240


def seat_panels(count: int, width: float, bottom: float = STAGE.bottom - 26) -> list[FRect]:
    """On a 16:9 stage. A board has `panels`, which follow the window."""
    left, _, right = columns(inset(STAGE, 26, 88, STAGE.bottom - bottom), width, FILL, width)
    return clockwise(left, right, count)


def beside(panel: FRect, size: float) -> tuple[float, float]:
    """On a 16:9 stage, the centre of a card that lies next to a panel, towards the middle."""
    reach = size / 2 + 8
    return panel.right + reach if panel.x < STAGE.centerx else panel.x - reach, panel.centery


def inside(panel: FRect) -> FRect:
    """The part of a panel that a game fills."""
    if panel.width < _NARROW:
        return inset(panel, 8, 80, 10)
    if panel.height < _TALL:
        return FRect(panel.x + 66, panel.y + 42, panel.width - 74, panel.height - 48)
    return inset(panel, 10, 62, 14)


def draw_panel(
    canvas: Canvas,
    panel: FRect,
    seat: Seat,
    name: str,
    score: str,
    colour: str,
    *,
    lit: bool,
    face: Callable[[Point, float], None] | None = None,
) -> None:
    """`face` draws the animal at a centre and a size, where it is not to be a still one."""
    face = face or partial(canvas.art, animal(seat.look))
    canvas.panel(panel, colour, 20)
    if panel.width < _NARROW:
        y = panel.y + 54
        canvas.text(name, (panel.centerx, panel.y + 18), 22, width=panel.width - 20)
        face((panel.x + 32, y), 44)
        draw_control(canvas, seat, (panel.centerx, y), lit=lit)
        canvas.text(score, (panel.right - 14, y), 32, align="right", width=44)
        return
    tall = panel.height >= _TALL
    y = panel.y + (34 if tall else 24)
    face((panel.x + 30, y), 48 if tall else 40)
    draw_control(canvas, seat, (panel.right - 86, y) if tall else (panel.x + 34, panel.y + 66), lit=lit)
    canvas.text(name, (panel.x + 57, y), 24, align="left", width=panel.width - (166 if tall else 108))
    canvas.text(score, (panel.right - 12, y), 36 if tall else 30, align="right", width=48 if tall else 38)
