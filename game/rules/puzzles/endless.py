"""Endless puzzles: cut a bed into tiles, and keep it if it can be reasoned out at the wanted difficulty."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from ..garden.bed import Bed
from ..garden.plot import Planting, Plot
from ..garden.tile import TURNS, Tile
from ..search import OutOfBudget, Search, within
from .cutting import colour_pieces, cut_bed
from .puzzle import Puzzle

RULES = ("plain", "neighbours", "bugs", "both")  # those of the box, which the first generator knows
BUTTERFLIES = "butterflies"
ALL_RULES = ("copy", *RULES, BUTTERFLIES, "shapes", "spare", "mirrors")


@dataclass(frozen=True)
class Grade:
    effort: tuple[float, float]
    tiles: int
    beds: tuple[str, ...]


# These are the first generator's. The campaign's efforts run from 2 to 149.
GRADES = {
    1: Grade((3, 10), 3, ("..../..../....", "#..#/..../..../#..#", "..../..../..../....", "...../...../#...#")),
    2: Grade(
        (10, 25),
        4,
        (
            "...../...../...../.....",
            "#...#/...../...../...../#...#",
            "...##/...../...../.....",
            "..#../...../...../#...#",
        ),
    ),
    3: Grade(
        (25, 60),
        5,
        (
            "....../....../....../......",
            "...../...../...../...../.....",
            "#....#/....../....../....../#....#",
            "...../...../..#../...../.....",
        ),
    ),
    4: Grade(
        (60, 160),
        6,
        (
            "....../....../....../....../......",
            "...#.../......./......./#.....#/##...##",
            "#.....#/......./......./......./#.....#",
        ),
    ),
    5: Grade(
        (170, 900),
        7,
        (
            "....../....../....../....../....../......",
            "......./......./......./......./.......",
            "#.....#/......./......./......./......./#.....#",
        ),
    ),
}


@dataclass(frozen=True)
class _ButterflyGrade:
    tier: int  # the reasoner's
    tiles: int
    beds: tuple[str, ...]


_BUTTERFLY_GRADES = {
    1: _ButterflyGrade(0, 4, ("..../..../..../....", "...../...../.....", "#...#/...../...../#...#")),
    2: _ButterflyGrade(1, 5, ("...../...../...../.....", "#...#/...../...../...../#...#")),
    3: _ButterflyGrade(1, 7, ("....../....../....../....../......", "#....#/....../....../....../....../#....#")),
    4: _ButterflyGrade(
        2, 8, ("....../....../....../....../....../......", "#.....#/......./......./......./......./#.....#")
    ),
    5: _ButterflyGrade(2, 10, ("......./......./......./......./......./......./.......",)),
}
SERIES = {f"{rule} {difficulty}": (rule, difficulty) for rule in ALL_RULES for difficulty in GRADES}
SLICES_PER_TRY = 1500
# In the box's rules a puzzle of difficulty 5 is often no more work than one of 4, so the hardest of a few is kept.
_HARDEST_OF = {"plain": 2, "neighbours": 3, "bugs": 3, "both": 3}  # plain ones take twice as long to find
_BUTTERFLY_COUNTS = range(2, 15)


def grow(rule: str, difficulty: int, dice: Random) -> Search[Puzzle]:
    """Grow a puzzle that has one answer and needs no guess."""
    from .growing import attempt  # only now: the title needs this module's tables, and nothing else

    if rule == BUTTERFLIES:
        return _first_success(lambda: _attempt_with_butterflies(_BUTTERFLY_GRADES[difficulty], dice))
    attempts = partial(_first_success, lambda: attempt(rule, difficulty, dice))
    return _hardest(attempts, _HARDEST_OF[rule]) if difficulty == max(GRADES) and rule in RULES else attempts()


def grow_by_effort(rule: str, difficulty: int, dice: Random) -> Search[Puzzle]:
    """Grow a puzzle with the first generator, which earlier days' puzzles come from. It may need a guess."""
    return _first_success(lambda: _attempt(rule, GRADES[difficulty], dice))


def _first_success(attempt: Callable[[], Search[Puzzle | None]]) -> Search[Puzzle]:
    while True:
        try:
            if puzzle := (yield from within(SLICES_PER_TRY, attempt())):
                return puzzle
        except OutOfBudget:
            pass
        yield


def _hardest(grow_one: Callable[[], Search[Puzzle]], count: int) -> Search[Puzzle]:
    from .difficulty import measure

    efforts = []
    for _ in range(count):
        puzzle = yield from grow_one()
        efforts.append(((yield from measure(puzzle)).effort, puzzle))
    return max(efforts, key=lambda pair: pair[0])[1]


def _attempt(rule: str, grade: Grade, dice: Random) -> Search[Puzzle | None]:
    from .difficulty import measure
    from .generator import Recipe, puzzle_around

    bed, count = Bed.read(dice.choice(grade.beds)), grade.tiles
    while not (pieces := cut_bed(bed, count, dice)):
        yield
    colours = colour_pieces(pieces, dice, alike_in=TURNS * (rule == "plain"))
    plot = Plot(bed, tuple(Tile.of((cell, colours[cell]) for cell in piece) for piece in pieces))
    answer = tuple(
        Planting(tile, 0, min(r for r, _ in piece), min(c for _, c in piece)) for tile, piece in enumerate(pieces)
    )
    recipe = Recipe(count, neighbours=rule in ("neighbours", "both"), bugs=rule in ("bugs", "both"))
    puzzle = yield from puzzle_around(plot, answer, recipe, dice)
    return puzzle if puzzle and grade.effort[0] <= (yield from measure(puzzle)).effort < grade.effort[1] else None


def _attempt_with_butterflies(grade: _ButterflyGrade, dice: Random) -> Search[Puzzle | None]:
    from .clues import with_clues

    bed = Bed.read(dice.choice(grade.beds))
    while not (pieces := cut_bed(bed, grade.tiles, dice)):
        yield
    colours = colour_pieces(pieces, dice)
    pieces.sort(key=lambda piece: (-len(piece), dice.random()))  # the tray's order must not tell where they go
    tiles = [Tile.of((cell, colours[cell]) for cell in piece).poses[dice.randrange(TURNS)] for piece in pieces]
    puzzle = yield from with_clues(Puzzle(Plot(bed, tuple(tiles))), colours, grade.tier, dice)
    return puzzle if puzzle and len(puzzle.plot.bed.picture) in _BUTTERFLY_COUNTS else None
