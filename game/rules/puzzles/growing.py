"""One try at a new puzzle that needs no guess, in any rule of the campaign."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import NamedTuple

from .. import Search
from ..garden.bed import Bed, Cell, corner_of, regions
from ..garden.plot import Planting, Plot
from ..garden.solver import find_filling
from ..garden.tile import TURNS, Tile
from ..garden.ways import Ways
from .clues import with_clues
from .cutting import colour_pieces, cut_bed
from .deductions import deduce
from .puzzle import Puzzle
from .reasoner import tier_of


class _Size(NamedTuple):
    tiles: int
    tier: int  # the reasoner's
    bed: tuple[int, int]  # rows and columns
    notches: int  # cells that are taken off its rim
    to_finish: tuple[int, int]  # the bed of a puzzle that has planted tiles too
    least_thought: int  # in such a puzzle, the tiers of all the steps added up
    most_butterflies: int  # where they are not the point


_SIZES = {
    1: _Size(3, 0, (3, 4), 1, (4, 5), 0, 1),
    2: _Size(4, 1, (4, 5), 3, (5, 5), 1, 1),
    3: _Size(5, 1, (5, 5), 3, (5, 6), 2, 3),
    4: _Size(7, 2, (6, 6), 4, (6, 7), 3, 5),
    5: _Size(9, 2, (7, 7), 5, (7, 8), 4, 8),
}
# With so little to go on, nine tiles would take seconds to find.
_SMALLER = dict.fromkeys([("plain", 5), ("bugs", 5), ("both", 5)], _Size(8, 2, (6, 7), 4, (7, 7), 4, 0))
_SHAPED_BEDS = {
    1: ("..#../...../#...#/##.##", "##.##/#..##/...../#...#", "#...#/...../#...#/##.##"),
    2: ("##.##/#...#/...../#...#/#...#", "#...#/...../...../#...#/#...#", "..###/..##./#..../#..../##..#"),
    3: ("#...##./......./......./#...##.", ".#.#./...../...../#...#/##.##/#...#", ".##.##./..#.#../......./......."),
    4: (
        ".#.#.#./......./......./......./...#...",
        "###.###/#.....#/......./......./......./#.....#",
        ".#####./......./......./......./#.....#/#..#..#",
    ),
    5: (
        "#..###..#/....#..../........./#.......#/##.....##/###...###/####.####",
        "..#####../...#.#.../........./#.......#/....#..../...###...",
        "##....###/#......##/........./........./........./#..###..#",
    ),
}
# Where butterflies are the point: the reasoner's tier, the number of tiles, and the beds.
_WITH_BUTTERFLIES = {
    1: (0, 4, ("..../..../..../....", "...../...../.....", "#...#/...../...../#...#")),
    2: (1, 5, ("...../...../...../.....", "#...#/...../...../...../#...#")),
    3: (1, 7, ("....../....../....../....../......", "#....#/....../....../....../....../#....#")),
    4: (2, 8, ("....../....../....../....../....../......", "#.....#/......./......./......./......./#.....#")),
    5: (2, 10, ("......./......./......./......./......./......./.......",)),
}
_BUTTERFLY_COUNTS = range(2, 15)
_PLANTED = 2
_WORK_PER_SLICE = 1200
_MOST_BUGS_PER_CELL = 0.5


def attempt(rule: str, difficulty: int, dice: Random) -> Search[Puzzle | None]:
    """Plain and neighbours puzzles get planted tiles as their clues, and the others get bugs or butterflies."""
    if rule == "butterflies":
        return (yield from _attempt_with_butterflies(difficulty, dice))
    size = _SMALLER.get((rule, difficulty), _SIZES[difficulty])
    flip, planted = rule == "mirrors", _PLANTED * (rule in ("plain", "neighbours"))
    if planted:
        bed = _rectangle(*size.to_finish)
    else:
        bed = Bed.read(dice.choice(_SHAPED_BEDS[difficulty])) if rule == "shapes" else _notched(size, dice)
    bed, poses = bed.under(neighbours=rule in ("neighbours", "both"), bugs=False), TURNS * (1 + flip)
    if not (pieces := cut_bed(bed, size.tiles + planted, dice)):
        return None
    yield
    colours = colour_pieces(pieces, dice, alike_in=poses * (rule in ("plain", "shapes", "spare", "mirrors")))
    shapes = [Tile.of((cell, colours[cell]) for cell in piece) for piece in pieces]
    shapes += [_look_alike(dice.choice(pieces), dice)] if rule == "spare" else []
    tiles = [shape.poses[dice.randrange(poses)] for shape in shapes]
    order = sorted(range(len(tiles)), key=lambda n: (-tiles[n].value, dice.random()))  # it must not tell where they go
    plain = Puzzle(Plot(bed, tuple(tiles[n] for n in order), flip))
    yield
    if planted:
        answer = [
            Planting(tile, tiles[n].poses.index(shapes[n]), *corner_of(pieces[n])) for tile, n in enumerate(order)
        ]
        puzzle = yield from _with_planted(plain, answer, size, dice)
    elif rule == "copy":
        puzzle = plain.with_bed(picture=tuple(sorted(colours.items())))
        return puzzle if (yield from tier_of(puzzle)) is not None else None
    else:
        puzzle = yield from with_clues(plain, colours, size.tier, dice, bugs=rule in ("bugs", "both"))
    yield
    suits = puzzle and _has_suitable_clues(puzzle.plot.bed, rule, size)
    return puzzle if puzzle and suits and (yield from _rule_matters(puzzle, size.tier)) else None


def _attempt_with_butterflies(difficulty: int, dice: Random) -> Search[Puzzle | None]:
    tier, count, beds = _WITH_BUTTERFLIES[difficulty]
    bed = Bed.read(dice.choice(beds))
    while not (pieces := cut_bed(bed, count, dice)):
        yield
    colours = colour_pieces(pieces, dice)
    pieces.sort(key=lambda piece: (-len(piece), dice.random()))  # the tray's order must not tell where they go
    tiles = [Tile.of((cell, colours[cell]) for cell in piece).poses[dice.randrange(TURNS)] for piece in pieces]
    puzzle = yield from with_clues(Puzzle(Plot(bed, tuple(tiles))), colours, tier, dice)
    return puzzle if puzzle and len(puzzle.plot.bed.picture) in _BUTTERFLY_COUNTS else None


def _with_planted(puzzle: Puzzle, answer: Sequence[Planting], size: _Size, dice: Random) -> Search[Puzzle | None]:
    """Plant some tiles of the answer, so that the rest needs the size's tier, and enough thought."""
    plot, choices = puzzle.plot, list(combinations(answer, _PLANTED))
    if not plot.bed.neighbours:  # two loose tiles of one shape could change places
        shapes = [min(Tile.of((cell, "R") for cell, _ in tile.flowers).poses[:TURNS]) for tile in plot.tiles]
        choices = [
            fixed for fixed in choices if len({shapes[one.tile] for one in answer if one not in fixed}) == size.tiles
        ]
    if not choices:
        return None
    ways = yield from Ways.of(plot, puzzle.given, _WORK_PER_SLICE)
    for fixed in dice.sample(choices, len(choices)):
        ground, tiers = yield from deduce(ways, ways.ground(fixed), size.tier)
        if not ground.bare and max(tiers) == size.tier and sum(tiers) >= size.least_thought:
            # As in a level file, the planted tiles come last, and lie unturned.
            given = Puzzle(plot, fixed).given
            tiles = *(plot.tiles[tile] for tile in given), *(plot.tiles[one.tile].poses[one.pose] for one in fixed)
            planted = tuple(Planting(tile, 0, one.row, one.column) for tile, one in enumerate(fixed, len(given)))
            return Puzzle(replace(plot, tiles=tiles), planted)
    return None


