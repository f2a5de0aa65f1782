"""Where the bed's cells and the trays' tiles lie on the screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from pygame import FRect, Vector2
from pygame.typing import Point

from ....art import FRAME
from ....rules.garden.bed import Bed, Cell
from ....rules.garden.tile import Tile
from ....ui import centred

LARGEST_CELL = 170
SMALLEST_CELL = 4


def bed_shape(bed: Bed) -> tuple[float, float]:
    """Return a bed's width and height with its frame, in cells."""
    return bed.columns + FRAME / 50, bed.rows + FRAME / 50


class BedPlace:
    def __init__(self, area: FRect, bed: Bed) -> None:
        across, down = bed_shape(bed)
        self.cell = min(LARGEST_CELL, area.width / across, area.height / down)
        self.soil = centred(area.center, self.cell * bed.columns, self.cell * bed.rows)
        self.frame = centred(area.center, self.cell * across, self.cell * down)

    def centre(self, cell: Cell, shape: Tile | None = None) -> Vector2:
        """Return the centre of a cell, or of a tile whose top left corner is on that cell."""
        rows, columns = (shape.rows, shape.columns) if shape else (1, 1)
        return self.soil.topleft + Vector2(cell[1] + columns / 2, cell[0] + rows / 2) * self.cell

    def cell_at(self, point: Point) -> Cell:
        x, y = (Vector2(point) - self.soil.topleft) // self.cell
        return int(y), int(x)

    def corner(self, centre: Point, shape: Tile) -> tuple[float, float]:
        """Return the row and column, not rounded, of the top left corner of a tile that is centred there."""
        x, y = (Vector2(centre) - self.soil.topleft) / self.cell
        return y - shape.rows / 2, x - shape.columns / 2


@dataclass(frozen=True)
class Tray:
    rect: FRect
    tiles: tuple[int, ...]
    slots: tuple[int, ...] = ()  # tiles that keep their place here while they are elsewhere
    largest: int = 110
    upright: bool = False  # too low a shelf for tiles to stay as they were turned


def _shelves(sizes: Sequence[tuple[int, int]], order: Sequence[int], cell: int, width: float) -> list[list[int]]:
    """Put each tile, by its index, on the first shelf that has room for it."""
    shelves: list[list[int]] = []
    for index in order:
        roomy = (one for one in shelves if _length([sizes[other] for other in (*one, index)], cell) <= width)
        if shelf := next(roomy, None):
            shelf.append(index)
        else:
            shelves.append([index])
    return shelves


def _gap(cell: int) -> float:
    return 6 + cell / 8


def _length(sizes: Sequence[tuple[int, int]], cell: int) -> float:
    return sum(columns * cell + _gap(cell) for _, columns in sizes) - _gap(cell)


@lru_cache(maxsize=64)
def shelve(sizes: tuple[tuple[int, int], ...], width: float, height: float, largest: int) -> tuple[int, list[Vector2]]:
    """Return the largest cell at which tiles of these rows and columns fit on shelves, and their centres."""
    given = range(len(sizes))
    orders = given, sorted(given, key=lambda index: sizes[index], reverse=True)  # tall tiles can share a shelf
    for cell, order in product(range(largest, SMALLEST_CELL - 1, -1), orders):
        gap, shelves = _gap(cell), _shelves(sizes, order, cell, width)
        heights = [max(sizes[index][0] for index in shelf) * cell for shelf in shelves]
        spare = height - sum(heights)
        if spare >= gap * (len(shelves) - 1) and all(columns * cell <= width for _, columns in sizes):
            break
    centres = {}
    between = min(3 * gap, max(gap, spare / (len(shelves) + 1)))
    y = (spare - between * (len(shelves) - 1)) / 2
    for shelf, tall in zip(shelves, heights, strict=True):
        x = (width - _length([sizes[index] for index in shelf], cell)) / 2
        for index in sorted(shelf):
            centres[index] = Vector2(x + sizes[index][1] * cell / 2, y + tall / 2)
            x += sizes[index][1] * cell + gap
        y += tall + between
    return cell, [centres[index] for index in given]
