"""Puzzle codes. A code holds the whole puzzle but for its title, so it needs no seed, kit or generator to open.

The puzzle is a row of bits, written five to a letter. The last four letters are the rest modulo a prime, so any one
wrong letter, and any two that have changed places, are noticed for certain.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product

from ..language.errors import ENGLISH
from ..rules.garden.bed import COLOURS, Bed, Cell
from ..rules.garden.plot import Planting, Plot
from ..rules.garden.tile import Tile
from ..rules.puzzles.puzzle import Puzzle
from .levels import MOST_SIDE, MOST_TILES, level_text, parse_level
from .toml_file import BadFile

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
VERSION = 1
PRIME, CHECK_LETTERS = 1_048_573, 4
LONGEST_CODE = 5000
GROUP = 5


class BadCode(ValueError):
    def __init__(self, kind: str) -> None:
        super().__init__(ENGLISH(f"bad_level.code_{kind}"))
        self.kind = kind


def _number(value: int) -> str:
    """A number from 1 up is written in Elias's gamma code, which is short for small numbers."""
    return "0" * (value.bit_length() - 1) + f"{value:b}"


def _marks(cells: Iterable[Cell], colours: Mapping[Cell, str]) -> str:
    return "".join(f"1{COLOURS.index(colours[cell]):02b}" if cell in colours else "0" for cell in cells)


def _box(rows: int, columns: int) -> Iterator[Cell]:
    return product(range(rows), range(columns))


def _tile(tile: Tile) -> str:
    return _number(tile.rows) + _number(tile.columns) + _marks(_box(tile.rows, tile.columns), dict(tile.flowers))


def _letters(value: int, count: int) -> str:
    return "".join(ALPHABET[value >> 5 * place & 31] for place in reversed(range(count)))


def write_code(puzzle: Puzzle) -> str:
    plot, bed = puzzle.plot, puzzle.plot.bed
    shaped = len(bed.soil) < bed.rows * bed.columns
    bits = _number(VERSION) + _number(bed.rows) + _number(bed.columns)
    bits += "".join(str(int(bool(flag))) for flag in (bed.neighbours, plot.flip, shaped, bed.bugs, bed.picture))
    bits += "".join(str(int(cell in bed.soil)) for cell in _box(bed.rows, bed.columns)) if shaped else ""
    bits += "".join(_marks(sorted(bed.soil), layer) for layer in (bed.bug_at, bed.wanted_at) if layer)
    bits += _number(len(puzzle.given) + 1) + "".join(_tile(plot.tiles[tile]) for tile in puzzle.given)
    bits += _number(len(puzzle.fixed) + 1)
    for one in puzzle.fixed:
        bits += _tile(plot.tiles[one.tile].poses[one.pose]) + _number(one.row + 1) + _number(one.column + 1)
    bits += "0" * (-len(bits) % 5)
    value = int(bits, 2) << 5 * CHECK_LETTERS
    letters = _letters(value + -value % PRIME, len(bits) // 5 + CHECK_LETTERS)
    return "-".join(letters[start : start + GROUP] for start in range(0, len(letters), GROUP))


class _Reader:
    def __init__(self, bits: str) -> None:
        self.bits, self.at = bits, 0

    def take(self, count: int = 1) -> int:
        self.at += count
        if self.at > len(self.bits):
            raise BadCode("mistyped")
        return int(self.bits[self.at - count : self.at] or "0", 2)

    def number(self, most: int) -> int:
        zeros = 0
        while not self.take():
            zeros += 1
        if (value := 1 << zeros | self.take(zeros)) > most:
            raise BadCode("mistyped")
        return value

    def marks(self, cells: Iterable[Cell]) -> tuple[tuple[Cell, str], ...]:
        return tuple((cell, COLOURS[self.take(2)]) for cell in cells if self.take())

    def tile(self) -> Tile:
        if not (flowers := self.marks(_box(self.number(MOST_SIDE), self.number(MOST_SIDE)))):
            raise BadCode("mistyped")
        return Tile.of(flowers)


def read_code(code: str) -> Puzzle:
    """Only letters and digits count: chat programs change dashes, and people add full stops and quotes."""
    letters = "".join(filter(str.isalnum, code)).upper().translate(LOOK_ALIKES)
    if not CHECK_LETTERS < len(letters) <= LONGEST_CODE or not set(letters) <= set(ALPHABET):
        raise BadCode("mistyped")
    bits = "".join(f"{ALPHABET.index(letter):05b}" for letter in letters)
    if int(bits, 2) % PRIME or letters[0] == "0":
        raise BadCode("mistyped")
    read = _Reader(bits[: -5 * CHECK_LETTERS])
    if read.number(31) != VERSION:
        raise BadCode("newer")
    rows, columns = read.number(MOST_SIDE), read.number(MOST_SIDE)
    neighbours, flip, shaped, bugs, picture = (bool(read.take()) for _ in range(5))
    soil = [cell for cell in _box(rows, columns) if not shaped or read.take()]
    bed = Bed(rows, columns, frozenset(soil), neighbours=neighbours)
    bed = replace(bed, bugs=read.marks(soil if bugs else ()), picture=read.marks(soil if picture else ()))
    tiles, fixed = [read.tile() for _ in range(read.number(MOST_TILES + 1) - 1)], []
    for _ in range(read.number(MOST_TILES + 1) - 1):
        tiles.append(read.tile())
        fixed.append(Planting(len(tiles) - 1, 0, read.number(MOST_SIDE) - 1, read.number(MOST_SIDE) - 1))
    try:
        return parse_level(level_text(Puzzle(Plot(bed, tuple(tiles), flip), tuple(fixed))))  # for a level's own checks
    except BadFile as error:
        raise BadCode("mistyped") from error
