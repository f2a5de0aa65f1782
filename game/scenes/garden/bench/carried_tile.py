"""A tile in somebody's hand: held by a pointer, or steered over the bed by keys."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, floor, hypot

from pygame import Vector2

from ....rules import Refusal
from ....rules.garden.bed import Cell
from ....rules.garden.plot import Planting, Plot
from ....rules.garden.tile import TURNS, Tile, flipped, turned


def has_room(refusal: Refusal | None) -> bool:
    return refusal is None or refusal.reason not in ("outside", "overlap")


@dataclass
class Carry:
    plot: Plot
    tile: int
    pose: int
    cell: Cell | None = None  # where keys have steered it; None is back over its tray
    pointer: Vector2 | None = None
    grip: Vector2 = field(default_factory=Vector2)  # from the tile's centre to the pointer, in cells
    pressed_at: Vector2 | None = None  # while the button or finger is still down
    dragged: bool = False
    turns_on_tap: bool = False
    parked: bool = False  # a click lifted it, and it waits in its tray until the mouse comes to the bed
    lifted_at: float = 0
    _steered_to: Cell = (0, 0)  # a turn at the rim pushes it inwards, and the next turn lets it come back

    @property
    def shape(self) -> Tile:
        return self.plot.tiles[self.tile].poses[self.pose]

    @property
    def _last_cell(self) -> Cell:
        return max(0, self.plot.bed.rows - self.shape.rows), max(0, self.plot.bed.columns - self.shape.columns)

    def steer_to(self, row: int, column: int) -> None:
        self._steered_to = self._keep_in_bed(row, column)

    def _keep_in_bed(self, row: int, column: int) -> Cell:
        self.cell = min(max(0, row), self._last_cell[0]), min(max(0, column), self._last_cell[1])
        return self.cell

    def steer(self, right: int, down: int, *, tray_below: bool) -> None:
        """Move the tile by one cell.

        Past the right rim is the tray, and past the lower rim too if the tray lies there.
        """
        if self.cell is None:
            if tray_below and down < 0:
                self.steer_to(self.plot.bed.rows, self._steered_to[1])
            elif right < 0:
                self.steer_to(self.plot.bed.rows // 2 - 1, self.plot.bed.columns)
        elif self.cell[1] + right > self._last_cell[1] or (tray_below and self.cell[0] + down > self._last_cell[0]):
            self.cell = None
        else:
            self.steer_to(self.cell[0] + down, self.cell[1] + right)

    def step(self, steps: int) -> None:
        """Move the tile on through every place in reading order, then the tray, and round again."""
        rows, columns = self._last_cell
        stops: list[Cell | None] = [*((r, c) for r in range(rows + 1) for c in range(columns + 1)), None]
        self.cell = stops[(stops.index(self.cell) + steps) % len(stops)]
        self._steered_to = self.cell or (0, 0)

    def turn(self) -> None:
        self.pose, self.grip = turned(self.pose), self.grip.rotate(90)
        if self.cell:
            self._keep_in_bed(*self._steered_to)

    def flip(self) -> None:
        self.pose, self.grip = flipped(self.pose), Vector2(-self.grip.x, self.grip.y)

    def over(
        self, cell: Cell, corner: tuple[float, float], fault: Callable[[Planting], Refusal | None]
    ) -> Planting | None:
        """Find the nearest place with room for it that covers this cell."""
        places = (
            Planting(self.tile, self.pose, cell[0] - row, cell[1] - column) for (row, column), _ in self.shape.flowers
        )
        roomy = (place for place in places if has_room(fault(place)))
        return min(roomy, key=lambda place: hypot(place.row - corner[0], place.column - corner[1]), default=None)

    def snap(
        self, corner: tuple[float, float], reach: float, fault: Callable[[Planting], Refusal | None], *, any_pose: bool
    ) -> Planting | None:
        """Find the nearest place within reach that has room for it."""
        for quarters in range(TURNS if any_pose else 1):
            pose = turned(self.pose, quarters)
            shape = self.plot.tiles[self.tile].poses[pose]
            row = corner[0] + (self.shape.rows - shape.rows) / 2
            column = corner[1] + (self.shape.columns - shape.columns) / 2
            near = sorted(
                (hypot(r - row, c - column), r, c)
                for r in range(ceil(row - reach), floor(row + reach) + 1)
                for c in range(ceil(column - reach), floor(column + reach) + 1)
            )
            for distance, r, c in near:
                if distance <= reach and has_room(fault(place := Planting(self.tile, pose, r, c))):
                    return place
        return None
