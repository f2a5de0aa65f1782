"""Names the rule that makes a position a dead end, and the cells to blame."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from .. import Search
from ..garden.bed import Cell, beside, regions
from ..garden.solver import reachable_sizes
from ..garden.ways import Ground, Ways, members
from .reasoner import Reason

_RULES = "bugs", "butterflies", "copy", "neighbours"
_PLAINEST_FIRST = "next_door", "small", "no_colour", "pocket", "shape", "rules"
_EASY_TO_COUNT = 8  # cells in a pocket
_CELLS_COMPARED = 4


class Breach(NamedTuple):
    """A flower of this colour breaks this rule, because of what is on this cell."""

    rule: str
    cell: Cell
    colour: str


def why_stuck(ways: Ways, ground: Ground, lying: Mapping[Cell, str]) -> Search[Reason]:
    """Return the plainest cause of a dead end that shows at once. `lying` are the flowers in the bed."""
    bed, stuck = ways.plot.bed, [choice for choice in ways.choices(ground) if not choice.ways]
    cells = [choice.cell for choice in stuck if choice.cell]
    found = [*_pockets(ways, ground, lying), *_unmet_wishes(ways, ground, lying, cells)]
    if not found or _how_hard(min(found, key=_how_hard))[0]:
        cells.sort(key=lambda cell: (cell not in bed.wanted_at, ways.open_sides(ground, cell)))
        for cell in cells[:_CELLS_COMPARED]:
            breaches = yield from breaches_of(ways, lying, members(ground.stock), [cell])
            found.append(_blamed("dead_gap", breaches, stuck_cells=(cell,)))
        for tile in [choice.tile for choice in stuck if choice.tile is not None][:1]:
            breaches = yield from breaches_of(ways, lying, [tile])
            found.append(_blamed("dead_tile", breaches, stuck_tile=tile))
    return min(found, key=_how_hard)


def _how_hard(reason: Reason) -> tuple[int, ...]:
    size = len(reason.stuck_cells)
    return size > _EASY_TO_COUNT, _PLAINEST_FIRST.index(reason.cause), len(reason.rules), len(reason.blamed), size


def _pockets(ways: Ways, ground: Ground, lying: Mapping[Cell, str]) -> Iterator[Reason]:
    sizes = reachable_sizes(ways.plot, members(ground.stock))
    ways.spend(8 * ground.bare.bit_count())
    for pocket in regions(ways.plot.bed.soil.difference(lying)):
        if not sizes >> len(pocket) & 1:
            cause = "small" if sizes % (1 << len(pocket)) == 1 and ground.stock else "pocket"
            yield Reason("dead_gap", stuck_cells=tuple(sorted(pocket)), cause=cause)


def _unmet_wishes(ways: Ways, ground: Ground, lying: Mapping[Cell, str], cells: Iterable[Cell]) -> Iterator[Reason]:
    """Find the butterflies whose colour is next door already, or is on no tile that is left."""
    plot = ways.plot
    left = {colour for tile in members(ground.stock) for _, colour in plot.tiles[tile].flowers}
    for cell in cells:
        if colour := plot.bed.butterfly_at.get(cell):
            next_door = tuple(near for near in beside(cell) if plot.bed.neighbours and lying.get(near) == colour)
            if next_door or colour not in left:
                cause = "next_door" if next_door else "no_colour"
                yield Reason("dead_gap", stuck_cells=(cell,), cause=cause, colour=colour, blamed=next_door)


def breaches_of(
    ways: Ways, lying: Mapping[Cell, str], tiles: Iterable[int], cells: Sequence[Cell] = ()
) -> Search[list[list[Breach]]]:
    """For each way in which these tiles fit by shape alone, list what it breaks. Given a cell, they must cover it."""
    plot, found = ways.plot, []
    bare = plot.bed.soil.difference(lying)
    for tile in tiles:
        for shape in dict.fromkeys(plot.tiles[tile].poses[pose] for pose in plot.poses):
            anchors = shape.flowers if cells else shape.flowers[:1]
            corners = [(row - r, column - c) for row, column in cells or sorted(bare) for (r, c), _ in anchors]
            for top, left in corners:
                if all((top + r, left + c) in bare for (r, c), _ in shape.flowers):
                    flowers = (((top + r, left + c), colour) for (r, c), colour in shape.flowers)
                    found.append([breach for flower in flowers for breach in _breaches(ways, lying, *flower)])
                    ways.spend(8 * shape.value)
            ways.spend(5 * len(corners))
            if ways.is_tired():
                yield
    return found


def _breaches(ways: Ways, lying: Mapping[Cell, str], cell: Cell, colour: str) -> Iterator[Breach]:
    bed = ways.plot.bed
    if bed.bug_at.get(cell) == colour:
        yield Breach("bugs", cell, colour)
    if bed.wanted_at.get(cell, colour) != colour:
        yield Breach("butterflies" if bed.butterfly_at else "copy", cell, colour)
    if bed.neighbours:
        yield from (Breach("neighbours", near, colour) for near in beside(cell) if lying.get(near) == colour)


def fewest_to_blame(breaches: Sequence[Sequence[Breach]]) -> tuple[tuple[str, ...], tuple[Cell, ...]]:
    """Return the fewest rules that forbid all these ways, and a few cells that are enough to show it."""
    broken = {frozenset(breach.rule for breach in way) for way in breaches}
    choices = (rules for count in range(len(_RULES) + 1) for rules in combinations(_RULES, count))
    rules = next(rules for rules in choices if all(way.intersection(rules) for way in broken))
    unexplained, blamed = [[breach.cell for breach in way if breach.rule in rules] for way in breaches], []
    while unexplained:
        blamed.append(Counter(cell for way in unexplained for cell in way).most_common(1)[0][0])
        unexplained = [way for way in unexplained if blamed[-1] not in way]
    return rules, tuple(blamed)


def _blamed(
    kind: str, breaches: Sequence[Sequence[Breach]], stuck_cells: tuple[Cell, ...] = (), stuck_tile: int | None = None
) -> Reason:
    rules, blamed = fewest_to_blame(breaches)
    cause = "rules" if rules else "shape"
    first = next((one for way in breaches for one in way if one.rule in rules and one.cell == blamed[0]), None)
    reason = Reason(kind, stuck_cells=stuck_cells, stuck_tile=stuck_tile, cause=cause, blamed=blamed)
    if not first:
        return reason
    return replace(reason, rules=tuple(sorted(rules, key=first.rule.__ne__)), colour=first.colour)
