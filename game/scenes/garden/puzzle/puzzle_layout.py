"""Where things lie in a puzzle."""

from typing import NamedTuple

from pygame import FRect

from ....rules.garden.bed import Bed
from ....rules.puzzles import campaign
from ....storage import Task
from ....ui import FILL, Share, columns, inset, is_tall, rows
from ..bench.garden_layout import bars_of
from ..bench.places import bed_shape

_SWITCH_HEIGHT, _TITLE_WIDTH = 60, 260
_BEDS_SHARE = 0.56  # of a wide stage, at most
_LEAST_BELOW = 340  # for the tray, on an upright stage


class PuzzleLayout(NamedTuple):
    bed: FRect
    side: FRect
    extra: FRect  # the picture to copy, or the switch for the extra star
    tray: FRect
    rules: FRect


def shows_photo(task: Task) -> bool:
    """A sprout's picture is on its soil, where a three-year-old looks."""
    return "copy" in task.puzzle.ideas and task.number not in campaign.SPROUTS


def _bed_and_side(body: FRect, bed: Bed) -> list[FRect]:
    """Make the bed as large as it can be, and leave the rest beside or below it."""
    across, down = bed_shape(bed)
    if is_tall(body) or body.width < 1000:
        return rows(body, min(body.width * down / across, body.height - _LEAST_BELOW - 12), FILL, gap=12)
    return columns(body, min(max(560, body.height * across / down), _BEDS_SHARE * body.width), FILL, gap=20)


def puzzle_layout(stage: FRect, task: Task) -> PuzzleLayout:
    bars = bars_of(stage)
    bed, side = _bed_and_side(bars.body, task.puzzle.plot.bed)
    inside = inset(side, 16, 14)
    if shows_photo(task):
        extra, tray = (columns if side.width > 1.3 * side.height else rows)(inside, Share(0.62), FILL, gap=12)
    else:
        extra, tray = rows(inside, _SWITCH_HEIGHT * (task.number in campaign.EXTRA_STAR), FILL)
    return PuzzleLayout(bed, side, extra, tray, bars.line or columns(bars.header, _TITLE_WIDTH, FILL, gap=0)[1])
