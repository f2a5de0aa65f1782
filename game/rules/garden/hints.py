"""Hints that start from the player's own position."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from ..search import Search
from .bed import Cell
from .planting import lift, tiles_of
from .plot import Planting, Plot
from .solver import Filling, find_filling


@dataclass(frozen=True)
class PlantNext:
    """The bed can be completed, and this is the step that is easiest to see."""

    cell: Cell
    planting: Planting

    @property
    def tiles(self) -> tuple[int, ...]:
        return (self.planting.tile,)


@dataclass(frozen=True)
class TakeBack:
    """The bed cannot be completed until these tiles, as few as possible, come out."""

    tiles: tuple[int, ...]


Hint = PlantNext | TakeBack


def find_hint(
    plot: Plot, fixed: Sequence[Planting], placed: Sequence[Planting], given: Sequence[int]
) -> Search[Hint | None]:
    """None if the bed is full, or if no answer exists even with every placed tile out."""
    if (yield from find_filling(plot, fixed, given)) is None:
        return None
    newest_first = tiles_of(placed)[::-1]
    for count in range(len(placed) + 1):
        for out in combinations(newest_first, count):
            planted = (*fixed, *lift(placed, *out))
            spare = [tile for tile in given if tile not in tiles_of(planted)]
            filling = yield from find_filling(plot, planted, spare)
            if filling is not None:
                return TakeBack(out) if out else plainest_step(plot, planted, spare, filling)
            yield
    return None


def plainest_step(plot: Plot, planted: Sequence[Planting], spare: Sequence[int], filling: Filling) -> PlantNext | None:
    """The filling's tile on the cell that can be covered in the fewest ways."""
    blocked = plot.blocked(planted)
    fitting = [spot.covers for tile in spare for spot in plot.spots[tile] if not spot.needs & blocked]
    steps = [PlantNext(cell, planting) for planting in filling for cell in plot.flowers(planting)]
    return min(steps, key=lambda step: sum(1 for covers in fitting if covers & plot.bit[step.cell]), default=None)


def stars(hinted_tiles: int) -> int:
    return max(1, 3 - hinted_tiles)
