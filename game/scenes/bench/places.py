"""Where the bed's cells and the trays' tiles lie on the screen."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect, Vector2
from pygame.typing import Point

from ...art.garden import FRAME
from ...rules.garden.bed import Bed, Cell
from ...rules.garden.tile import Tile
from ...ui.canvas import centred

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

    def centre(self, cell: Cell, look: Tile | None = None) -> Vector2:
        """Return the centre of a cell, or of a tile whose top left corner is on that cell."""
        rows, columns = (look.rows, look.columns) if look else (1, 1)
        return self.soil.topleft + Vector2(cell[1] + columns / 2, cell[0] + rows / 2) * self.cell

    def cell_at(self, point: Point) -> Cell:
        x, y = (Vector2(point) - self.soil.topleft) // self.cell
        return int(y), int(x)

    def corner(self, centre: Point, look: Tile) -> tuple[float, float]:
        """The row and column, not rounded, of the top left corner of a tile that is centred there."""
        x, y = (Vector2(centre) - self.soil.topleft) / self.cell
        return y - look.rows / 2, x - look.columns / 2


@dataclass(frozen=True)
class Tray:
    rect: FRect
    tiles: tuple[int, ...]
    slots: tuple[int, ...] = ()  # tiles that keep their place here while they are elsewhere
    largest: int = 110
    upright: bool = False  # too low a shelf for tiles to stay as they were turned


@lru_cache(maxsize=64)
def shelve(sizes: tuple[tuple[int, int], ...], width: float, height: float, largest: int) -> tuple[int, list[Vector2]]:
    """The largest cell at which tiles of these rows and columns fit on shelves, and their centres."""
    for cell in range(largest, SMALLEST_CELL - 1, -1):
        gap = 4 + cell / 4
        shelves: list[list[tuple[int, int]]] = []
        for size in sizes:
            if shelves and sum(columns * cell + gap for _, columns in (*shelves[-1], size)) - gap <= width:
                shelves[-1].append(size)
            else:
                shelves.append([size])
        heights = [max(rows for rows, _ in shelf) * cell for shelf in shelves]
        spare = height - sum(heights)
        if spare >= gap * (len(shelves) - 1) and all(columns * cell <= width for _, columns in sizes):
            break
    centres = []
    between = min(2 * gap, max(gap, spare / (len(shelves) + 1)))
    y = (spare - between * (len(shelves) - 1)) / 2
    for shelf, tall in zip(shelves, heights, strict=True):
        x = (width - sum(columns * cell + gap for _, columns in shelf) + gap) / 2
        for _, columns in shelf:
            centres.append(Vector2(x + columns * cell / 2, y + tall / 2))
            x += columns * cell + gap
        y += tall + between
    return cell, centres
