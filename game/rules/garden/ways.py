"""Every way to lay the tiles, numbered, so that a set of ways is one integer and a deduction is a few `&`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from .. import Search
from .bed import COLOURS, Cell, beside
from .plot import Planting, Plot, Spot
from .solver import has_bad_gap, reachable_sizes, stock_of

_WORK_PER_SLICE = 2600  # operations on small sets of ways
_WAYS_PER_WORK = 1500  # an operation costs one more for each so many ways


class Ground(NamedTuple):
    """A position of the bed, as the reasoner holds it."""

    ways: int  # those that still fit
    bare: int  # in the plot's bits
    stock: int  # a bit for each tile not yet planted


class Choice(NamedTuple):
    """A bare cell, or a tile that must be planted. Every answer has one of its ways."""

    ways: int
    cell: Cell | None = None
    tile: int | None = None


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Ways:
    """All the ways to lay a puzzle's tiles, made by `Ways.of`. Identical tiles share their ways."""

    def __init__(self, plot: Plot, tiles: Sequence[int], work_per_slice: int) -> None:
        self.plot = plot
        self.spots: list[Spot] = []
        self.giving: dict[tuple[Cell, str], int] = defaultdict(int)  # by flower, the ways that put it there
        self.covering: dict[Cell, int] = {}
        self._stock = stock_of(tiles)
        self._of_twins: dict[int, int] = {}
        self._cells: list[tuple[int, int, Cell]] = []
        self._known_clashes: dict[int, int] = {}
        self._known_needs: dict[tuple[int, int], list[tuple[int, int]]] = {}
        self._work, self._work_per_slice = 0, work_per_slice

    @classmethod
    def of(cls, plot: Plot, tiles: Sequence[int], work_per_slice: int = _WORK_PER_SLICE) -> Search["Ways"]:
        yield from plot.prepare()
        ways = cls(plot, tiles, work_per_slice)
        for tile in tiles:
            if plot.twins[tile] not in ways._of_twins:
                yield from ways._add(tile)
        for cell in sorted(plot.bed.soil):
            ways.covering[cell] = sum(ways.giving[cell, colour] for colour in COLOURS)
            ways._cells.append((plot.bit[cell], ways.covering[cell], cell))
        return ways

    def _add(self, tile: int) -> Search[None]:
        # Numbered from 0 and shifted once, since changing a long integer copies it.
        spots, first = self.plot.spots[tile], len(self.spots)
        giving: dict[tuple[Cell, str], int] = defaultdict(int)
        for number, spot in enumerate(spots):
            for flower in self.plot.flowers(spot.planting).items():
                giving[flower] |= 1 << number
            self._work += 5 + 2 * self.plot.tiles[tile].value
            if self.is_tired():
                yield
        for flower, ways in giving.items():
            self.giving[flower] |= ways << first
        self.spend(len(giving))
        self._of_twins[self.plot.twins[tile]] = (1 << len(spots)) - 1 << first
        self.spots += spots

    def spend(self, operations: int) -> None:
        self._work += operations + operations * len(self.spots) // _WAYS_PER_WORK

    def is_tired(self) -> bool:
        """Say whether a slice of work has been done since this last said yes."""
        if self._work < self._work_per_slice:
            return False
        self._work = 0
        return True

    def ground(self, planted: Iterable[Planting]) -> Ground:
        planted = tuple(planted)
        flowers = self.plot.flowers(*planted)
        stock = self._stock & ~stock_of(planting.tile for planting in planted)
        in_stock = sum(ways for twins, ways in self._of_twins.items() if twins & stock)
        return Ground(in_stock & ~self._clashing(flowers), self.plot.soil & ~self.plot.mask(flowers), stock)

    def _clashing(self, flowers: Mapping[Cell, str]) -> int:
        ways = 0
        for cell, colour in flowers.items():
            ways |= self.covering[cell]
            for near in beside(cell) if self.plot.bed.neighbours else ():
                ways |= self.giving.get((near, colour), 0)
        self.spend(len(flowers) * (8 if self.plot.bed.neighbours else 3))
        return ways

    def after(self, ground: Ground, way: int) -> Ground:
        spot = self.spots[way]
        if way not in self._known_clashes:
            self._known_clashes[way] = self._clashing(self.plot.flowers(spot.planting))
        twins = self.plot.twins[spot.planting.tile]
        have = ground.stock & twins
        stock = ground.stock ^ have & -have
        gone = self._known_clashes[way] if stock & twins else self._known_clashes[way] | self._of_twins[twins]
        self.spend(16)
        return Ground(ground.ways & ~gone, ground.bare & ~spot.covers, stock)

    def planting(self, ground: Ground, way: int) -> Planting:
        """Return a way as a planting of the tile that `after` would take for it."""
        planting = self.spots[way].planting
        return self.plot.as_tile(planting, next(members(ground.stock & self.plot.twins[planting.tile])))

    def _needed(self, ground: Ground) -> list[tuple[int, int]]:
        """Return the tiles without which the others do not add up to the bare soil, each with all its ways."""
        key = stock, size = ground.stock, ground.bare.bit_count()
        if key not in self._known_needs:
            plot, tiles = self.plot, list(members(stock))
            none_spare = plot.value(*tiles) <= size
            self._known_needs[key] = [
                (ways, next(members(twins & stock)))
                for twins, ways in self._of_twins.items()
                if twins & stock and (none_spare or not reachable_sizes(plot, members(stock & ~twins)) >> size & 1)
            ]
            self._work += len(tiles) * (8 if none_spare else 2 * len(tiles))
        return self._known_needs[key]

    def choices(self, ground: Ground) -> list[Choice]:
        self.spend(4 * (ground.bare.bit_count() + ground.stock.bit_count()))
        cells = [Choice(ways & ground.ways, cell) for bit, ways, cell in self._cells if bit & ground.bare]
        return cells + [Choice(ways & ground.ways, None, tile) for ways, tile in self._needed(ground)]

    def tightest(self, ground: Ground) -> int:
        """Return the ways of the choice that has fewest, in a bed that is not full. None are left at a dead end."""
        fitting, bare = ground.ways, ground.bare
        options = [ways & fitting for bit, ways, _ in self._cells if bit & bare]
        options += [ways & fitting for ways, _ in self._needed(ground)]
        self.spend(len(self._cells) // 4 + len(options))
        return min(options, key=int.bit_count) if all(options) else 0

    def open_sides(self, ground: Ground, cell: Cell) -> int:
        return (self.plot.mask(beside(cell)) & ground.bare).bit_count()

    def has_bad_pocket(self, ground: Ground) -> bool:
        """Say whether some closed-off part of the soil has a size that no tiles in stock add up to."""
        self.spend(10 + ground.bare.bit_count() + 2 * ground.stock.bit_count())
        return has_bad_gap(self.plot, ground.bare, reachable_sizes(self.plot, members(ground.stock)))

    def answers(self, ground: Ground, most: int) -> Search[list[tuple[int, ...]]]:
        """Find up to `most` ways to fill the bed, by taking the tightest choice first."""
        if not ground.bare:
            return [()]
        if self.is_tired():
            yield
        found: list[tuple[int, ...]] = []
        for way in members(self.tightest(ground)):
            rests = yield from self.answers(self.after(ground, way), most - len(found))
            found += [(way, *rest) for rest in rests]
            if len(found) == most:
                break
            ground = ground._replace(ways=ground.ways ^ 1 << way)  # or identical tiles would find an answer twice
        return found
