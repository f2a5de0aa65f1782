"""When two puzzles, or two answers, are the same after turning the bed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from ..garden.bed import Bed, Cell
from ..garden.plot import Planting
from ..garden.solver import Filling
from ..garden.tile import TURNS
from .puzzle import Puzzle

Marks: TypeAlias = tuple[tuple[Cell, str], ...]


def turned_marks(bed: Bed, marks: Iterable[tuple[Cell, str]], quarters: int) -> Marks:
    rows, columns = bed.rows, bed.columns
    for _ in range(quarters):
        marks = [((column, rows - 1 - row), mark) for (row, column), mark in marks]
        rows, columns = columns, rows
    return tuple(sorted(marks))


def turns_alike(bed: Bed, lying: Mapping[Cell, str]) -> list[int]:
    """List the quarter turns, from 1 to 3, after which a bed with these flowers in it looks the same."""
    layers = [(cell, ".") for cell in bed.soil], bed.bugs, bed.picture, list(lying.items())
    return [
        quarters
        for quarters in range(1, TURNS)
        if all(turned_marks(bed, layer, quarters) == tuple(sorted(layer)) for layer in layers)
    ]


def _tiles(puzzle: Puzzle, planted: Iterable[Planting], quarters: int) -> tuple[Marks, ...]:
    return tuple(sorted(turned_marks(puzzle.plot.bed, puzzle.plot.flowers(one).items(), quarters) for one in planted))


def _look(puzzle: Puzzle, quarters: int) -> tuple[Marks, ...]:
    bed = puzzle.plot.bed
    layers = [(cell, ".") for cell in bed.soil], bed.bugs, bed.picture
    return (*(turned_marks(bed, layer, quarters) for layer in layers), *_tiles(puzzle, puzzle.fixed, quarters))


def identity(puzzle: Puzzle) -> object:
    """Return a value that is equal for puzzles which differ only by turning the bed or the tiles in the tray."""
    tiles = sorted(min(puzzle.plot.tiles[tile].poses[:TURNS]) for tile in puzzle.given)
    return min(_look(puzzle, quarters) for quarters in range(TURNS)), tuple(tiles), puzzle.plot.bed.neighbours


def distinct(puzzle: Puzzle, answers: Sequence[Filling]) -> int:
    """Return the number of answers, when those that a turn of a symmetric bed makes of each other count as one."""
    turns = [quarters for quarters in range(TURNS) if _look(puzzle, quarters) == _look(puzzle, 0)]
    return len({min(_tiles(puzzle, answer, quarters) for quarters in turns) for answer in answers})
