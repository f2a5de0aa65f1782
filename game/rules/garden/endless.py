"""Endless puzzles: cut a bed into tiles, and keep the result if it has one answer and the wanted difficulty."""

from dataclasses import dataclass
from random import Random

from ..search import OutOfBudget, Search, within
from .bed import COLOURS, Bed, Cell, beside, regions
from .plot import Planting, Plot
from .puzzle import Puzzle
from .tile import TURNS, Tile

RULES = ("plain", "neighbours", "bugs", "both")
BUTTERFLIES = "butterflies"  # not among RULES, since the daily puzzle goes round those


@dataclass(frozen=True)
class Grade:
    effort: tuple[float, float]
    tiles: int
    beds: tuple[str, ...]


# The campaign's efforts run from 2 to 149.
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
SERIES = {f"{rule} {difficulty}": (rule, difficulty) for rule in (*RULES, BUTTERFLIES) for difficulty in GRADES}
LARGEST_TILE, LONGEST_SIDE = 6, 4
SLICES_PER_TRY = 1500
_BUTTERFLY_COUNTS = range(2, 15)


def grow(rule: str, difficulty: int, dice: Random) -> Search[Puzzle]:
    while True:
        if rule == BUTTERFLIES:
            attempt = _attempt_with_butterflies(_BUTTERFLY_GRADES[difficulty], dice)
        else:
            attempt = _attempt(rule, GRADES[difficulty], dice)
        try:
            if puzzle := (yield from within(SLICES_PER_TRY, attempt)):
                return puzzle
        except OutOfBudget:
            pass
        yield


def _attempt(rule: str, grade: Grade, dice: Random) -> Search[Puzzle | None]:
    from .difficulty import measure  # only now: the title needs this module's tables, and nothing else
    from .generator import Recipe, puzzle_around

    bed, count = Bed.read(dice.choice(grade.beds)), grade.tiles
    while not (pieces := _cut(bed, count, dice)):
        yield
    colours = _colour(pieces, dice, plain=rule == "plain")
    plot = Plot(bed, tuple(Tile.of((cell, colours[cell]) for cell in piece) for piece in pieces))
    answer = tuple(
        Planting(tile, 0, min(r for r, _ in piece), min(c for _, c in piece)) for tile, piece in enumerate(pieces)
    )
    recipe = Recipe(count, neighbours=rule in ("neighbours", "both"), bugs=rule in ("bugs", "both"))
    puzzle = yield from puzzle_around(plot, answer, recipe, dice)
    return puzzle if puzzle and grade.effort[0] <= (yield from measure(puzzle)).effort < grade.effort[1] else None


def _attempt_with_butterflies(grade: _ButterflyGrade, dice: Random) -> Search[Puzzle | None]:
    from ._clues import with_clues

    bed = Bed.read(dice.choice(grade.beds))
    while not (pieces := _cut(bed, grade.tiles, dice)):
        yield
    colours = _colour(pieces, dice, plain=False)
    pieces.sort(key=lambda piece: (-len(piece), dice.random()))  # the tray's order must not tell where they go
    tiles = [Tile.of((cell, colours[cell]) for cell in piece).poses[dice.randrange(TURNS)] for piece in pieces]
    puzzle = yield from with_clues(Puzzle(Plot(bed, tuple(tiles))), colours, grade.tier, dice)
    return puzzle if puzzle and len(puzzle.plot.bed.picture) in _BUTTERFLY_COUNTS else None


def _cut(bed: Bed, count: int, dice: Random) -> list[list[Cell]] | None:
    """Cut the soil into `count` pieces, each grown from its tightest corner. Return None if the rest is awkward."""
    sizes = [len(bed.soil) // count + (index < len(bed.soil) % count) for index in range(count)]
    for _ in range(count // 2):
        more, less = dice.sample(range(count), 2)
        if sizes[more] < LARGEST_TILE and sizes[less] > 2:
            sizes[more], sizes[less] = sizes[more] + 1, sizes[less] - 1
    dice.shuffle(sizes)
    bare, pieces = set(bed.soil), []
    for size in sizes:
        piece = [min(bare, key=lambda cell: (len(bare.intersection(beside(cell))), cell))]
        bare.remove(piece[0])
        while len(piece) < size:
            edge = sorted(bare.intersection(near for cell in piece for near in beside(cell)))
            if not edge:
                return None
            piece.append(dice.choice(edge))
            bare.remove(piece[-1])
        if len(regions(bare)) > 1 or any(len(set(line)) > LONGEST_SIDE for line in zip(*piece, strict=True)):
            return None
        pieces.append(piece)
    return pieces


def _colour(pieces: list[list[Cell]], dice: Random, *, plain: bool) -> dict[Cell, str]:
    """Colour the cells so that no colour is beside itself.

    In a plain puzzle, a tile that fits its place both ways round must look alike both ways.
    """
    colours: dict[Cell, str] = {}
    for cell in sorted(cell for piece in pieces for cell in piece):
        colours[cell] = dice.choice([colour for colour in COLOURS if colour not in map(colours.get, beside(cell))])
    for piece in pieces if plain else ():
        shape = Tile.of((cell, COLOURS[0]) for cell in piece)
        if shape in shape.poses[1:TURNS]:
            colours |= dict.fromkeys(piece, colours[piece[0]])
    return colours
