"""Named deductions, in tiers: what can be shown of them, and which tier a puzzle needs."""

from dataclasses import dataclass

from .. import Search
from ..garden.bed import Cell
from ..garden.plot import Planting
from ..garden.ways import Ways
from .deductions import deduce
from .puzzle import Puzzle


@dataclass(frozen=True)
class Reason:
    """Why a step is right, or why a position is lost.

    A step is about either `cells` or `tile`. A dead end is about `stuck_cells`, which cannot be filled, or about
    `stuck_tile`, which is needed and has no place. The kinds are:

    only_tile     Only one tile, one way, covers `cells` (tier 0).
    only_place    `tile` has one place (tier 0).
    gap           Every other way is a dead end. They are the `cases`, and `trial` is the plainest of them.
    forces        The same, but even `trial` shows it only after the plantings in `forced`.
    guess         Nothing can be deduced. The `cases` are all the ways of the choice that has fewest.
    open          This case of a guess, `trial`, is worth a try.
    dead_gap      `stuck_cells` cannot be filled.
    dead_tile     `stuck_tile` has no place.
    dead_forces   One of those two holds after the plantings in `forced`.
    dead_unknown  The dead end does not show at once, but each of the `cases` for `cells` or `tile` is one.
    dead_later    This case fails however it goes on, and `forced` is only one example.

    The `idea` of a step is how a person would come upon it:

    corner, spot  The cell has few ways. A corner is closed on two sides or more.
    wish          The cell needs `colour`, for a butterfly or for the picture.
    pocket        The tile fills the closed-off `pocket` by itself.
    awkward       The tile has few places.
    colour        The tile's flowers of `colour` rule out at least half of its places, by the `blamed` cells.
    turn          The bed looks the same turned round, so places that are turns of each other count as one.
    try           It is a guess.

    The `cause` of a dead end is the rule that makes it one:

    next_door     A butterfly needs `colour`, and the `blamed` cell beside it has that colour.
    no_colour     A butterfly needs `colour`, and no tile that is left has it.
    small         The pocket is smaller than any tile that is left.
    pocket        No tiles that are left add up to the pocket's size.
    shape         No shape fits, whatever its colours.
    rules         Whatever fits by shape breaks one of the `rules`, at one of the `blamed` cells. For example,
                  a flower of `colour` breaks the first rule at the first cell.
    """

    kind: str
    cells: tuple[Cell, ...] = ()
    tile: int | None = None
    trial: Planting | None = None
    forced: tuple[Planting, ...] = ()
    stuck_cells: tuple[Cell, ...] = ()
    stuck_tile: int | None = None
    cases: tuple["Reason", ...] = ()
    idea: str = ""
    pocket: tuple[Cell, ...] = ()
    cause: str = ""
    colour: str = ""
    rules: tuple[str, ...] = ()
    blamed: tuple[Cell, ...] = ()


def tier_of(puzzle: Puzzle) -> Search[int | None]:
    """Return the highest tier that the puzzle needs, or None for a guess, as with several answers or none."""
    ways = yield from Ways.of(puzzle.plot, puzzle.given)
    ground, tiers = yield from deduce(ways, ways.ground(puzzle.fixed))
    return None if ground.bare else max(tiers, default=0)
