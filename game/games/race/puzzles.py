"""The ladder of small puzzles, and the rung of it that suits each seat."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import log, prod, sqrt
from random import Random
from statistics import fmean, geometric_mean
from typing import NamedTuple

import msgspec

from ...match import Age, Seat
from ...rules import Search
from ...rules.garden.bed import COLOURS, Bed
from ...rules.garden.plot import Kit, Plot
from ...rules.garden.tile import TURNS, Tile
from ...rules.puzzles.cutting import colour_pieces, cut_bed
from ...rules.puzzles.difficulty import measure
from ...rules.puzzles.puzzle import Puzzle

TARGET = 30.0  # the seconds that a round should take everybody
_PER_POINT_OF_LEAD = 1.08  # whoever leads gets so much more to do
_TIMES_USED = 6
_CANDIDATES = 7
_MOST_CELLS_A_SIDE = 4


class Rung(NamedTuple):
    tiles: int
    cells: int
    work: float  # how long it takes, beside the first rung
    turning: bool = True
    bugs: bool = False


LADDER = (
    Rung(2, 5, 1.0, turning=False),
    Rung(2, 6, 1.2),
    Rung(3, 8, 1.8, turning=False),
    Rung(3, 9, 2.3),
    Rung(4, 11, 3.3),
    Rung(4, 13, 4.2, bugs=True),
    Rung(5, 14, 5.2, bugs=True),
    Rung(5, 16, 6.2, bugs=True),
)


class _Start(NamedTuple):
    pace: float  # a guess at the seconds for a unit of work, until there are times
    first: int  # the highest rung of a first round
    lowest: int  # being slow on purpose must not earn a puzzle that random presses solve


_STARTS = {Age.SMALL_CHILD: _Start(14, 0, 0), Age.CHILD: _Start(11, 3, 0), Age.GROWN_UP: _Start(4.5, 6, 4)}
BOTS_RUNG = 4


class SeatsPuzzle(msgspec.Struct, frozen=True):
    rung: int
    kit: Kit

    def plot(self) -> Plot:
        return self.kit.plot(bugs=True)


def _times(seat: Seat) -> Sequence[float]:
    return dict(seat.times).get("race", ())[-_TIMES_USED:]


def _pace(seat: Seat) -> float:
    return geometric_mean(_times(seat) or [_STARTS[seat.age].pace])


def _within_reach(seat: Seat) -> range:
    """One quick round may be luck, so the ladder is climbed a few rungs at a time."""
    start = _STARTS[seat.age]
    return range(start.lowest, min(len(LADDER), start.first + 1 + 2 * len(_times(seat))))


def rungs_for(seats: Sequence[Seat], scores: Sequence[int], round: int) -> list[int]:
    """Choose each seat's rung, so that all tend to finish together."""
    people = [seat for seat in seats if not seat.bot]
    if len(seats) == 1:  # the same ladder every time, so that best times can be compared
        return [min(len(LADDER) - 1, max(0, _STARTS[seats[0].age].first - 1 + round // 2))]
    slowest = max((_pace(seat) * LADDER[_within_reach(seat)[0]].work for seat in people), default=0)
    quickest = min((_pace(seat) * LADDER[_within_reach(seat)[-1]].work for seat in people), default=TARGET)
    target = sqrt(slowest * quickest) if slowest > quickest else min(max(TARGET, slowest), quickest)

    def rung(seat: Seat, score: int) -> int:
        work = target * _PER_POINT_OF_LEAD ** (score - fmean(scores)) / _pace(seat)
        return min(_within_reach(seat), key=lambda rung: abs(log(LADDER[rung].work / work)))

    return [BOTS_RUNG if seat.bot else rung(seat, score) for seat, score in zip(seats, scores, strict=True)]


def _soil(cells: int, dice: Random) -> Bed:
    """Make the smallest block that has so many cells, and nibble the rest off its corners."""
    sides = (
        (rows, columns) for rows in range(2, _MOST_CELLS_A_SIDE + 1) for columns in range(rows, _MOST_CELLS_A_SIDE + 1)
    )
    rows, columns = min((pair for pair in sides if prod(pair) >= cells), key=lambda pair: (prod(pair), pair[1]))
    corners = dice.sample([(0, 0), (0, columns - 1), (rows - 1, 0), (rows - 1, columns - 1)], rows * columns - cells)
    return Bed(rows, columns, frozenset(product(range(rows), range(columns))).difference(corners))


def grow(rung: int, dice: Random) -> Search[SeatsPuzzle]:
    """Return the middling one of a few puzzles, since one that is cut at random may be far too hard or too easy."""
    candidates = []
    for _ in range(_CANDIDATES):
        puzzle = yield from _cut(rung, dice)
        candidates.append(((yield from measure(Puzzle(puzzle.plot()))), puzzle))
    return sorted(candidates, key=lambda candidate: candidate[0])[_CANDIDATES // 2][1]


def _cut(rung: int, dice: Random) -> Search[SeatsPuzzle]:
    """Cut a bed into tiles, so it has an answer. Bugs lie only under flowers that they do not eat."""
    step = LADDER[rung]
    while not (pieces := cut_bed(bed := _soil(step.cells, dice), step.tiles, dice)):
        yield
    colours = colour_pieces(pieces, dice)
    infested = dice.sample(sorted(bed.soil), step.cells // 4 * step.bugs)
    bugs = tuple((cell, dice.choice(COLOURS.replace(colours[cell], ""))) for cell in infested)
    tiles = (Tile.of((cell, colours[cell]) for cell in piece) for piece in dice.sample(pieces, len(pieces)))
    written = tuple(tile.poses[dice.randrange(TURNS) * step.turning].write() for tile in tiles)
    return SeatsPuzzle(rung, Kit("/".join(replace(bed, bugs=bugs).write()), written))


def turned_round(puzzle: SeatsPuzzle, quarters: int) -> SeatsPuzzle:
    """Turn the bed with its tiles, and deal those in another order, so that a neighbour's bed is no help."""
    rows, tiles = puzzle.kit.bed.split("/"), puzzle.plot().tiles
    for _ in range(quarters % TURNS):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    turned = [tile.poses[quarters % TURNS].write() for tile in tiles]
    first = quarters % len(turned)
    return SeatsPuzzle(puzzle.rung, Kit("/".join(rows), (*turned[first:], *turned[:first])))
