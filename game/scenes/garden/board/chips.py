"""A seat as a low panel, for the games in which nobody holds tiles."""

from pygame import FRect

from ....art.drawing import Drawing
from ....ui.canvas import Canvas


def draw_chip(canvas: Canvas, chip: FRect, face: Drawing, name: str, colour: str, kept_free: float = 0) -> None:
    canvas.panel(chip, colour, 16)
    size = min(60, chip.height - 4)
    canvas.art(face, (chip.x + 6 + size / 2, chip.centery), size)
    canvas.text(name, (chip.x + size + 10, chip.centery), align="left", width=chip.width - size - 14 - kept_free)
