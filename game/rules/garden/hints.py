"""Hints that start from the player's own position."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from ..search import OutOfBudget, Search, finish, within
from ._explanations import Explainer, tightest_cell
from ._ways import Ways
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
    explainer = Explainer(ways, (*fixed, *placed))
    if out:
        return TakeBack(out, (yield from explainer.dead_end()))
    if not explainer.ground.bare:
        return None
    reason, planting = yield from explainer.next_step()
    planting = planting or (yield from _that_works(ways, (*fixed, *placed), given, reason, filling))
    cell = tightest_cell(ways, explainer.ground, reason.cells or plot.flowers(planting))
    return PlantNext(cell, planting, reason)


def _that_works(
    ways: Ways, planted: Sequence[Planting], given: Sequence[int], guess: Reason, filling: Filling
) -> Search[Planting]:
    """Return a case of a guess that leads to an answer."""
    plot, trials = ways.plot, [case.trial for case in guess.cases if case.kind == "open" and case.trial]
    known = [plot.flowers(planting) for planting in filling]
    if trial := next((trial for trial in trials if plot.flowers(trial) in known), None):
        return trial
    for trial in trials[:-1]:  # the known answer is one of those that a turn of the bed stands for
        left = [tile for tile in given if tile not in tiles_of((*planted, trial))]
        if (yield from find_filling(plot, (*planted, trial), left, forgetful=True)) is not None:
            return trial
    return trials[-1]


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


def plainest_step(plot: Plot, planted: Sequence[Planting], spare: Sequence[int], filling: Filling) -> PlantNext | None:
    """The filling's tile on the cell that can be covered in the fewest ways."""
    if not filling:
        return None
    ways = finish(Ways.of(plot, spare))
    plantings = {cell: planting for planting in filling for cell in plot.flowers(planting)}
    cell = tightest_cell(ways, ways.ground(planted), plantings)
    return PlantNext(cell, plantings[cell])


def stars(hinted_tiles: int) -> int:
    return max(1, 3 - hinted_tiles)
