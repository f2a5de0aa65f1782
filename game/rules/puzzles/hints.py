"""Hints that start from the player's own position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from .. import OutOfBudget, Search, T, first_of, within
from ..garden.bed import Cell
from ..garden.planting import lift, tiles_of
from ..garden.plot import Planting, Plot
from ..garden.solver import Filling, find_filling
from ..garden.ways import Ways, members
from .deductions import forced_to_dead_end
from .explanations import Explainer, tightest_cell
from .reasoner import Reason

PATIENCE = 1200  # slices; with the work before and after them, a hint comes in under three seconds
_SLICES_FOR_ONE_ANSWER = 100
_SLICES_FOR_A_REASON = 400


@dataclass(frozen=True)
class PlantNext:
    """The bed can be completed, and this is the step that is easiest to see."""

    cell: Cell
    planting: Planting
    reason: Reason | None = None
    answer: Filling = ()  # one that has this step, without the fixed tiles

    @property
    def tiles(self) -> tuple[int, ...]:
        return (self.planting.tile,)


@dataclass(frozen=True)
class TakeBack:
    """The bed cannot be completed until these tiles, as few as possible, come out."""

    tiles: tuple[int, ...]
    reason: Reason | None = None
    unsure: bool = False  # the search ran out of time, so they are only worth a try


Hint = PlantNext | TakeBack


def find_hint(
    plot: Plot,
    fixed: Sequence[Planting],
    placed: Sequence[Planting],
    given: Sequence[int],
    known: Filling = (),
    patience: int = PATIENCE,
) -> Search[Hint | None]:
    """Find the next hint. There is none if the bed is full, or if the puzzle has no answer.

    `known` is the answer of an earlier hint. After `patience` slices the hint is an unsure one, and in an empty
    bed, which has no tile to take back, OutOfBudget is raised.
    """
    ways = yield from Ways.of(plot, given)
    try:
        found = yield from within(patience, _way_on(ways, fixed, placed, given, known))
    except OutOfBudget:
        if not placed:
            raise
        return (yield from _worth_a_try(ways, fixed, placed, known))
    if found is None:
        return None
    (out, filling), planted = found, (*fixed, *placed)
    explainer = Explainer(ways, planted)
    if out:
        return TakeBack(out, (yield from _if_quick(explainer.dead_end())))
    if not explainer.ground.bare:
        return None
    step = yield from _if_quick(_explained_step(ways, explainer, planted, given, filling))
    step = step or _plainest(ways, planted, filling)
    return replace(step, answer=(*placed, *step.answer))


def _if_quick(search: Search[T]) -> Search[T | None]:
    try:
        return (yield from within(_SLICES_FOR_A_REASON, search))
    except OutOfBudget:
        return None


def _explained_step(
    ways: Ways, explainer: Explainer, planted: Sequence[Planting], given: Sequence[int], filling: Filling
) -> Search[PlantNext | None]:
    plot = ways.plot
    reason, deduced = yield from explainer.next_step()
    trials = [deduced] if deduced else [case.trial for case in reason.cases if case.kind == "open" and case.trial]
    # The filling may have none of them, if it is one of the answers that a turn of the bed stands for.
    for trial in sorted(trials, key=lambda trial: bool(_strays(plot, [trial], filling))):
        answer = filling
        if _strays(plot, [trial], filling):
            if (rest := (yield from _rest(ways, (*planted, trial), given))) is None:
                continue
            answer = trial, *rest
        cell = tightest_cell(ways, explainer.ground, reason.cells or plot.flowers(trial))
        return PlantNext(cell, trial, reason, answer)
    return None


def _strays(plot: Plot, placed: Sequence[Planting], answer: Filling) -> tuple[int, ...]:
    """Return the tiles that do not lie as one of the answer's does, newest first."""
    right = [plot.flowers(planting) for planting in answer]
    return tiles_of(planting for planting in reversed(placed) if plot.flowers(planting) not in right)


def _rest(ways: Ways, planted: Sequence[Planting], given: Sequence[int]) -> Search[Filling | None]:
    """Fill the rest of the bed. Each of the two solvers is stuck on some beds that the other does at once."""

    def tightest_first() -> Search[Filling | None]:
        answers = yield from ways.answers(ways.ground(planted), 1)
        return _left_of(ways, planted, [ways.spots[way].planting for way in answers[0]]) if answers else None

    left = [tile for tile in given if tile not in tiles_of(planted)]
    in_order = partial(find_filling, ways.plot, planted, left, forgetful=True)
    try:
        return (yield from within(PATIENCE, first_of(in_order(), tightest_first())))
    except OutOfBudget:  # what `ways` remembers of a longer search would cost frames to collect
        return (yield from in_order())


def _worth_a_try(ways: Ways, fixed: Sequence[Planting], placed: Sequence[Planting], known: Filling) -> Search[TakeBack]:
    """Take back what strays from a known answer, or else the newest tile without which no dead end shows."""
    reason = yield from _if_quick(Explainer(ways, (*fixed, *placed)).plain_dead_end())
    if known:
        return TakeBack(_strays(ways.plot, placed, known), reason, unsure=True)
    for tile in tiles_of(placed)[::-1] if reason else ():
        if (yield from forced_to_dead_end(ways, ways.ground((*fixed, *lift(placed, tile))), pockets=True)) is None:
            return TakeBack((tile,), reason, unsure=True)
    return TakeBack((placed[-1].tile,), reason, unsure=True)


def _way_on(
    ways: Ways, fixed: Sequence[Planting], placed: Sequence[Planting], given: Sequence[int], known: Filling
) -> Search[tuple[tuple[int, ...], Filling] | None]:
    """Return the fewest tiles to take out, newest first, and if there are none a way to fill the rest."""
    plot = ways.plot
    if known and not _strays(plot, placed, known):
        return (), _left_of(ways, (*fixed, *placed), known)
    try:
        answers = yield from within(_SLICES_FOR_ONE_ANSWER, ways.answers(ways.ground(fixed), 2))
    except OutOfBudget:
        pass
    else:
        if not answers:
            return None
        if len(answers) == 1:  # there is nothing to search: what differs from it must come out
            answer = tuple(ways.spots[way].planting for way in answers[0])
            out = _strays(plot, placed, answer)
            return out, () if out else _left_of(ways, (*fixed, *placed), answer)
    newest_first = tiles_of(placed)[::-1]
    for count in range(len(placed) + 1):
        for out in combinations(newest_first, count):
            if (filling := (yield from _rest(ways, (*fixed, *lift(placed, *out)), given))) is not None:
                return out, filling
            yield
    return None


def _left_of(ways: Ways, planted: Sequence[Planting], answer: Sequence[Planting]) -> Filling:
    """Return the rest of an answer, made of those identical tiles that are still in the tray."""
    plot, (_, bare, stock), rest = ways.plot, ways.ground(planted), []
    for planting in answer:
        if plot.spot(planting).covers & bare:
            tile = next(members(stock & plot.twins[planting.tile]))
            stock ^= 1 << tile
            rest.append(plot.as_tile(planting, tile))
    return tuple(rest)


def _plainest(ways: Ways, planted: Sequence[Planting], filling: Filling) -> PlantNext:
    plantings = {cell: planting for planting in filling for cell in ways.plot.flowers(planting)}
    cell = tightest_cell(ways, ways.ground(planted), plantings)
    return PlantNext(cell, plantings[cell], answer=filling)
