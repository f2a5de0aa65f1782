"""Puzzles 51 to 100 are made here. Each plan's bed is cut at random and gets its clues. Each chapter gets harder."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.rules import finish
from game.rules.garden.bed import COLOURS, Bed, Cell
from game.rules.garden.plot import Plot
from game.rules.garden.solver import find_filling
from game.rules.garden.tile import TURNS, Tile
from game.rules.garden.ways import Ways
from game.rules.puzzles.clues import with_clues
from game.rules.puzzles.cutting import colour_pieces, cut_bed
from game.rules.puzzles.deductions import next_deduction
from game.rules.puzzles.puzzle import Puzzle
from game.rules.puzzles.reasoner import tier_of
from tools.chapter_plans import CHAPTERS, Plan

_CANDIDATES = 8
_MOST_TRIES = 20_000
_MOST_OF_A_COLOUR = 0.45
_RISE = 1.15  # each puzzle aims at so many times the effort of the one before
_COST_OF_A_WRONG_WAY = 0, 1, 3  # by tier, in tiles laid


def later_puzzles() -> Iterator[tuple[int, Puzzle]]:
    for first, plans in CHAPTERS.items():
        last = 0
        for number, plan in enumerate(plans, first):
            candidates = _candidates(plan, last, Random(number))
            last, puzzle = min(candidates, key=lambda candidate: abs(candidate[0] - last * _RISE))
            yield number, puzzle


def _candidates(plan: Plan, at_least: int, dice: Random) -> list[tuple[int, Puzzle]]:
    found = []
    for _ in range(_MOST_TRIES):
        if (puzzle := attempt(plan, dice)) and (effort := _effort(puzzle)) >= at_least:
            found.append((effort, puzzle))
        if len(found) == _CANDIDATES:
            break
    assert found, f"nothing meets {plan}"
    return found


def _effort(puzzle: Puzzle) -> int:
    """Effort counts the tiles to lay, and the wrong ways that the reasoner must rule out."""
    ways = finish(Ways.of(puzzle.plot, puzzle.given))
    ground, effort = ways.ground(()), 0
    while ground.bare and (step := finish(next_deduction(ways, ground))):
        effort += 1 + _COST_OF_A_WRONG_WAY[step.tier] * (step.choice.ways.bit_count() - 1)
        ground = ways.after(ground, step.way)
    return effort


def attempt(plan: Plan, dice: Random) -> Puzzle | None:
    drawn = Bed.read(plan.bed)
    bed, poses = drawn.under(neighbours=plan.neighbours, bugs=False), TURNS * (1 + plan.flip)
    pieces = cut_bed(bed, plan.tiles, dice)
    if not pieces:
        return None
    colours = drawn.bug_at or _paint(plan, pieces, poses, dice)
    if not drawn.bugs and max(Counter(colours.values()).values()) > _MOST_OF_A_COLOUR * len(colours):
        return None
    tiles = [Tile.of((cell, colours[cell]) for cell in piece) for piece in pieces]
    if plan.spare:
        if not (others := cut_bed(bed, plan.tiles, dice)):
            return None
        piece, painted = dice.choice(others), _paint(plan, others, poses, dice)
        tiles.append(Tile.of((cell, painted[cell]) for cell in piece))
        if len(piece) not in map(len, pieces):  # counting alone would find it
            return None
    by_shape = (plan.spare or plan.flip) and plan.tiles < 8  # there the shapes are the point, so none comes twice
    if not _is_varied(tiles, poses, 0 if by_shape else len(tiles) // 5):
        return None
    tiles = [tile.poses[dice.randrange(poses)] for tile in tiles]
    tiles.sort(key=lambda tile: (-tile.value, dice.random()))
    plain = Puzzle(Plot(bed, tuple(tiles), plan.flip), title=plan.title)
    if not plan.clues[1]:
        puzzle = plain if finish(tier_of(plain)) == plan.tier else None
    else:
        puzzle = finish(with_clues(plain, colours, plan.tier, dice, plan.bugs))
    return puzzle if puzzle and _meets(puzzle, plan) else None


def _paint(plan: Plan, pieces: list[list[Cell]], poses: int, dice: Random) -> dict[Cell, str]:
    """Where clues are not the point, a tile that fits its place in two ways looks the same in both."""
    return colour_pieces(pieces, dice, alike_in=0 if plan.clues[0] else poses)


def _is_varied(tiles: list[Tile], poses: int, repeats: int) -> bool:
    """No tile is tiny or another's twin, and at most so many repeat a shape."""
    shapes = {min(Tile.of((cell, COLOURS[0]) for cell, _ in tile.flowers).poses[:poses]) for tile in tiles}
    kinds = {min(tile.poses[:poses]) for tile in tiles}
    sizes = sorted(tile.value for tile in tiles)
    return len(kinds) == len(tiles) and len(shapes) >= len(tiles) - repeats and sizes[0] > 1 and sizes[1] > 2


def _meets(puzzle: Puzzle, plan: Plan) -> bool:
    """Every rule in force must matter."""
    plot, bed = puzzle.plot, puzzle.plot.bed
    if not plan.clues[0] <= len(bed.picture) + len(bed.bugs) <= plan.clues[1]:
        return False
    if plan.bugs and min(len(bed.bugs), len(bed.picture)) < 2:
        return False
    if not all(plot.spots):  # a spare tile that fits nowhere tempts nobody
        return False
    if plan.neighbours and finish(tier_of(puzzle.with_bed(neighbours=False))) == plan.tier:
        return False
    return not plan.flip or finish(find_filling(replace(plot, flip=False), (), puzzle.given)) is None
