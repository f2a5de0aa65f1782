"""Level files, the campaign and the kit."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec

from ..folders import LEVELS
from ..language.errors import ENGLISH, at, cause_of
from ..rules.garden.bed import COLOURS, BadPicture, Bed, cells_of, read_picture, write_picture
from ..rules.garden.planting import fault
from ..rules.garden.plot import Kit, Planting, Plot
from ..rules.garden.tile import Tile
from ..rules.puzzles.campaign import SPROUTS
from ..rules.puzzles.puzzle import Puzzle
from .toml_file import BadFile, parse_toml, read_toml

MOST_SIDE = 20
MOST_SOIL = 100
MOST_TILES = 40
MOST_FLOWERS = 20


class PlantedEntry(msgspec.Struct, forbid_unknown_fields=True):
    tile: str
    row: int
    column: int


class LevelFile(msgspec.Struct, forbid_unknown_fields=True):
    bed: str
    tiles: list[str]
    title: str = ""
    neighbours: bool = False
    flip: bool = False
    picture: str | None = None
    planted: list[PlantedEntry] = []


@cache
def load_kit() -> Kit:
    return read_toml(LEVELS / "kit.toml", Kit)


def campaign_path(number: int) -> Path:
    if number in SPROUTS:
        return LEVELS / "sprouts" / f"{SPROUTS.index(number) + 1:02}.toml"
    return LEVELS / "campaign" / f"{number:02}.toml"


def level_files(folder: Path) -> list[Path]:
    try:
        return sorted(
            (path for path in folder.iterdir() if path.suffix.lower() == ".toml" and path.is_file()),
            key=lambda path: path.name.casefold(),
        )
    except OSError:
        return []


def load_level(path: Path) -> Puzzle:
    return _puzzle(read_toml(path, LevelFile), path)


def parse_level(text: str) -> Puzzle:
    return _puzzle(parse_toml(text, LevelFile, Path("level")), Path("level"))


def _puzzle(level: LevelFile, path: Path) -> Puzzle:
    @contextmanager
    def reading(key: str) -> Iterator[None]:
        try:
            yield
        except BadPicture as error:
            raise BadFile(path, at(key, cause_of(error))) from error

    with reading("bed"):
        bed = replace(Bed.read(level.bed), neighbours=level.neighbours)
        _at_most(MOST_SIDE, max(bed.rows, bed.columns), "side")
        _at_most(MOST_SOIL, len(bed.soil), "soil")
    if level.picture is not None:
        with reading("picture"):
            bed = _with_picture(bed, level.picture)
    texts = {f"tiles {number}": text for number, text in enumerate(level.tiles, 1)}
    texts |= {f"planted {number}": entry.tile for number, entry in enumerate(level.planted, 1)}
    with reading("tiles"):
        _at_most(MOST_TILES, len(texts), "tiles")
    tiles = []
    for place, text in texts.items():
        with reading(place):
            _at_most(MOST_FLOWERS, sum(map(text.upper().count, COLOURS)), "flowers")
            tiles.append(Tile.read(text))
    plot = Plot(bed, tuple(tiles), level.flip)
    fixed: list[Planting] = []
    for number, entry in enumerate(level.planted, 1):
        with reading(f"planted {number}"):
            fixed.append(_planting(plot, fixed, len(level.tiles) + number - 1, entry))
    return Puzzle(plot, tuple(fixed), _one_line(level.title))


def _one_line(title: str) -> str:
    """Control characters count as spaces: a font cannot draw them, and TOML cannot hold them all."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", title).strip()


def _at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise BadPicture(ENGLISH(f"bad_level.most_{things}", count=count, most=limit))


def _with_picture(bed: Bed, text: str) -> Bed:
    rows = read_picture(text, ".#" + COLOURS)
    if (len(rows), len(rows[0])) != (bed.rows, bed.columns):
        size, wanted = f"{len(rows)}×{len(rows[0])}", f"{bed.rows}×{bed.columns}"
        raise BadPicture(ENGLISH("bad_level.size", size=size, bed=wanted))
    flowers = cells_of(rows, COLOURS)
    for row, column in sorted(flowers.keys() - bed.soil):
        raise BadPicture(ENGLISH("bad_level.no_soil", row=row + 1, column=column + 1))
    return replace(bed, picture=tuple(flowers.items()))


def _planting(plot: Plot, fixed: list[Planting], tile: int, entry: PlantedEntry) -> Planting:
    # The picture may have empty rows or columns before its first flower, which a Tile drops.
    drawn = cells_of(read_picture(entry.tile, "." + COLOURS), COLOURS)
    top, left = min(row for row, _ in drawn), min(column for _, column in drawn)
    planting = Planting(tile, 0, entry.row - 1 + top, entry.column - 1 + left)
    if refusal := fault(plot, fixed, planting, touch=False):
        row, column = refusal.cells[0]
        raise BadPicture(ENGLISH(f"bad_level.{refusal.reason}", row=row + 1, column=column + 1))
    return planting


def level_text(puzzle: Puzzle) -> str:
    """Return the puzzle as a level file, laid out for people to read."""
    plot, bed = puzzle.plot, puzzle.plot.bed

    def block(rows: list[str]) -> str:
        return "\n".join(['"""', *rows, '"""'])

    lines = [f"title = {msgspec.json.encode(_one_line(puzzle.title)).decode()}"] if puzzle.title else []
    lines.append(f"bed = {block(bed.write())}")
    lines.append("tiles = [" + ", ".join(f'"{plot.tiles[tile].write()}"' for tile in puzzle.given) + "]")
    lines += [f"{key} = true" for key, on in (("neighbours", bed.neighbours), ("flip", plot.flip)) if on]
    if bed.picture:
        lines.append(f"picture = {block(write_picture(bed.wanted_at, bed.rows, bed.columns))}")
    for planting in puzzle.fixed:
        tile = plot.tiles[planting.tile].poses[planting.pose].write()
        lines += ["", "[[planted]]", f'tile = "{tile}"', f"row = {planting.row + 1}", f"column = {planting.column + 1}"]
    return "\n".join(lines) + "\n"
