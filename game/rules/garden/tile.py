"""A flower tile, and its ways of lying."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from .bed import COLOURS, BadPicture, Cell, cells_of, read_picture, regions, write_picture

TURNS = 4  # a pose is 0 to 3 quarter turns clockwise; 4 to 7 are the same after mirroring


def turned(pose: int, quarters: int = 1) -> int:
    return pose // TURNS * TURNS + (pose + quarters) % TURNS


def flipped(pose: int) -> int:
    """Return the pose that looks like this one mirrored left to right."""
    return (0 if pose >= TURNS else TURNS) + -pose % TURNS


@dataclass(frozen=True, order=True)
class Tile:
    flowers: tuple[tuple[Cell, str], ...]  # in reading order, pushed into the top left corner

    @classmethod
    def of(cls, flowers: Iterable[tuple[Cell, str]]) -> "Tile":
        placed = sorted(flowers)
        top, left = placed[0][0][0], min(column for (_, column), _ in placed)
        return cls(tuple(((row - top, column - left), colour) for (row, column), colour in placed))

    @classmethod
    def read(cls, text: str) -> "Tile":
        flowers = cells_of(read_picture(text, "." + COLOURS), COLOURS)
        if not flowers:
            raise BadPicture("it has no flowers")
        if (pieces := len(regions(flowers))) > 1:
            raise BadPicture(f"it falls into {pieces} pieces")
        return cls.of(flowers.items())

    def write(self) -> str:
        return "/".join(write_picture(dict(self.flowers), self.rows, self.columns))

    @property
    def value(self) -> int:
        return len(self.flowers)

    @cached_property
    def rows(self) -> int:
        return 1 + max(row for (row, _), _ in self.flowers)

    @cached_property
    def columns(self) -> int:
        return 1 + max(column for (_, column), _ in self.flowers)

    @cached_property
    def poses(self) -> tuple["Tile", ...]:
        poses = []
        for tile in self, Tile.of(((row, -column), colour) for (row, column), colour in self.flowers):
            for _ in range(TURNS):
                poses.append(tile)
                tile = Tile.of(((column, -row), colour) for (row, column), colour in tile.flowers)
        return tuple(poses)
