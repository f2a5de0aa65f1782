"""A bed with the tiles that go with it, and every place where each could lie.

Searches hold a position in one integer, `blocked`, of five planes with a bit per cell: the first marks cells that
are covered, and each of the others the cells closed to one colour, by a bug, the picture or a neighbour.
So one `&` checks a tile against every rule.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import msgspec

from .bed import COLOURS, Bed, Cell, beside
from .tile import TURNS, Tile


class Planting(msgspec.Struct, frozen=True, order=True):
    """A tile, by its number in the plot, lying with the top left corner of its picture at row, column."""

    tile: int
    pose: int
    row: int
    column: int


class Spot(NamedTuple):
    planting: Planting
    covers: int  # its cells
    needs: int  # the bits that must be clear for it to fit
    blocks: int  # the bits that it sets
    around: int  # the cells along its edges


@dataclass(frozen=True)
class Plot:
    bed: Bed
    tiles: tuple[Tile, ...]
    flip: bool = False

    @property
    def poses(self) -> range:
        return range(2 * TURNS if self.flip else TURNS)

    def value(self, *tiles: int) -> int:
        return sum(self.tiles[tile].value for tile in tiles)

    def flowers(self, *plantings: Planting) -> dict[Cell, str]:
        return {
            (planting.row + row, planting.column + column): colour
            for planting in plantings
            for (row, column), colour in self.tiles[planting.tile].poses[planting.pose].flowers
        }

    def bare(self, planted: Iterable[Planting]) -> frozenset[Cell]:
        return self.bed.soil.difference(self.flowers(*planted))

    def is_full(self, planted: Iterable[Planting]) -> bool:
        return self.value(*(planting.tile for planting in planted)) == len(self.bed.soil)

    @cached_property
    def stride(self) -> int:
        # Bits run along the short side, which keeps a search's frontier small. A spare bit ends each line.
        return min(self.bed.rows, self.bed.columns) + 1

    @cached_property
    def bit(self) -> dict[Cell, int]:
        wide = self.bed.columns >= self.bed.rows
        return {(r, c): 1 << (c * self.stride + r if wide else r * self.stride + c) for r, c in self.bed.soil}

    @cached_property
    def soil(self) -> int:
        return self.mask(self.bed.soil)

    @cached_property
    def rim(self) -> int:
        return self.mask(self.bed.rim)

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(self.bit.get(cell, 0) for cell in cells)

    def _plane(self, colour: str) -> int:
        return (1 + COLOURS.index(colour)) * self.soil.bit_length()

    @cached_property
    def _empty(self) -> int:
        closed = {*self.bed.bugs}
        closed.update((cell, colour) for cell, wanted in self.bed.picture for colour in COLOURS if colour != wanted)
        return sum(self.bit[cell] << self._plane(colour) for cell, colour in closed)

    def blocked(self, planted: Iterable[Planting]) -> int:
        blocked = self._empty
        for planting in planted:
            blocked |= self.spot(planting).blocks
        return blocked

    @cached_property
    def _known_spots(self) -> dict[Planting, Spot]:
        return {}

    def spot(self, planting: Planting) -> Spot:
        """The bits of a planting that lies wholly on soil."""
        if planting not in self._known_spots:
            flowers = self.flowers(planting)
            covers, needs, around = self.mask(flowers), 0, 0
            blocks = covers + sum(covers << self._plane(colour) for colour in COLOURS)
            for cell, colour in flowers.items():
                near = self.mask(beside(cell))
                needs |= self.bit[cell] << self._plane(colour)
                around |= near
                if self.bed.neighbours:
                    blocks |= near << self._plane(colour)
            self._known_spots[planting] = Spot(planting, covers, needs, blocks, around & ~covers)
        return self._known_spots[planting]

    @cached_property
    def spots(self) -> tuple[tuple[Spot, ...], ...]:
        """For each tile, its places in the empty bed. Poses that look alike count once."""
        return tuple(tuple(self._spots_of(tile)) for tile in range(len(self.tiles)))

    def _spots_of(self, tile: int) -> Iterator[Spot]:
        looks = self.tiles[tile].poses
        for pose in self.poses:
            if looks[pose] in looks[:pose]:
                continue
            (top, left), _ = looks[pose].flowers[0]
            for row, column in sorted(self.bed.soil):
                planting = Planting(tile, pose, row - top, column - left)
                if self.bed.soil.issuperset(self.flowers(planting)) and not self.spot(planting).needs & self._empty:
                    yield self.spot(planting)

    @cached_property
    def twins(self) -> tuple[int, ...]:
        """For each tile, a bit for every tile that is identical to it, itself included."""
        kinds = [min(tile.poses[pose] for pose in self.poses) for tile in self.tiles]
        return tuple(sum(1 << n for n, other in enumerate(kinds) if other == kind) for kind in kinds)

    @cached_property
    def starting_at(self) -> dict[int, list[tuple[int, Spot]]]:
        """By cell, the spots whose lowest bit it is, each with its tile's twins. Large tiles come first."""
        found: dict[int, list[tuple[int, Spot]]] = {bit: [] for bit in self.bit.values()}
        for tile in sorted(range(len(self.tiles)), key=self.value, reverse=True):
            twins = self.twins[tile]
            if twins & -twins == 1 << tile:
                for spot in self.spots[tile]:
                    found[spot.covers & -spot.covers].append((twins, spot))
        return found

    def as_tile(self, planting: Planting, tile: int) -> Planting:
        """The same flowers in the same place, made by an identical tile."""
        pose = self.tiles[tile].poses.index(self.tiles[planting.tile].poses[planting.pose])
        return Planting(tile, pose, planting.row, planting.column)


class Kit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The box's contents as they are written, so that a record can carry them."""

    bed: str
    tiles: tuple[str, ...]

    def plot(self, *, neighbours: bool = False, bugs: bool = False) -> Plot:
        return Plot(Bed.read(self.bed).under(neighbours=neighbours, bugs=bugs), tuple(map(Tile.read, self.tiles)))
