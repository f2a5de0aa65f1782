"""How hard a puzzle is for a person.

The model is a careful solver. They look for the tightest choice (the cell that can be covered in the fewest ways, or
the tile with the fewest places), try its options in random order, and notice a dead end only when some cell or tile
has no option left. A wrong option costs every tile laid before backing out.
"""

from statistics import fmean
from typing import NamedTuple

from .. import Search
from ..garden.plot import Plot, Spot
from .puzzle import Puzzle

TURNING_COST = 0.25  # for each tile that must be turned, in tiles laid
SEARCHING_COST = 0.02  # for each way of laying a tile that has to be looked over


class _Branch(NamedTuple):
    solvable: bool
    effort: float = 0


def measure(puzzle: Puzzle) -> Search[float]:
    """Return the expected work until the bed is full, in tiles laid. The puzzle must have an answer."""
    plot = puzzle.plot
    blocked = plot.blocked(puzzle.fixed)
    spots = [spot for tile in puzzle.given for spot in plot.spots[tile] if not spot.needs & blocked]
    root = yield from _explore(plot, blocked, list(puzzle.given), spots, {})
    return round(root.effort, 2)


def _tightest_choice(plot: Plot, blocked: int, tiles: list[int], spots: list[Spot]) -> list[Spot]:
    by_cell = ([spot for spot in spots if spot.covers & bit] for bit in sorted(plot.bit.values()) if not bit & blocked)
    by_tile = ([spot for spot in spots if spot.planting.tile == tile] for tile in tiles)
    return min((*by_cell, *by_tile), key=len)


def _explore(
    plot: Plot, blocked: int, tiles: list[int], spots: list[Spot], known: dict[tuple[int, ...], _Branch]
) -> Search[_Branch]:
    if not tiles:
        return _Branch(solvable=True)
    if (key := (blocked, *tiles)) in known:
        return known[key]
    yield
    options = _tightest_choice(plot, blocked, tiles, spots)
    right: list[float] = []
    wrong: list[float] = []
    for option in options:
        tile, after = option.planting.tile, blocked | option.blocks
        still_fitting = [spot for spot in spots if spot.planting.tile != tile and not spot.needs & after]
        branch = yield from _explore(plot, after, [other for other in tiles if other != tile], still_fitting, known)
        cost = 1 + TURNING_COST * bool(option.planting.pose) + branch.effort
        (right if branch.solvable else wrong).append(cost)
    # In random order, each wrong option comes before all k right ones once in k + 1 times.
    wasted = sum(wrong) / (len(right) + 1)
    known[key] = _Branch(bool(right), SEARCHING_COST * len(spots) + wasted + fmean(right or [0]))
    return known[key]
