"""Swapping tiles: checking a swap, and listing the ways to plant several tiles at once."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from .. import Refusal, require
from .draft import lies_as_before
from .planting import fault, lift, tiles_of
from .plot import Planting, Plot, Spot

MOST_SWAPPED = 2


def plant_all(plot: Plot, planted: tuple[Planting, ...], plantings: Sequence[Planting]) -> tuple[Planting, ...]:
    """Return the bed after planting these tiles, in whichever order lets each touch something."""
    waiting = list(plantings)
    while waiting:
        faults = [fault(plot, planted, planting, touch=True) for planting in waiting]
        if None not in faults:
            raise next(refusal for refusal in faults if refusal)
        planted = (*planted, waiting.pop(faults.index(None)))
    return planted


def check_tiles(
    planted: Sequence[Planting], out: Sequence[int], plantings: Sequence[Planting], source: Container[int]
) -> None:
    """Each tile is used once, comes out of the bed or is there to be planted."""
    tiles = tiles_of(plantings)
    require(len(set(out)) == len(out) and set(out) <= set(tiles_of(planted)), "not_planted")
    require(len(set(tiles)) == len(tiles), "no_such_tile")
    for tile in tiles:
        require(tile in source, "not_yours", tile)


def swapped(
    plot: Plot, planted: tuple[Planting, ...], out: Sequence[int], plantings: Sequence[Planting], source: Sequence[int]
) -> tuple[Planting, ...]:
    """Return the bed after a swap whose tiles are in order. The games differ in what it must add up to."""
    check_tiles(planted, out, plantings, (*source, *out))
    if len(out) > MOST_SWAPPED:
        raise Refusal("too_many_out", piece=out[-1])
    if len(plantings) > MOST_SWAPPED:
        raise Refusal("too_many_in", piece=plantings[-1].tile)
    require(plantings, "plant_something")
    after = plant_all(plot, lift(planted, *out), plantings)
    for planting in plantings:
        require(not lies_as_before(plot, planted, planting), "same_place", planting.tile)
    return after


class Room:
    """A bed, and the places where each tile fits in it."""

    def __init__(self, plot: Plot, planted: Iterable[Planting], avoid: Iterable[Planting] = ()) -> None:
        self.plot, self.blocked = plot, plot.blocked(planted)
        self.bare = (plot.soil & ~self.blocked).bit_count()
        self._avoid = {(planting.tile, plot.spot(planting).needs) for planting in avoid}
        self._fitting: dict[int, list[Spot]] = {}

    def spots(self, tile: int) -> list[Spot]:
        if tile not in self._fitting:
            free = (spot for spot in self.plot.spots[tile] if not spot.needs & self.blocked)
            self._fitting[tile] = [spot for spot in free if (tile, spot.needs) not in self._avoid]
        return self._fitting[tile]

    def ways(self, tiles: Sequence[int]) -> Iterator[tuple[Planting, ...]]:
        """List every way to plant all these tiles."""

        def extend(chosen: tuple[Spot, ...], blocked: int) -> Iterator[tuple[Planting, ...]]:
            if len(chosen) < len(order):
                for spot in self.spots(order[len(chosen)]):
                    if not spot.needs & blocked:
                        yield from extend((*chosen, spot), blocked | spot.blocks)
            elif self._all_touch(chosen):
                yield tuple(spot.planting for spot in chosen)

        order = sorted(tiles, key=self.plot.value, reverse=True)
        has_room = self.plot.value(*tiles) <= self.bare and all(map(self.spots, order))
        return extend((), 0) if has_room else iter(())

    def _all_touch(self, spots: Sequence[Spot]) -> bool:
        covered, waiting = self.blocked, list(spots)
        while touching := [spot for spot in waiting if spot.covers & self.plot.rim or spot.around & covered]:
            waiting = [spot for spot in waiting if spot not in touching]
            covered |= sum(spot.covers for spot in touching)
        return not waiting


class Kind(NamedTuple):
    """Swaps that take out the same tiles and plant the same tiles."""

    out: tuple[int, ...]
    tiles: tuple[int, ...]
    room: Room

    def ways(self) -> Iterator[tuple[Planting, ...]]:
        return self.room.ways(self.tiles)


def swap_kinds(plot: Plot, planted: Sequence[Planting], source: Sequence[int], gains: Container[int]) -> Iterator[Kind]:
    """List the kinds of swap that add up, although some may have no way to be planted.

    With nothing taken out, one tile is planted.
    """
    values = [tile.value for tile in plot.tiles]
    for count in range(MOST_SWAPPED + 1):
        for gone in combinations(planted, count):
            out, room = tiles_of(gone), None
            lost = sum(values[tile] for tile in out)
            for size in range(1, MOST_SWAPPED + 1 if out else 2):
                for tiles in combinations((*source, *out), size):
                    if sum(values[tile] for tile in tiles) - lost in gains:
                        room = room or Room(plot, lift(planted, *out), gone)
                        yield Kind(out, tiles, room)
