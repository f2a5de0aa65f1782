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

from .bed import COLOURS, Bed, Cell
from .tile import TURNS, Tile

_SPOTS_PER_SLICE = 150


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

    def _index(self, row: int, column: int) -> int:
        return column * self.stride + row if self.bed.columns >= self.bed.rows else row * self.stride + column

    @cached_property
    def bit(self) -> dict[Cell, int]:
        return {cell: 1 << self._index(*cell) for cell in self.bed.soil}

    @cached_property
    def soil(self) -> int:
        return self.mask(self.bed.soil)

    @cached_property
    def rim(self) -> int:
        return self.mask(self.bed.rim)

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(self.bit.get(cell, 0) for cell in cells)

    @cached_property
    def _planes(self) -> dict[str, int]:
        return {colour: number * self.soil.bit_length() for number, colour in enumerate(COLOURS, 1)}

    @cached_property
    def _empty(self) -> int:
        closed = {*self.bed.bugs}
        closed.update((cell, colour) for cell, wanted in self.bed.picture for colour in COLOURS if colour != wanted)
        return sum(self.bit[cell] << self._planes[colour] for cell, colour in closed)

    def blocked(self, planted: Iterable[Planting]) -> int:
        blocked = self._empty
        for planting in planted:
            blocked |= self.spot(planting).blocks
        return blocked

    def _shape(self, tile: int, pose: int) -> dict[str, int]:
        """Return the cells of a tile in the top left corner: by colour, and under "" all of them."""
        shape = {"": 0}
        for cell, colour in self.tiles[tile].poses[pose].flowers:
            for key in "", colour:
                shape[key] = shape.get(key, 0) | 1 << self._index(*cell)
        return shape

    def _around(self, cells: int) -> int:
        return (cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride) & self.soil

    def _shifted(self, shape: dict[str, int], shift: int, planting: Planting) -> Spot:
        covers, needs = shape[""] << shift, 0
        blocks = covers
        for colour, plane in self._planes.items():
            own = shape.get(colour, 0) << shift
            needs |= own << plane
            blocks |= (covers | self._around(own) if self.bed.neighbours else covers) << plane
        return Spot(planting, covers, needs, blocks, self._around(covers) & ~covers)

    @cached_property
    def _known_spots(self) -> dict[Planting, Spot]:
        return {}

    def spot(self, planting: Planting) -> Spot:
        """Return the bits of a planting that lies wholly on soil."""
        if planting not in self._known_spots:
            shape, shift = self._shape(planting.tile, planting.pose), self._index(planting.row, planting.column)
            self._known_spots[planting] = self._shifted(shape, shift, planting)
        return self._known_spots[planting]

    @cached_property
    def spots(self) -> tuple[tuple[Spot, ...], ...]:
        """List each tile's places in the empty bed. Poses that look alike count once."""
        return tuple(
            tuple(spot for pose in self.poses for spot in self._spots_of(tile, pose)) for tile in range(len(self.tiles))
        )

    def prepare(self) -> Iterator[None]:
        """Work out all that a search uses, in slices that stay short on the largest levels.

        Without this it is all done at first use. The slices must stay as they are: seeded puzzles depend on them.
        """
        if "starting_at" in vars(self):
            return
        work = 0
        for tile in range(len(self.tiles)):
            work += 4 * self.tiles[tile].value
            for pose in self.poses:
                if (tile, pose) not in self._spots_by_pose:
                    work += len(self._spots_of(tile, pose)) + self.bed.rows * self.bed.columns // 5
                if work >= _SPOTS_PER_SLICE:
                    work = 0
                    yield
        found: dict[int, list[tuple[int, Spot]]] = {}
        for spots in self._list_by_start(found):
            work += spots // 10
            if work >= _SPOTS_PER_SLICE:
                work = 0
                yield
        vars(self)["starting_at"] = found

    @cached_property
    def _spots_by_pose(self) -> dict[tuple[int, int], list[Spot]]:
        return {}

    def _spots_of(self, tile: int, pose: int) -> list[Spot]:
        if (tile, pose) in self._spots_by_pose:
            return self._spots_by_pose[tile, pose]
        looks, found = self.tiles[tile].poses, self._spots_by_pose.setdefault((tile, pose), [])
        if looks[pose] not in looks[:pose]:
            shape, soil = self._shape(tile, pose), self.soil
            for row in range(self.bed.rows - looks[pose].rows + 1):
                for column in range(self.bed.columns - looks[pose].columns + 1):
                    shift = self._index(row, column)
                    if not shape[""] << shift & ~soil:
                        spot = self._shifted(shape, shift, Planting(tile, pose, row, column))
                        if not spot.needs & self._empty:
                            found.append(spot)
        return found

    @cached_property
    def twins(self) -> tuple[int, ...]:
        """Give each tile a bit for every tile that is identical to it, itself included."""
        kinds = [min(tile.poses[pose] for pose in self.poses) for tile in self.tiles]
        return tuple(sum(1 << n for n, other in enumerate(kinds) if other == kind) for kind in kinds)

    @cached_property
    def starting_at(self) -> dict[int, list[tuple[int, Spot]]]:
        """List for each cell the spots whose lowest bit it is, each with its tile's twins. Large tiles come first."""
        found: dict[int, list[tuple[int, Spot]]] = {}
        for _ in self._list_by_start(found):
            pass
        return found

    def _list_by_start(self, found: dict[int, list[tuple[int, Spot]]]) -> Iterator[int]:
        """Fill in `starting_at` a tile at a time, yielding its number of spots."""
        found.update((bit, []) for bit in self.bit.values())
        for tile in sorted(range(len(self.tiles)), key=self.value, reverse=True):
            twins = self.twins[tile]
            if twins & -twins == 1 << tile:
                for spot in self.spots[tile]:
                    found[spot.covers & -spot.covers].append((twins, spot))
                yield len(self.spots[tile])

    def as_tile(self, planting: Planting, tile: int) -> Planting:
        """Return the same flowers in the same place, made by an identical tile."""
        pose = self.tiles[tile].poses.index(self.tiles[planting.tile].poses[planting.pose])
        return Planting(tile, pose, planting.row, planting.column)


class Kit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The box's contents as they are written, so that a record can carry them."""

    bed: str
    tiles: tuple[str, ...]

    def plot(self, *, neighbours: bool = False, bugs: bool = False) -> Plot:
        return Plot(Bed.read(self.bed).under(neighbours=neighbours, bugs=bugs), tuple(map(Tile.read, self.tiles)))
