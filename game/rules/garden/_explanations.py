"""Choosing what to show of a deduction or a dead end."""

from dataclasses import replace

from ..search import Search
from ._deductions import Deduction, forced_to_dead_end, is_dead_end
from ._ways import Ground, Ways, members
from .bed import Cell, beside, regions
from .reasoner import Reason

_TRIALS_COMPARED = 8


def tightest_cell(ways: Ways, ground: Ground, cells: list[Cell]) -> Cell:
    """Return the cell that can be covered in the fewest ways, and of those the one most like a corner."""

    def tightness(cell: Cell) -> tuple[int, int]:
        open_sides = ways.plot.mask(beside(cell)) & ground.bare
        return (ways.covering[cell] & ground.ways).bit_count(), open_sides.bit_count()

    return min(cells, key=tightness)


def explain_step(ways: Ways, ground: Ground, step: Deduction) -> Search[Reason]:
    cell, tile = step.choice.cell, step.choice.tile
    if step.tier == 0:
        if cell is None:
            return Reason("only_place", tile=tile)
        flowers = ways.plot.flowers(ways.spots[step.way].planting)
        return Reason("only_tile", (tightest_cell(ways, ground, list(flowers)),))
    trials = []
    for way in members(step.choice.ways ^ 1 << step.way):
        if ways.is_tired():
            yield
        after = ways.after(ground, way)
        # Beside a way that fails late, one that fails at once tempts nobody.
        if step.tier == 1 or not is_dead_end(ways, after):
            trials.append(replace((yield from explain_dead_end(ways, after)), trial=ways.planting(ground, way)))
        if len(trials) == _TRIALS_COMPARED:
            break
    # A short story is the easiest to follow, and a small hole the easiest to see.
    shown = min(trials, key=lambda trial: (len(trial.forced), not trial.stuck_cells, len(trial.stuck_cells)))
    return replace(shown, kind="gap" if step.tier == 1 else "forces", cells=(cell,) if cell else (), tile=tile)


def explain_dead_end(ways: Ways, ground: Ground) -> Search[Reason]:
    chain = yield from forced_to_dead_end(ways, ground)
    if chain is None:
        return Reason("dead_unknown")
    for idle in chain[::-1]:  # leave out the forced plantings that play no part
        if idle in chain:
            shorter = yield from forced_to_dead_end(ways, ground, sum(1 << way for way in chain if way != idle))
            chain = chain if shorter is None else shorter
    forced = []
    for way in chain:
        forced.append(ways.planting(ground, way))
        ground = ways.after(ground, way)
    stuck = [choice for choice in ways.choices(ground) if not choice.ways]
    if holes := regions(choice.cell for choice in stuck if choice.cell):
        largest = max(holes, key=len)
        reason = Reason("dead_gap", stuck_cells=tuple(sorted(largest)))
    else:
        reason = Reason("dead_tile", stuck_tile=stuck[0].tile)
    return replace(reason, kind="dead_forces", forced=tuple(forced)) if forced else reason
