"""Where things lie in Quick Gardener. The bed and the tiles get whatever the seats leave."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from ...ui.canvas import STAGE
from ...ui.layout import FILL, columns, grid, is_tall, rows
from ..bench.garden_layout import bars_of

CHIP_HEIGHTS = (60, 48, 42)  # by the number of rows


class QuickLayout(NamedTuple):
    bed: FRect
    side: FRect
    supply: FRect
    chips: list[FRect]
    calls: tuple[FRect, ...] = ()  # each call with the keys that make it


def quick_layout(seats: int, *, footer: bool, stage: FRect = STAGE, calls: bool = False) -> QuickLayout:
    bars, upright = bars_of(stage), is_tall(stage)
    area = bars.body if footer else bars.body.move_to(height=bars.footer.bottom - bars.body.top)
    lines = ceil(seats / (2 if upright else 4))
    above, chips = rows(area, FILL, lines * (CHIP_HEIGHTS[min(lines, 3) - 1] + 8) - 8)
    strip, calls = FRect(), calls and lines <= 4  # under more lines of seats, it would leave the bed no room
    if calls:
        above, strip = rows(above, FILL, 96 if upright else 50, gap=10)
    if upright:
        bed, tiles = rows(above, min(above.width / 1.22, above.height - 390), FILL, gap=12)
    else:
        bed, tiles = columns(above, min(0.52 * above.width, above.height * 1.22), FILL)
    side, supply = rows(tiles, max(140, min(168, tiles.height / 2.2), tiles.height / 3), FILL, gap=14)
    seated = grid(chips, seats, ceil(seats / lines), 8, (340, chips.height))
    return QuickLayout(bed, side, supply, seated, tuple(columns(strip, FILL, FILL, FILL, gap=10)) if calls else ())
