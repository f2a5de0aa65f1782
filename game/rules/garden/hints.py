"""Hints that start from the player's own position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ..search import OutOfBudget, Search, finish, within
from ._deductions import next_deduction
from ._explanations import explain_dead_end, explain_step, tightest_cell
from ._ways import Ground, Ways
from .bed import Cell
from .planting import lift, tiles_of
from .plot import Planting, Plot
from .reasoner import Reason
from .solver import Filling, find_filling

_SLICES_FOR_ONE_ANSWER = 100


@dataclass(frozen=True)
class PlantNext:
    """The bed can be completed, and this is the step that is easiest to see."""

    cell: Cell
    planting: Planting
    reason: Reason | None = None

    @property
    def tiles(self) -> tuple[int, ...]:
        return (self.planting.tile,)


@dataclass(frozen=True)
class TakeBack:
    """The bed cannot be completed until these tiles, as few as possible, come out."""

    tiles: tuple[int, ...]
    reason: Reason | None = None


Hint = PlantNext | TakeBack


def find_hint(
    plot: Plot, fixed: Sequence[Planting], placed: Sequence[Planting], given: Sequence[int]
) -> Search[Hint | None]:
    """Find the next hint. There is none if the bed is full, or if the puzzle has no answer."""
    ways = yield from Ways.of(plot, given)
    found = yield from _way_on(ways, fixed, placed, given)
    if found is None:
        return None
    out, filling = found
    ground = ways.ground((*fixed, *placed))
    if out:
        return TakeBack(out, (yield from explain_dead_end(ways, ground)))
    if not ground.bare:
        return None
    step = yield from next_deduction(ways, ground)
    if step is None:
        return _best_try(ways, ground, filling)
    reason, planting = (yield from explain_step(ways, ground, step)), ways.planting(ground, step.way)
    cell = tightest_cell(ways, ground, list(reason.cells or plot.flowers(planting)))
    return PlantNext(cell, planting, reason)


def _way_on(
    ways: Ways, fixed: Sequence[Planting], placed: Sequence[Planting], given: Sequence[int]
) -> Search[tuple[tuple[int, ...], Filling] | None]:
    """The fewest tiles to take out, newest first, and if there are none a way to fill the rest."""
    plot, ground = ways.plot, ways.ground(fixed)
    try:
        answers = yield from within(_SLICES_FOR_ONE_ANSWER, ways.answers(ground, 2))
    except OutOfBudget:
        if (yield from find_filling(plot, fixed, given, forgetful=True)) is None:
            return None
    else:
        if len(answers) < 2:
            return _compared(ways, answers[0], fixed, placed) if answers else None
    newest_first = tiles_of(placed)[::-1]
    for count in range(len(placed) + 1):
        for out in combinations(newest_first, count):
            planted = (*fixed, *lift(placed, *out))
            taken = tiles_of(planted)
            filling = yield from find_filling(
                plot, planted, [tile for tile in given if tile not in taken], forgetful=True
            )
            if filling is not None:
                return out, filling
            yield
    return None


def _compared(
    ways: Ways, answer: Sequence[int], fixed: Sequence[Planting], placed: Sequence[Planting]
) -> tuple[tuple[int, ...], Filling]:
    """With only one answer there is nothing to search: what differs from it must come out."""
    plot, missing, out = ways.plot, list(answer), []
    flowers = {way: plot.flowers(ways.spots[way].planting) for way in answer}
    for planting in reversed(placed):
        own = plot.flowers(planting)
        if same := [way for way in missing if flowers[way] == own]:
            missing.remove(same[0])
        else:
            out.append(planting.tile)
    ground, filling = ways.ground((*fixed, *placed)), []
    for way in () if out else missing:
        filling.append(ways.planting(ground, way))
        ground = ways.after(ground, way)
    return tuple(out), tuple(filling)


def _best_try(ways: Ways, ground: Ground, filling: Filling) -> PlantNext:
    plantings = {cell: planting for planting in filling for cell in ways.plot.flowers(planting)}
    cell = tightest_cell(ways, ground, list(plantings))
    return PlantNext(cell, plantings[cell], Reason("guess", (cell,)))


def plainest_step(plot: Plot, planted: Sequence[Planting], spare: Sequence[int], filling: Filling) -> PlantNext | None:
    """The filling's tile on the cell that can be covered in the fewest ways."""
    ways = finish(Ways.of(plot, spare))
    return replace(_best_try(ways, ways.ground(planted), filling), reason=None) if filling else None


def stars(hinted_tiles: int) -> int:
    return max(1, 3 - hinted_tiles)
