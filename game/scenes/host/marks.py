"""How a seat is played: its key, its gamepad, the screen, or a bot."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from ...art import build_of, icon
from ...match import Age, Device, Seat
from ...ui import Canvas, centred, grid, is_tall, key_cap, theme

LONGEST_LABEL = 5
AGE_ICONS = {Age.GROWN_UP: "people", Age.CHILD: "kite", Age.SMALL_CHILD: "child"}


def _draw_block(canvas: Canvas, labels: Sequence[str], centre: Point, colour: str) -> None:
    """All four keys light up together, so that nobody learns which corner was pressed."""
    block = centred(centre, 52, 48)
    canvas.box(block, theme.INK, 9)
    for label, cap in zip(labels, grid(block.inflate(-4, -4), 4, 2, 2), strict=True):
        canvas.box(cap, colour, 6)
        canvas.text(label.removeprefix("#")[:1], cap.center, theme.SMALL)


def draw_corner_keys(canvas: Canvas, seats: Sequence[Seat], corner: int, area: FRect) -> None:
    """The keys that point at a corner stand in a line along the area. Each has the colour of its seat."""
    colours: dict[str, str] = {}
    for seat in seats:
        if seat.corner_labels and not seat.bot:
            label = seat.corner_labels[corner]
            colours[label] = theme.WHITE if label in colours else build_of(seat.look).colour  # gamepads share labels
    step = min(46, max(area.size) / max(1, len(colours)))
    for index, (label, colour) in enumerate(colours.items()):
        shift = (index - (len(colours) - 1) / 2) * step
        place = area.move(0, shift) if is_tall(area) else area.move(shift, 0)
        key_cap(canvas, label[:2], place.center, colour)


def draw_sleep(canvas: Canvas, panel: FRect) -> None:
    """Mark the panel of a seat whose phone is away."""
    canvas.art(icon("sleep"), panel.move(-24, 24).topright, 36)


def draw_control(canvas: Canvas, seat: Seat, centre: Point, *, lit: bool = False) -> None:
    if seat.bot or seat.device is Device.POINTER:
        canvas.art(icon("robot" if seat.bot else "hand"), centre, 38)
    elif seat.on_phone:
        canvas.art(icon("phone"), centre, 38)
    elif seat.device.has_buttons:
        canvas.art(icon("gamepad"), (centre[0] - 8, centre[1]), 36)
        canvas.text(seat.label, (centre[0] + 12, centre[1]), theme.SMALL, align="left", width=30)
    elif seat.block:
        _draw_block(canvas, seat.corner_labels, centre, theme.WHITE if lit else build_of(seat.look).colour)
    elif seat.key:
        key_cap(canvas, seat.label[:LONGEST_LABEL], centre, theme.SUN if lit else theme.WHITE)
