"""The seats' panels, in two columns, clockwise from the top left."""

from pygame import FRect

from ...art.drawing import animal
from ...play.seats import Seat
from ...ui.canvas import STAGE, Canvas
from ..match.seat_marks import draw_control

TOP, BOTTOM, MARGIN, GAP, TALLEST, HEAD = 88, 694, 26, 20, 250, 46


def seat_panels(count: int, width: float, bottom: float = BOTTOM) -> list[FRect]:
    on_left = (count + 1) // 2
    height = min(TALLEST, (bottom - TOP + GAP) / on_left - GAP)

    def column(x: float, panels: int) -> list[FRect]:
        step = (bottom - TOP + GAP) / panels
        return [FRect(x, TOP + row * step + (step - GAP - height) / 2, width, height) for row in range(panels)]

    left, right = column(MARGIN, on_left), column(STAGE.right - MARGIN - width, count - on_left)
    return [left[0], *right, *reversed(left[1:])]


def beside(panel: FRect, size: float) -> tuple[float, float]:
    """The centre of a card that lies next to a panel, towards the middle."""
    reach = size / 2 + 8
    return panel.right + reach if panel.x < STAGE.centerx else panel.x - reach, panel.centery


def inside(panel: FRect) -> FRect:
    """The part of a panel that a game fills."""
    if panel.height < 160:
        return FRect(panel.x + 66, panel.y + HEAD - 4, panel.width - 74, panel.height - HEAD - 2)
    return FRect(panel.x + 10, panel.y + HEAD + 16, panel.width - 20, panel.height - HEAD - 30)


def draw_panel(canvas: Canvas, panel: FRect, seat: Seat, name: str, score: str, colour: str, *, lit: bool) -> None:
    canvas.panel(panel, colour, 20)
    tall = panel.height >= 160
    y = panel.y + (34 if tall else 24)
    canvas.art(animal(seat.animal), (panel.x + 30, y), 48 if tall else 40)
    draw_control(canvas, seat, (panel.right - 86, y) if tall else (panel.x + 34, panel.y + 68), lit=lit)
    canvas.text(name, (panel.x + 57, y), 24, align="left", width=panel.width - (166 if tall else 108))
    canvas.text(score, (panel.right - 12, y), 36 if tall else 30, align="right", width=48 if tall else 38)
