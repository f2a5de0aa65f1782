"""Laying butterflies and bugs until a puzzle can be reasoned out, and no more of them than that."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from .. import Search
from ..garden.bed import COLOURS, Cell
from ..garden.ways import Ground, Ways
from .deductions import deduce
from .puzzle import Puzzle

_CLUES_COMPARED = 6
_WORK_PER_SLICE = 800  # a player who waits for a new puzzle is given many slices a frame


class _Clue(NamedTuple):
    cell: Cell
    colour: str
    is_bug: bool
    rules_out: int


def with_clues(
    puzzle: Puzzle, answer: Mapping[Cell, str], tier: int, dice: Random, bugs: float = 0
) -> Search[Puzzle | None]:
    """Add clues to a puzzle that has none, so that it needs exactly this tier. Return None if that fails.

    Without any one of them it would need a higher tier or a guess. `bugs` is the chance that a clue is a bug.
    """
    ways = yield from Ways.of(puzzle.plot, puzzle.given, _WORK_PER_SLICE)
    start = ways.ground(puzzle.fixed)
    possible = [clue for cell in sorted(answer) for clue in _true_clues(ways, cell, answer[cell])]
    possible = [clue for clue in possible if bugs or not clue.is_bug]
    clues: list[_Clue] = []
    ground, _ = yield from deduce(ways, start, tier)
    while ground.bare:
        taken = {clue.cell for clue in clues}
        free = [clue for clue in possible if clue.cell not in taken]
        if not (clue := _strong_one(free, ground, dice.random() < bugs, dice)):
            return None
        clues.append(clue)
        yield
        ground, _ = yield from deduce(ways, _under(ground, clues), tier)
    for clue in clues[:-1]:  # the last was needed even with all the others
        others = [other for other in clues if other != clue]
        ground, _ = yield from deduce(ways, _under(start, others), tier)
        clues = clues if ground.bare else others
    if tier and not (yield from deduce(ways, _under(start, clues), tier - 1))[0].bare:
        return None
    return puzzle.with_bed(
        bugs=tuple(sorted((clue.cell, clue.colour) for clue in clues if clue.is_bug)),
        picture=tuple(sorted((clue.cell, clue.colour) for clue in clues if not clue.is_bug)),
    )


def _true_clues(ways: Ways, cell: Cell, right: str) -> list[_Clue]:
    bugs = [_Clue(cell, colour, True, ways.giving[cell, colour]) for colour in COLOURS if colour != right]
    return [_Clue(cell, right, False, ways.covering[cell] ^ ways.giving[cell, right]), *bugs]


def _strong_one(clues: Sequence[_Clue], ground: Ground, is_bug: bool, dice: Random) -> _Clue | None:
    """Pick the strongest of a few clues, since the strongest of all would always lie in the middle of the bed."""
    telling = [clue for clue in clues if clue.rules_out & ground.ways]
    telling = [clue for clue in telling if clue.is_bug == is_bug] or telling
    few = dice.sample(telling, min(_CLUES_COMPARED, len(telling)))
    return max(few, key=lambda clue: (clue.rules_out & ground.ways).bit_count(), default=None)


def _under(ground: Ground, clues: Sequence[_Clue]) -> Ground:
    ways = ground.ways
    for clue in clues:
        ways &= ~clue.rules_out
    return ground._replace(ways=ways)
