"""Where the editor's parts go."""

from itertools import product
from typing import NamedTuple

from pygame import FRect

from ....rules.garden.bed import Cell
from ....rules.puzzles.sketch import COLUMNS, ROWS
from ....ui import FILL, Share, along, columns, grid, inset, is_tall, rows, shaped
from ..bench.garden_layout import TOOL_HEIGHT, bars_of


class EditorLayout(NamedTuple):
    lawn: FRect
    cells: dict[Cell, FRect]
    brushes: list[FRect]
    tiles: FRect
    rules: list[FRect]
    pictured: list[FRect]  # Undo, and the tools that are only pictures
    worded: FRect  # for the other tools


def editor_layout(stage: FRect) -> EditorLayout:
    bars, tall = bars_of(stage), is_tall(stage)
    left, right = along(bars.body, FILL, Share(0.72 if tall else 1.25), gap=20)
    above, brushes = rows(left, FILL, 2 * TOOL_HEIGHT + 12, gap=12)
    tiles, rules = rows(right, FILL, TOOL_HEIGHT, gap=12)
    pictured, worded = rows(bars.footer, FILL, FILL, gap=10) if tall else columns(bars.footer, left.width, FILL, gap=20)
    lawn = shaped(above, COLUMNS, ROWS)
    cells = zip(product(range(ROWS), range(COLUMNS)), grid(inset(lawn, 8), ROWS * COLUMNS, COLUMNS, 0), strict=True)
    switches = columns(rules, Share(1.2), FILL, gap=12)
    tools = columns(pictured, 190, *[FILL] * 5, gap=8)
    return EditorLayout(lawn, dict(cells), grid(brushes, 10, 5, 12), tiles, switches, tools, worded)
