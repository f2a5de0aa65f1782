"""A puzzle in the making."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from .. import Search, put, require
from ..garden.bed import Bed, Cell, cells_of, corner_of, write_picture
from ..garden.planting import fault, lawful, plant
from ..garden.plot import Planting, Plot
from ..garden.solver import Filling
from ..garden.tile import TURNS, Tile
from .puzzle import Puzzle
from .reasoner import tier_of
from .symmetry import distinct

ROWS, COLUMNS = 6, 7
MOST_COPIES = 2
SOIL, NO_SOIL = ".", "#"
Row = Annotated[str, msgspec.Meta(pattern=f"^[.#RYBW]{{{COLUMNS}}}$")]
_Layer = Annotated[tuple[Row, ...], msgspec.Meta(min_length=ROWS, max_length=ROWS)]
_MOST_TILES, _MOST_OWN_TILES = 40, 12
_NO_BUTTERFLIES = (SOIL * COLUMNS,) * ROWS


class Sketch(msgspec.Struct, frozen=True):
    """What the editor holds. Tiles go by their number in the `palette`, and rows and columns are the whole grid's."""

    cells: _Layer = ("#######", *["#.....#"] * 4, "#######")
    tiles: Annotated[tuple[int, ...], msgspec.Meta(max_length=_MOST_TILES)] = ()
    neighbours: bool = False
    title: str = ""
    butterflies: _Layer = _NO_BUTTERFLIES
    planted: tuple[Planting, ...] = ()
    flip: bool = False
    own_tiles: Annotated[tuple[str, ...], msgspec.Meta(max_length=_MOST_OWN_TILES)] = ()  # from a level, not the kit
    file: str = ""  # the name of the level that it was opened from, or saved as

    def __post_init__(self) -> None:
        self.palette(())  # a stored sketch with a badly written tile is refused as it is read

    @classmethod
    def of(cls, puzzle: Puzzle, kit: Sequence[Tile], file: str = "") -> "Sketch":
        """Put a puzzle in the middle of the grid. Raise a Refusal if the editor has no room for it."""
        plot, bed, palette = puzzle.plot, puzzle.plot.bed, list(kit)
        require(bed.rows <= ROWS and bed.columns <= COLUMNS, "bed_too_large")
        top, left = (ROWS - bed.rows) // 2, (COLUMNS - bed.columns) // 2
        given = [plot.tiles[tile] for tile in puzzle.given]
        palette += [tile for tile in dict.fromkeys(given) if tile not in kit]
        planted = []
        for one in puzzle.fixed:
            shape = plot.tiles[one.tile].poses[one.pose]
            palette += [] if any(shape in tile.poses for tile in palette) else [shape]
            number = next(number for number, tile in enumerate(palette) if shape in tile.poses)
            planted.append(Planting(number, palette[number].poses.index(shape), top + one.row, left + one.column))
        require(len(palette) - len(kit) <= _MOST_OWN_TILES, "too_many_kinds")

        def layer(marks: Iterable[tuple[Cell, str]], blank: str) -> tuple[str, ...]:
            return tuple(write_picture(_moved(marks, top, left), ROWS, COLUMNS, blank))

        cells = layer((dict.fromkeys(bed.soil, SOIL) | bed.bug_at).items(), NO_SOIL)
        own_tiles = tuple(tile.write() for tile in palette[len(kit) :])
        tiles, butterflies = tuple(map(palette.index, given)), layer(bed.picture, SOIL)
        return cls(cells, tiles, bed.neighbours, puzzle.title, butterflies, tuple(planted), plot.flip, own_tiles, file)

    def palette(self, kit: Sequence[Tile]) -> tuple[Tile, ...]:
        return (*kit, *map(Tile.read, self.own_tiles))

    def plot(self, kit: Sequence[Tile]) -> Plot:
        """Return the whole grid, with the whole palette."""
        marks = cells_of(list(self.cells), ".RYBW")
        bugs = tuple((cell, mark) for cell, mark in marks.items() if mark != SOIL)
        picture = tuple(wish for wish in cells_of(list(self.butterflies), "RYBW").items() if wish[0] in marks)
        return Plot(Bed(ROWS, COLUMNS, frozenset(marks), bugs, picture, self.neighbours), self.palette(kit), flip=True)

    def painted(self, cell: Cell, brush: str) -> "Sketch":
        """Paint a cell with soil or with a bug of a colour, or clear it if it has that already.

        A butterfly there goes.
        """
        there = self.cells[cell[0]][cell[1]]
        changes = {NO_SOIL: SOIL} if brush == SOIL else {brush: SOIL}
        mark = changes.get(there, NO_SOIL if brush == SOIL else brush)
        return replace(self, cells=_with(self.cells, cell, mark), butterflies=_with(self.butterflies, cell, SOIL))

    def with_butterfly(self, cell: Cell, colour: str) -> "Sketch":
        """Put a butterfly on a cell, or take it away if it is there already. A bug there goes."""
        mark = SOIL if self.butterflies[cell[0]][cell[1]] == colour else colour
        return replace(self, cells=_with(self.cells, cell, SOIL), butterflies=_with(self.butterflies, cell, mark))

    def with_one_more(self, tile: int) -> "Sketch":
        """Add a copy of a tile, or go from the most copies to none. Raise a Refusal if a level can hold no more."""
        others, copies = [other for other in self.tiles if other != tile], self.tiles.count(tile)
        tiles = tuple(sorted([*others, *[tile] * (copies + 1 if copies < MOST_COPIES else 0)], reverse=True))
        require(len(tiles) + len(self.planted) <= _MOST_TILES, "too_many_tiles")
        return replace(self, tiles=tiles)

    def planting_at(self, kit: Sequence[Tile], cell: Cell, tile: int, pose: int) -> Planting:
        """Cover the cell with the tile as it is turned: with its first flower, unless only another fits."""
        plot = self.plot(kit)
        ways = [Planting(tile, pose, cell[0] - r, cell[1] - c) for (r, c), _ in plot.tiles[tile].poses[pose].flowers]
        return next((way for way in ways if not fault(plot, self.planted, way, touch=False)), ways[0])

    def with_planted(self, kit: Sequence[Tile], cell: Cell, tile: int, pose: int) -> "Sketch":
        """Plant a tile on a cell, or take out the tile that is there. Raise a Refusal if the tile does not fit."""
        plot, planting = self.plot(kit), self.planting_at(kit, cell, tile, pose)
        if (others := tuple(one for one in self.planted if cell not in plot.flowers(one))) != self.planted:
            return replace(self, planted=others)
        planted = plant(plot, self.planted, planting, touch=False)
        require(len(self.tiles) + len(self.planted) < _MOST_TILES, "too_many_tiles")
        return replace(self, planted=planted)

    def lawful(self, kit: Sequence[Tile]) -> "Sketch":
        """Take out the planted tiles that break a rule."""
        return replace(self, planted=lawful(self.plot(kit), self.planted))

    def puzzle(self, kit: Sequence[Tile]) -> Puzzle | None:
        """Return the puzzle, with its bed cut down to the soil. A sketch without soil has none."""
        grid, planted = self.plot(kit), self.lawful(kit).planted
        if not grid.bed.soil:
            return None
        top, left = corner_of(grid.bed.soil)
        soil = frozenset((row - top, column - left) for row, column in grid.bed.soil)
        rows, columns = (1 + max(line) for line in zip(*soil, strict=True))
        bugs, picture = (tuple(_moved(marks, -top, -left).items()) for marks in (grid.bed.bugs, grid.bed.picture))
        given = [grid.tiles[number] for number in self.tiles if number in range(len(grid.tiles))]
        tiles = (*given, *(grid.tiles[one.tile].poses[one.pose] for one in planted))
        fixed = tuple(Planting(n, 0, one.row - top, one.column - left) for n, one in enumerate(planted, len(given)))
        bed = Bed(rows, columns, soil, bugs, picture, self.neighbours)
        return Puzzle(Plot(bed, tiles, self.flip), fixed, self.title)


def _with(layer: tuple[str, ...], cell: Cell, mark: str) -> tuple[str, ...]:
    row, column = cell
    return put(layer, row, layer[row][:column] + mark + layer[row][column + 1 :])


def _moved(marks: Iterable[tuple[Cell, str]], down: int, right: int) -> dict[Cell, str]:
    return {(row + down, column + right): mark for (row, column), mark in marks}


def two_answers(puzzle: Puzzle) -> Search[list[Filling]]:
    """Find two answers, or as many as there are. Those that a turn of the bed makes of each other count as one."""
    answers = yield from puzzle.answers(TURNS + 1)
    return answers[:1] + [other for other in answers if distinct(puzzle, [answers[0], other]) == 2][:1]


def grade_of(puzzle: Puzzle) -> Search[str]:
    """Grade a puzzle with one answer as "tier_0" to "tier_2", "guess", or "turns" if turning the bed gives another."""
    if (tier := (yield from tier_of(puzzle))) is not None:
        return f"tier_{tier}"
    return "turns" if (yield from puzzle.answers(2))[1:] else "guess"
