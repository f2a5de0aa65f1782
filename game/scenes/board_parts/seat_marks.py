"""How a seat is played: its key, its gamepad, the screen, or a bot."""

from pygame.typing import Point

from ...art.drawing import icon
from ...play.seats import Age, Device, Seat
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.widgets import key_cap

LONGEST_LABEL = 5
AGE_ICONS = {Age.GROWN_UP: "people", Age.CHILD: "kite", Age.SMALL_CHILD: "child"}


def draw_control(canvas: Canvas, seat: Seat, centre: Point, *, lit: bool = False) -> None:
    if seat.bot or seat.device is Device.POINTER:
        canvas.art(icon("robot" if seat.bot else "hand"), centre, 38)
    elif seat.device.has_buttons:
        canvas.art(icon("gamepad"), (centre[0] - 8, centre[1]), 36)
        canvas.text(seat.label, (centre[0] + 12, centre[1]), theme.SMALL, align="left", width=30)
    elif seat.key:
        key_cap(canvas, seat.label[:LONGEST_LABEL], centre, theme.SUN if lit else theme.WHITE)
