"""Making puzzles: fill the bed at random, then hide the answer under a task that leaves few others."""

from dataclasses import dataclass, replace
from random import Random

from .. import Search
from ..garden.bed import COLOURS, Bed, Cell, corner_of
from ..garden.plot import Planting, Plot
from ..garden.solver import Filling, find_filling
from ..garden.tile import TURNS, Tile
from .cutting import colour_pieces, cut_bed
from .difficulty import measure
from .puzzle import Puzzle
from .symmetry import distinct

SAMPLE = 60  # answers looked at when choosing the next bug
MOST_BUGS_PER_CELL = 0.5

# Of the daily puzzles that earlier releases made.
_DAILY_TILES, _DAILY_EFFORT = 5, (25, 60)
_DAILY_BEDS = (
    "....../....../....../......",
    "...../...../...../...../.....",
    "#....#/....../....../....../#....#",
    "...../...../..#../...../.....",
)


@dataclass(frozen=True)
class Recipe:
    loose: int  # tiles for the player to plant
    fixed: int = 0
    picture: bool = False
    upright: bool = False
    neighbours: bool = False
    bugs: bool = False
    extra_star: bool = False  # some answers, but not all, obey the neighbour rule too
    most_answers: int = 1


def attempt(kit: Plot, recipe: Recipe, dice: Random) -> Search[Puzzle | None]:
    """Make one try at a puzzle on the kit's bed from the kit's tiles. Many tries give None."""
    answer = yield from _random_filling(kit, recipe, dice)
    return (yield from _puzzle_around(kit, answer, recipe, dice)) if answer else None


def attempt_by_effort(rule: str, dice: Random) -> Search[Puzzle | None]:
    """Make one try at a daily puzzle of an earlier release."""
    bed = Bed.read(dice.choice(_DAILY_BEDS))
    while not (pieces := cut_bed(bed, _DAILY_TILES, dice)):
        yield
    colours = colour_pieces(pieces, dice, alike_in=TURNS * (rule == "plain"))
    plot = Plot(bed, tuple(Tile.of((cell, colours[cell]) for cell in piece) for piece in pieces))
    answer = tuple(Planting(tile, 0, *corner_of(piece)) for tile, piece in enumerate(pieces))
    recipe = Recipe(_DAILY_TILES, neighbours=rule in ("neighbours", "both"), bugs=rule in ("bugs", "both"))
    puzzle = yield from _puzzle_around(plot, answer, recipe, dice)
    return puzzle if puzzle and _DAILY_EFFORT[0] <= (yield from measure(puzzle)) < _DAILY_EFFORT[1] else None


def _puzzle_around(kit: Plot, answer: Filling, recipe: Recipe, dice: Random) -> Search[Puzzle | None]:
    """Return a puzzle that has this answer, if the recipe can be met."""
    puzzle = _hide(kit, recipe, answer, dice)
    if recipe.bugs:
        puzzle = yield from _lay_bugs(puzzle, kit.flowers(*answer), recipe, dice)
    return puzzle if (yield from _meets(puzzle, recipe)) else None


def _random_filling(kit: Plot, recipe: Recipe, dice: Random) -> Search[Filling | None]:
    tiles = dice.sample(range(len(kit.tiles)), recipe.loose + recipe.fixed)
    if kit.value(*tiles) != len(kit.bed.soil):
        return None
    # The solver always finds the same answer first, so it gets the tiles turned at random, and the first one planted.
    poses = [dice.randrange(TURNS) for _ in tiles]
    bed = kit.bed.under(neighbours=recipe.neighbours or recipe.extra_star, bugs=False)
    plot = Plot(bed, tuple(kit.tiles[tile].poses[pose] for tile, pose in zip(tiles, poses, strict=True)))
    first = dice.choice(plot.spots[0]).planting
    rest = yield from find_filling(plot, [first], range(1, len(tiles)))
    if rest is None:
        return None
    return tuple(Planting(tiles[p.tile], (poses[p.tile] + p.pose) % TURNS, p.row, p.column) for p in (first, *rest))


def _hide(kit: Plot, recipe: Recipe, answer: Filling, dice: Random) -> Puzzle:
    order = dice.sample(answer, len(answer))
    loose = sorted(order[: recipe.loose], key=lambda planting: -kit.value(planting.tile))
    fixed = order[recipe.loose :]
    tiles = [kit.tiles[p.tile].poses[p.pose if recipe.upright else dice.randrange(TURNS)] for p in loose]
    tiles += [kit.tiles[p.tile].poses[p.pose] for p in fixed]
    bed = kit.bed.under(neighbours=recipe.neighbours, bugs=False)
    if recipe.picture:
        bed = replace(bed, picture=tuple(sorted(kit.flowers(*answer).items())))
    planted = tuple(Planting(tile, 0, p.row, p.column) for tile, p in enumerate(fixed, len(loose)))
    return Puzzle(Plot(bed, tuple(tiles)), planted)


def _lay_bugs(puzzle: Puzzle, answer: dict[Cell, str], recipe: Recipe, dice: Random) -> Search[Puzzle]:
    """Add bugs, each ruling out many wrong answers and never the one to keep, until few answers are left."""
    bare = sorted(puzzle.plot.bare(puzzle.fixed))
    while len(puzzle.plot.bed.bugs) < MOST_BUGS_PER_CELL * len(bare):
        bed = puzzle.plot.bed
        others = [puzzle.plot.flowers(*filling) for filling in (yield from puzzle.answers(SAMPLE))]
        if len(others) <= recipe.most_answers:
            break
        bugs = [
            (cell, colour) for cell in bare if cell not in bed.bug_at for colour in COLOURS if colour != answer[cell]
        ]
        dice.shuffle(bugs)
        bug = max(bugs, key=lambda bug: sum(other[bug[0]] == bug[1] for other in others))
        puzzle = puzzle.with_bed(bugs=tuple(sorted((*bed.bugs, bug))))
    return puzzle


def _meets(puzzle: Puzzle, recipe: Recipe) -> Search[bool]:
    answers = yield from puzzle.answers(TURNS * recipe.most_answers + 1)
    if distinct(puzzle, answers) > recipe.most_answers:
        return False
    without_each_rule = [puzzle.with_bed(neighbours=False)] if recipe.neighbours else []
    if recipe.bugs:
        without_each_rule.append(puzzle.with_bed(bugs=()))
    for easier in without_each_rule:
        if len((yield from easier.answers(len(answers) + 1))) == len(answers):
            return False
    return not recipe.extra_star or len((yield from puzzle.strict.answers(len(answers)))) < len(answers)
