"""Where the bars, the bed and what lies beside it go, in the puzzles and in every garden game."""

from typing import NamedTuple

from pygame import FRect

from ....rules.garden.bed import Bed
from ....ui.layout import FILL, columns, inset, is_tall, page_of, rows
from .places import bed_shape

TOOL_HEIGHT = 54
_BEDS_SHARE = 0.56  # of a wide stage, at most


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


def bed_and_side(body: FRect, bed: Bed, *, strip: float = 0, least_below: float = 300) -> list[FRect]:
    """The bed, as large as it can be; a strip of this height under it; and the rest, beside or below them."""
    across, down = bed_shape(bed)
    under = strip and strip + 10
    if is_tall(body) or body.width < 1000:
        height = min(body.width * down / across + under, body.height - least_below - 12)
        main, side = rows(body, height, FILL, gap=12)
    else:
        width = min(max(560, (body.height - under) * across / down), _BEDS_SHARE * body.width)
        main, side = columns(body, width, FILL, gap=20)
    return [*rows(main, min(main.height - under, main.width * down / across), strip, gap=10), side]
