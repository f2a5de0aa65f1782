"""The rules for planting one tile, shared by the puzzles and all garden games."""

from collections.abc import Iterable, Iterator, Sequence

from .. import Move, Refusal
from .bed import beside
from .plot import Planting, Plot


def fault(plot: Plot, planted: Iterable[Planting], planting: Planting, *, touch: bool) -> Refusal | None:
    """Say why a tile may not be planted there, and at which cells. `touch` adds the games' touching rule."""
    if planting.tile not in range(len(plot.tiles)) or planting.pose not in plot.poses:
        return Refusal("no_such_tile")
    bed, lying, flowers = plot.bed, plot.flowers(*planted), plot.flowers(planting)
    clashes = [(cell, near) for cell in flowers for near in beside(cell) if lying.get(near) == flowers[cell]]
    touching = any(cell in bed.rim or not lying.keys().isdisjoint(beside(cell)) for cell in flowers)
    faults = {
        "outside": [cell for cell in flowers if cell not in bed.soil],
        "overlap": [cell for cell in flowers if cell in lying],
        "picture": [cell for cell, colour in flowers.items() if bed.wanted_at.get(cell, colour) != colour],
        "bug": [cell for cell, colour in flowers.items() if bed.bug_at.get(cell) == colour],
        "neighbour": [cell for pair in clashes for cell in pair] if bed.neighbours else [],
        "floating": list(flowers) if touch and not touching else [],
    }
    return next((Refusal(reason, tuple(cells), planting.tile) for reason, cells in faults.items() if cells), None)


def plant(plot: Plot, planted: tuple[Planting, ...], planting: Planting, *, touch: bool) -> tuple[Planting, ...]:
    if refusal := fault(plot, planted, planting, touch=touch):
        raise refusal
    return *planted, planting


def lawful(plot: Plot, plantings: Iterable[Planting], fixed: Sequence[Planting] = ()) -> tuple[Planting, ...]:
    """Return the plantings that break no rule. Of two that clash, the earlier stays."""
    kept: list[Planting] = []
    for planting in plantings:
        if not fault(plot, (*fixed, *kept), planting, touch=False):
            kept.append(planting)
    return tuple(kept)


def lift(planted: Iterable[Planting], *tiles: int) -> tuple[Planting, ...]:
    return tuple(planting for planting in planted if planting.tile not in tiles)


def tiles_of(planted: Iterable[Planting]) -> tuple[int, ...]:
    return tuple(planting.tile for planting in planted)


def plantings(
    plot: Plot, planted: Sequence[Planting], tiles: Iterable[int], *, touch: bool = True
) -> Iterator[Planting]:
    """List where these tiles may be planted."""
    blocked = plot.blocked(planted)
    spots = (spot for tile in tiles for spot in plot.spots[tile] if not spot.needs & blocked)
    return (spot.planting for spot in spots if not touch or spot.covers & plot.rim or spot.around & blocked)


class Put(Move, frozen=True):
    """Plant one tile. Where tiles may be moved, it can come from another place in the bed."""

    planting: Planting


class TakeOut(Move, frozen=True):
    """Take tiles out of the bed."""

    tiles: tuple[int, ...]


class Take(Move, frozen=True):
    """Take a supply tile into one's hand."""

    tile: int


class Swap(Move, frozen=True):
    out: tuple[int, ...]
    plantings: tuple[Planting, ...]


class GiveUp(Move, frozen=True):
    pass