def _has_suitable_clues(bed: Bed, rule: str, size: _Size) -> bool:
    if rule in ("bugs", "both"):
        return not bed.picture and 1 < len(bed.bugs) <= _MOST_BUGS_PER_CELL * len(bed.soil)
    return len(bed.picture) <= size.most_butterflies


def _rectangle(rows: int, columns: int) -> Bed:
    return Bed.read("/".join(["." * columns] * rows))


def _notched(size: _Size, dice: Random) -> Bed:
    """Make a rectangle with a few cells off its rim. A bed that is the same turned round would have two answers."""
    whole = _rectangle(*size.bed)
    soil = set(whole.soil)
    for _ in range(size.notches):
        corners = [
            (r, c) for r, c in sorted(soil) if {(r - 1, c), (r + 1, c)} - soil and {(r, c - 1), (r, c + 1)} - soil
        ]
        smaller = soil - {dice.choice(corners)}
        spans = tuple(len(set(line)) for line in zip(*smaller, strict=True))
        soil = smaller if spans == size.bed and len(regions(smaller)) == 1 else soil
    return replace(whole, soil=frozenset(soil))


def _look_alike(piece: list[Cell], dice: Random) -> Tile:
    """Make a spare tile as large as this piece, since counting alone would find one of another size."""
    while not (pieces := cut_bed(_rectangle(3, len(piece)), 3, dice)) or len(pieces[0]) != len(piece):
        pass
    colours = colour_pieces(pieces, dice)
    return Tile.of((cell, colours[cell]) for cell in pieces[0])


def _rule_matters(puzzle: Puzzle, tier: int) -> Search[bool]:
    plot = puzzle.plot
    if plot.bed.neighbours and (yield from tier_of(puzzle.with_bed(neighbours=False))) == tier:
        return False
    if plot.flip and (yield from find_filling(replace(plot, flip=False), (), puzzle.given)) is not None:
        return False
    return all(plot.spots)  # a spare tile that fits nowhere tempts nobody
