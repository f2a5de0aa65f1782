"""The bed: soil, bugs, and the letter pictures that beds and tiles are written in."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]  # row, column, from 0
COLOURS = "RYBW"


class BadPicture(ValueError):
    """A bed or tile is not written correctly."""


def beside(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def corner_of(cells: Iterable[Cell]) -> Cell:
    """Return the top left corner of the box round these cells."""
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns)


def regions(cells: Iterable[Cell]) -> list[frozenset[Cell]]:
    """Split cells into the pieces that hang together along edges."""
    left, found = set(cells), []
    while left:
        region = [min(left)]
        left.remove(region[0])
        for cell in region:
            near = left.intersection(beside(cell))
            left -= near
            region.extend(near)
        found.append(frozenset(region))
    return found


def read_picture(text: str, letters: str) -> list[str]:
    """Return the rows of a picture, in capitals. Rows end at a new line or a slash."""
    rows = [row for line in re.split(r"[/\n]", text.upper()) if (row := "".join(line.split()))]
    if not rows:
        raise BadPicture("it is empty")
    for number, row in enumerate(rows, 1):
        for column, letter in enumerate(row, 1):
            if letter not in letters:
                raise BadPicture(f"row {number}, column {column}: unknown letter {letter!r} (use {' '.join(letters)})")
        if len(row) != len(rows[0]):
            raise BadPicture(f"row {number} has {len(row)} cells, but row 1 has {len(rows[0])}")
    return rows


def cells_of(rows: list[str], letters: str) -> dict[Cell, str]:
    return {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row) if letter in letters}


def write_picture(letters: Mapping[Cell, str], rows: int, columns: int, blank: str = ".") -> list[str]:
    return ["".join(letters.get((r, c), blank) for c in range(columns)) for r in range(rows)]


@dataclass(frozen=True)
class Bed:
    rows: int
    columns: int
    soil: frozenset[Cell]
    bugs: tuple[tuple[Cell, str], ...] = ()
    picture: tuple[tuple[Cell, str], ...] = ()  # the flowers to copy; with gaps, those that butterflies want
    neighbours: bool = False

    @classmethod
    def read(cls, text: str) -> "Bed":
        rows = read_picture(text, ".#" + COLOURS)
        soil = frozenset(cells_of(rows, "." + COLOURS))
        if not soil:
            raise BadPicture("it has no soil")
        return cls(len(rows), len(rows[0]), soil, tuple(cells_of(rows, COLOURS).items()))

    def write(self) -> list[str]:
        letters = dict.fromkeys(self.soil, ".") | {cell: colour.lower() for cell, colour in self.bugs}
        return write_picture(letters, self.rows, self.columns, "#")

    def under(self, *, neighbours: bool, bugs: bool) -> "Bed":
        return replace(self, neighbours=neighbours, bugs=self.bugs if bugs else ())

    @property
    def rules(self) -> list[str]:
        """List the rules that this bed has, by the names of the campaign's groups."""
        pictured = "butterflies" if self.butterfly_at else "copy"
        in_force = (pictured, self.picture), ("bugs", self.bugs), ("neighbours", self.neighbours)
        return [rule for rule, on in in_force if on]

    @cached_property
    def bug_at(self) -> dict[Cell, str]:
        return dict(self.bugs)

    @cached_property
    def wanted_at(self) -> dict[Cell, str]:
        return dict(self.picture)

    @cached_property
    def butterfly_at(self) -> dict[Cell, str]:
        return {} if self.soil <= self.wanted_at.keys() else self.wanted_at

    @cached_property
    def rim(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self.soil if not self.soil.issuperset(beside(cell)))
