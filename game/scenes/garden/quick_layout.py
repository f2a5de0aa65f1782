"""Where things lie in Quick Gardener. The bed and the tiles get whatever the seats leave."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from ...ui.layout import grid
from .bars import FOOTER

ABOVE_FOOTER = FRect(32, 88, 1216, 552)
CHIPS_IN_A_ROW = 4
CHIP_HEIGHTS = (60, 48, 42)  # by the number of rows


class QuickLayout(NamedTuple):
    bed: FRect
    side: FRect
    supply: FRect
    chips: list[FRect]


def quick_layout(seats: int, *, footer: bool) -> QuickLayout:
    area = ABOVE_FOOTER if footer else ABOVE_FOOTER.move_to(height=FOOTER.bottom - ABOVE_FOOTER.top)
    rows = ceil(seats / CHIPS_IN_A_ROW)
    chips = FRect(0, 0, area.width, rows * (CHIP_HEIGHTS[rows - 1] + 8) - 8).move_to(bottomleft=area.bottomleft)
    height = chips.top - area.top - 16
    bed = FRect(area.topleft, (min(550, height * 1.22), height))
    side = FRect(bed.right + 16, area.top + 2, area.right - bed.right - 16, 168)
    supply = FRect(side.x, side.bottom + 14, side.width, bed.bottom - side.bottom - 16)
    return QuickLayout(bed, side, supply, grid(chips, seats, ceil(seats / rows), 8, (340, chips.height)))
