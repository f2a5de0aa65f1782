"""Quick Gardener's three calls, and exact verdicts on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate
from operator import or_

from ...rules import Move, Search
from ...rules.garden.bed import Cell, regions
from ...rules.garden.plot import Planting, Plot
from ...rules.garden.solver import Filling, find_filling, reachable_sizes
from ...rules.garden.swaps import Room


class Claim(StrEnum):
    READY = auto()
    READY_WITH = auto()
    IMPOSSIBLE = auto()


class Call(Move, frozen=True):
    claim: Claim
    value: int = 0  # of the supply tile, for Ready with N

    @property
    def text(self) -> str:
        """The key of its words."""
        return f"call.{self.claim}_{self.value}" if self.value else f"call.{self.claim}"


@dataclass(frozen=True)
class Verdict:
    call: Call
    right: bool
    filling: Filling = ()  # the evidence that the bed can be filled,
    gap: frozenset[Cell] = frozenset()  # or that it cannot


def judge(
    plot: Plot, planted: Sequence[Planting], side: Sequence[int], supply: Sequence[int], call: Call
) -> Search[Verdict]:
    tiles = [*side, *supply] if call.claim is Claim.IMPOSSIBLE else side
    if call.claim is Claim.READY_WITH:
        extras = [tile for tile in supply if plot.value(tile) == call.value]
        filling = yield from _filling_with_one(plot, planted, side, extras)
        tiles = [*side, *extras]
    else:
        filling = yield from find_filling(plot, planted, tiles)
    right = (filling is None) == (call.claim is Claim.IMPOSSIBLE)
    return Verdict(call, right, filling or (), frozenset() if filling else _gap(plot, planted, tiles))


def _filling_with_one(
    plot: Plot, planted: Sequence[Planting], side: Sequence[int], extras: Sequence[int]
) -> Search[Filling | None]:
    room, sizes = Room(plot, planted), reachable_sizes(plot, side)
    for tile in extras:
        if room.bare >= plot.value(tile) and sizes >> (room.bare - plot.value(tile)) & 1:
            for spot in room.spots(tile):
                if (rest := (yield from find_filling(plot, [*planted, spot.planting], side))) is not None:
                    return spot.planting, *rest
                yield
    return None


def _gap(plot: Plot, planted: Sequence[Planting], tiles: Sequence[int]) -> frozenset[Cell]:
    """The smallest gap that these tiles cannot fill even by itself; or else as few of the smallest as fail together."""
    bare, room = plot.bare(planted), Room(plot, planted)
    spots = [(1 << tile, spot) for tile in tiles for spot in room.spots(tile)]

    def can_fill(cells: int, blocked: int, used: int) -> bool:
        fitting = ((bit, s) for bit, s in spots if s.covers & cells & -cells and not (bit & used or s.needs & blocked))
        return not cells or any(can_fill(cells & ~s.covers, blocked | s.blocks, used | bit) for bit, s in fitting)

    # The largest gap is not worth a search: if the others can be filled, the answer is all of them.
    smaller = sorted(regions(bare), key=len)[:-1]
    together = list(accumulate(smaller, or_))[1:]
    return next((gap for gap in smaller + together if not can_fill(plot.mask(gap), 0, 0)), bare)
