"""Small puzzles that show what a group's rule means."""

from dataclasses import replace
from random import Random

from .. import finish
from ..garden.planting import fault
from ..garden.plot import Planting, Plot
from ..garden.tile import TURNS, Tile
from .generator import Recipe, attempt
from .puzzle import Puzzle

RECIPES = {
    "copy": Recipe(5, picture=True, upright=True, most_answers=4),
    "finish": Recipe(3, 2, most_answers=8),
    "neighbours": Recipe(3, 2, neighbours=True, most_answers=8),
    "bugs": Recipe(3, 2, bugs=True, most_answers=2),
    "butterflies": Recipe(5, picture=True, upright=True, most_answers=4),
    "spare": Recipe(3, 2, most_answers=8),
    "mirrors": Recipe(3, 2, most_answers=8),
}


def example_puzzle(kit: Plot, group: str, dice: Random) -> Puzzle:
    while not (puzzle := finish(attempt(kit, RECIPES[group], dice))):
        pass
    plot = puzzle.plot
    if group == "butterflies":
        return puzzle.with_bed(picture=plot.bed.picture[2::5])
    if group == "spare":
        plot = replace(plot, tiles=(*plot.tiles, Tile.read("RYBWRY")))  # too long for the bed
    elif group == "mirrors":
        loose = len(puzzle.given)
        flipped = (tile.poses[TURNS] for tile in plot.tiles[:loose])
        plot = replace(plot, tiles=(*flipped, *plot.tiles[loose:]), flip=True)
    return replace(puzzle, plot=plot)


def example_steps(puzzle: Puzzle) -> list[Planting]:
    """Return an answer, and before it a planting that breaks the puzzle's own rule, if there is one."""
    plot = puzzle.plot
    anywhere = (
        Planting(tile, pose, *cell) for tile in puzzle.given for pose in plot.poses for cell in sorted(plot.bed.soil)
    )
    refusals = ((planting, fault(plot, puzzle.fixed, planting, touch=False)) for planting in anywhere)
    wrong = next(([p] for p, refusal in refusals if refusal and refusal.reason in ("picture", "bug", "neighbour")), [])
    return [*wrong, *finish(puzzle.answers(1))[0]]
