"""Where the editor's parts go."""

from itertools import product
from typing import NamedTuple

from pygame import FRect

from ....rules.garden.bed import Cell
from ....rules.puzzles.sketch import COLUMNS, ROWS
from ....ui.layout import FILL, Share, along, columns, grid, inset, is_tall, rows, shaped
from ..bench.garden_layout import TOOL_HEIGHT, bars_of


class EditorLayout(NamedTuple):
    lawn: FRect
    cells: dict[Cell, FRect]
    brushes: list[FRect]
    tiles: FRect
    rules: list[FRect]
    history: list[FRect]
    actions: list[FRect]


def editor_layout(stage: FRect) -> EditorLayout:
    bars, tall = bars_of(stage), is_tall(stage)
    left, right = along(bars.body, FILL, Share(0.72 if tall else 1.25), gap=20)
    above, brushes = rows(left, FILL, 2 * TOOL_HEIGHT + 12, gap=12)
    tiles, rules, history = rows(right, FILL, TOOL_HEIGHT, TOOL_HEIGHT, gap=12)
    lawn = shaped(above, COLUMNS, ROWS)
    cells = zip(product(range(ROWS), range(COLUMNS)), grid(inset(lawn, 8), ROWS * COLUMNS, COLUMNS, 0), strict=True)
    return EditorLayout(
        lawn,
        dict(cells),
        grid(brushes, 10, 5, 12),
        tiles,
        columns(rules, Share(1.2), FILL, gap=12),
        columns(history, FILL, FILL, gap=12),
        grid(bars.footer, 6, 3, 10) if tall else columns(bars.footer, *[FILL] * 3, Share(1.3), FILL, FILL, gap=10),
    )
