"""Where things lie in a puzzle."""

from typing import NamedTuple

from pygame import FRect

from ....rules.puzzles import campaign
from ....storage.progress import Task
from ....ui.layout import FILL, Share, columns, inset, rows
from ..bench.garden_layout import bars_of, bed_and_side

_SWITCH_HEIGHT, _TITLE_WIDTH = 60, 260


class PuzzleLayout(NamedTuple):
    bed: FRect
    side: FRect
    extra: FRect  # the picture to copy, or the switch for the extra star
    tray: FRect
    rules: FRect


def shows_photo(task: Task) -> bool:
    """A sprout's picture is on its soil, where a three-year-old looks."""
    return "copy" in task.puzzle.ideas and task.number not in campaign.SPROUTS


def puzzle_layout(stage: FRect, task: Task) -> PuzzleLayout:
    bars = bars_of(stage)
    bed, _, side = bed_and_side(bars.body, task.puzzle.plot.bed, least_below=340)
    inside = inset(side, 16, 14)
    if shows_photo(task):
        extra, tray = (columns if side.width > 1.3 * side.height else rows)(inside, Share(0.62), FILL, gap=12)
    else:
        extra, tray = rows(inside, _SWITCH_HEIGHT * (task.number in campaign.EXTRA_STAR), FILL)
    return PuzzleLayout(bed, side, extra, tray, bars.line or columns(bars.header, _TITLE_WIDTH, FILL, gap=0)[1])
