"""Where the bars, the bed and what lies beside it go, in the puzzles and in every garden game."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from ....rules.garden.bed import Bed
from ....ui import FILL, columns, grid, inset, is_tall, page_of, rows
from ...table import clockwise
from .places import bed_shape

TOOL_HEIGHT = 54


class Bars(NamedTuple):
    header: FRect
    line: FRect | None  # on an upright stage the header's line has a panel of its own
    body: FRect
    footer: FRect


def bars_of(stage: FRect) -> Bars:
    page = page_of(stage)
    header, below = inset(page.bar, 0, -4), inset(page.body, 0, -2, -2)
    if not is_tall(stage):
        body, footer = rows(below, FILL, TOOL_HEIGHT, gap=14)
        return Bars(header, None, inset(body, 8, 0), footer)
    return Bars(header, *rows(below, 68, FILL, 2 * TOOL_HEIGHT + 10, gap=12))


class GardenTable(NamedTuple):
    panels: list[FRect]  # of the seats' benches
    bed: FRect
    side: FRect  # for the loose tiles
    strip: FRect


def garden_table(
    stage: FRect, seats: int, bed: Bed, *, strip: float, panel_width: float, beds_share: float, footer: bool
) -> GardenTable:
    """The benches stand on both sides of the bed and its tiles, or on an upright stage above and below them."""
    bars, (across, down) = bars_of(stage), bed_shape(bed)
    body = bars.body if footer else bars.body.move_to(height=bars.footer.bottom - bars.body.top)
    if is_tall(stage):
        lines = ceil(seats / (2 if seats <= 4 else 3))
        areas = rows(body, *[(150, 126, 96, 84)[lines - 1]] * lines, gap=0)
        above, middle, below = rows(body, ceil(lines / 2) * areas[0].height, FILL, lines // 2 * areas[0].height, gap=14)
        on_top, in_a_line = ceil(seats * ceil(lines / 2) / lines), ceil(seats / lines)
        most = 330, body.height
        panels = grid(above, on_top, in_a_line, 12, most) + grid(below, seats - on_top, in_a_line, 12, most)[::-1]
        main, under, side = rows(
            middle, min(middle.width * down / across, beds_share * (middle.height - strip)), strip, FILL, gap=10
        )
        return GardenTable(panels, main, side, under)
    width = panel_width * min(1.3, body.width / 1216)
    left, middle, right = columns(body, width, FILL, width * (seats > 1), gap=14)
    top, under = rows(middle, FILL, strip, gap=10)
    main, side = columns(top, min(top.height * across / down, beds_share * top.width), FILL, gap=12)
    return GardenTable(clockwise(left, right, seats), main, side, under)
