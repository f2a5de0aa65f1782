"""Named deductions, in tiers: what can be shown of them, and which tier a puzzle needs."""

from dataclasses import dataclass

from ..search import Search
from ._deductions import deduce
from ._ways import Ways
from .bed import Cell
from .plot import Planting
from .puzzle import Puzzle


@dataclass(frozen=True)
class Reason:
    """Why a step is right, or why a position is lost.

    A step is about either `cells` or `tile`, and a dead end is either `stuck_cells` or `stuck_tile`.

    only_tile     Only one tile, one way, covers `cells` (tier 0).
    only_place    `tile` has one place (tier 0).
    gap           Every other way, such as `trial`, leaves cells that nothing covers, or a tile with no place (tier 1).
    forces        The same, but `trial` shows it only after the plantings in `forced` (tier 2).
    guess         Nothing can be deduced, and `cells` is a good place for a try.
    dead_gap      Nothing covers `stuck_cells`.
    dead_tile     `stuck_tile` is needed, and has no place.
    dead_forces   One of those two, after the plantings in `forced`.
    dead_unknown  There is no answer from here, and no short way to show it.
    """

    kind: str
    cells: tuple[Cell, ...] = ()
    tile: int | None = None
    trial: Planting | None = None
    forced: tuple[Planting, ...] = ()
    stuck_cells: tuple[Cell, ...] = ()
    stuck_tile: int | None = None


def tier_of(puzzle: Puzzle) -> Search[int | None]:
    """The highest tier that the puzzle needs. None if it needs a guess, as it does with several answers or none."""
    ways = yield from Ways.of(puzzle.plot, puzzle.given)
    ground, tiers = yield from deduce(ways, ways.ground(puzzle.fixed))
    return None if ground.bare else max(tiers, default=0)
