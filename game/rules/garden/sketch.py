"""A puzzle in the making."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from ..search import Search
from .bed import Bed, Cell, cells_of, write_picture
from .generator import answers_of
from .plot import Plot
from .puzzle import Puzzle
from .symmetry import distinct
from .tile import TURNS, Tile

ROWS, COLUMNS = 6, 7
MOST_COPIES = 2
SOIL, NO_SOIL = ".", "#"
Row = Annotated[str, msgspec.Meta(pattern=f"^[.#RYBW]{{{COLUMNS}}}$")]


class Sketch(msgspec.Struct, frozen=True):
    cells: Annotated[tuple[Row, ...], msgspec.Meta(min_length=ROWS, max_length=ROWS)] = (
        "#######",
        *["#.....#"] * 4,
        "#######",
    )
    tiles: Annotated[tuple[int, ...], msgspec.Meta(max_length=40)] = ()  # by their number in the kit
    neighbours: bool = False
    title: str = ""

    def painted(self, cell: Cell, brush: str) -> "Sketch":
        """The brush is soil or a bug's colour. Where that already is, it goes."""
        row, column = cell
        there = self.cells[row][column]
        changes = {NO_SOIL: SOIL} if brush == SOIL else {brush: SOIL}
        mark = changes.get(there, NO_SOIL if brush == SOIL else brush)
        line = self.cells[row][:column] + mark + self.cells[row][column + 1 :]
        return replace(self, cells=(*self.cells[:row], line, *self.cells[row + 1 :]))

    def with_one_more(self, tile: int) -> "Sketch":
        """After the most copies comes none."""
        others, copies = [other for other in self.tiles if other != tile], self.tiles.count(tile)
        return replace(self, tiles=tuple(sorted([*others, *[tile] * ((copies + 1) % (MOST_COPIES + 1))], reverse=True)))

    def puzzle(self, kit: Sequence[Tile]) -> Puzzle | None:
        """None without soil. The bed is cut down to its soil."""
        marks = cells_of(list(self.cells), ".RYBW")
        if not marks:
            return None
        top, left = min(row for row, _ in marks), min(column for _, column in marks)
        marks = {(row - top, column - left): mark for (row, column), mark in marks.items()}
        rows, columns = (1 + max(line) for line in zip(*marks, strict=True))
        bed = Bed.read("/".join(write_picture(marks, rows, columns, NO_SOIL)))
        tiles = tuple(kit[number] for number in self.tiles if number in range(len(kit)))
        return Puzzle(Plot(bed.under(neighbours=self.neighbours, bugs=True), tiles), title=self.title)


def answers_up_to_two(puzzle: Puzzle) -> Search[int]:
    """0, 1 or 2 for several. Answers that a turn of the bed makes of each other count as one."""
    return min(2, distinct(puzzle, (yield from answers_of(puzzle, TURNS + 1))))
