"""Flowers, bugs, tiles and beds are drawn here. A cell is 100 units wide."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from random import Random

from ..rules.garden.bed import Bed, Cell
from ..rules.garden.plot import Planting, Plot
from ..rules.garden.tile import Tile
from .drawing import INK, Drawing, circle, load, rect, stroke

FRAME = 30  # around a bed's cells
LEAVES = {"plain": "#6fbf57", "lifted": "#8fdc72", "fixed": "#4f8f5c", "paper": "#ffffff"}
# Tiles that lie side by side are told apart by their leaves.
LEAVES |= {"lime": "#a9d25a", "teal": "#4db592", "moss": "#5a9e3f", "mint": "#a0dda4", "olive": "#8fa845"}
_SHELLS = {"R": "#ffd2cc", "Y": "#fff3b8", "B": "#cfe6ff", "W": "#e9e4dc"}
_WINGS = {"R": "#f5665c", "Y": "#ffd93b", "B": "#5aa9f5", "W": "#ffffff"}
# Each butterfly's left wings, and their marks: round and spotted, broad and dark-tipped, pointed and striped, slim.
_WING_SHAPES = {
    "R": "M50 46C44 6 2 6 3 34Q4 50 22 54C2 62 10 92 30 88Q48 84 50 60Z",
    "Y": "M50 46Q42 22 26 19L4 17Q3 44 13 53L21 56Q8 66 15 79Q24 88 38 84Q50 78 50 60Z",
    "B": "M50 44Q30 24 3 6Q3 42 24 54Q12 64 16 76L7 97L30 85Q48 82 50 60Z",
    "W": "M50 48C30 22 0 26 3 42Q6 56 34 57C16 66 20 80 31 79Q44 78 50 60Z",
}
_WING_MARKS = {
    "R": circle(21, 31, 9.5, "#fff") + circle(22, 73, 6.5, "#fff"),
    "Y": f'<path d="M4 17L26 19Q16 28 6 39Z" fill="{INK}" {stroke(INK, 2)}/>',
    "B": f'<path d="M8 28L20 20M15 43L33 30M19 67L34 60M22 80L38 70" {stroke("#12306b", 5.5)}/>',
    "W": "",
}


def flower(colour: str) -> Drawing:
    return load(f"flower/{colour.lower()}")


@cache
def far_flower(colour: str) -> Drawing:
    """A far flower has no outlines, which would make it muddy."""
    petals = (circle(x, y, 24, _WINGS[colour]) for x, y in ((50, 25), (74, 43), (65, 71), (35, 71), (26, 43)))
    return Drawing("".join(petals) + circle(50, 50, 13, "#8b5a33" if colour == "Y" else "#ffd93b"))


@cache
def bug(colour: str) -> Drawing:
    """A bug wears the flower that may not cover it."""
    return Drawing(load("bug").body + circle(50, 60, 28, _SHELLS[colour]) + flower(colour).at(50, 60, 54))


@cache
def bug_badge(colour: str) -> Drawing:
    return Drawing(circle(50, 50, 47, "#fff6e5", stroke("#1d140f", 4)) + bug(colour).at(50, 48, 88))


def butterfly_wings(colour: str, fill: str) -> Drawing:
    half = f'<path d="{_WING_SHAPES[colour]}" fill="{fill}" {stroke(INK, 3)}/>{_WING_MARKS[colour]}'
    half += f'<path d="M49 32Q46 20 40 16" fill="none" {stroke(INK, 2.5)}/>'
    return Drawing(f'{half}<g transform="matrix(-1 0 0 1 100 0)">{half}</g>{rect(45, 29, 10, 40, 5, INK)}')


@cache
def butterfly(colour: str) -> Drawing:
    """A butterfly has the colour of the flower that it wants. It also holds one, and has wings of its own kind."""
    wings = butterfly_wings(colour, (_WINGS | {"R": "#f0544a", "B": "#7cbcfa"})[colour])
    return Drawing(wings.body + circle(50, 60, 19, "#fff6e5", stroke(INK, 2.5)) + flower(colour).at(50, 60, 36))


def _loops(cells: Collection[Cell]) -> Iterator[list[tuple[int, int]]]:
    """Yield the corners of each boundary of the cells, as x, y, clockwise around the inside."""
    edges = set()
    for row, column in cells:
        corners = (column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)
        for side, (down, right) in enumerate(((-1, 0), (0, 1), (1, 0), (0, -1))):
            if (row + down, column + right) not in cells:
                edges.add((*corners[side], -down, right))
    while edges:
        first = x, y, dx, dy = min(edges)
        loop = []
        while True:
            edges.remove((x, y, dx, dy))
            x, y = x + dx, y + dy
            onward = next(d for d in ((-dy, dx), (dx, dy), (dy, -dx)) if (x, y, *d) in edges or (x, y, *d) == first)
            if onward != (dx, dy):
                loop.append((x, y))
            dx, dy = onward
            if (x, y, dx, dy) == first:
                break
        yield loop


def outline(cells: Collection[Cell], inset: float, radius: float) -> str:
    """Return an SVG path around the cells, with round corners."""
    path = ""
    for loop in _loops(cells):
        for index, (x, y) in enumerate(loop):
            (x0, y0), (x1, y1) = loop[index - 1], loop[(index + 1) % len(loop)]
            in_x, in_y = (x > x0) - (x < x0), (y > y0) - (y < y0)
            out_x, out_y = (x1 > x) - (x1 < x), (y1 > y) - (y1 < y)
            cx, cy = 100 * x - inset * (in_y + out_y), 100 * y + inset * (in_x + out_x)
            path += f"{'L' if index else 'M'}{cx - radius * in_x:g} {cy - radius * in_y:g}"
            path += f"Q{cx:g} {cy:g} {cx + radius * out_x:g} {cy + radius * out_y:g}"
        path += "Z"
    return path


@lru_cache(maxsize=128)
def tile_art(tile: Tile, look: str = "plain") -> Drawing:
    path = outline(dict(tile.flowers), 4.5, 15)
    body = f'<path d="{path}" fill="#24491f" transform="translate(0 2.5)" {stroke("#24491f", 3.5)}/>'
    body += f'<path d="{path}" fill="{LEAVES[look]}" transform="translate(0 -1.5)" {stroke("#2e5c28", 3.5)}/>'
    for (row, column), colour in tile.flowers:
        body += flower(colour).at(100 * column + 50, 100 * row + 48.5, 82)
    if look == "fixed":
        (row, column), _ = tile.flowers[0]
        body += circle(100 * column + 20, 100 * row + 19, 15, "#fff6e5", stroke("#24491f", 2.5))
        body += load("icon/lock").at(100 * column + 20, 100 * row + 18, 21)
    return Drawing(body, 100 * tile.columns, 100 * tile.rows)


@lru_cache(maxsize=128)
def silhouette(tile: Tile, fill: str, opacity: float, edge: str = "none") -> Drawing:
    path = outline(dict(tile.flowers), 4, 15)
    body = f'<path d="{path}" fill="{fill}" fill-opacity="{opacity}" {stroke(edge, 8)}/>'
    return Drawing(body, 100 * tile.columns, 100 * tile.rows)


@lru_cache(maxsize=16)
def bed_art(bed: Bed, traced: bool = False) -> Drawing:
    frame, earth = outline(bed.soil, 6 - FRAME, 30), outline(bed.soil, -8, 18)
    body = f'<path d="{frame}" fill="#000" fill-opacity="0.18" transform="translate(0 6)"/>'
    body += f'<path d="{frame}" fill="#b97f47"/><path d="{earth}" fill="#4a2e1f"/>'
    crumbs = Random(0)
    for row, column in sorted(bed.soil):
        x, y = 100 * column, 100 * row
        body += rect(x + 3, y + 3, 94, 94, 12, "#6b4630")
        for _ in range(4):
            body += circle(x + crumbs.randint(14, 86), y + crumbs.randint(14, 86), crumbs.uniform(1.4, 3), "#82593e")
        eats, wants = bed.bug_at.get((row, column)), bed.butterfly_at.get((row, column))
        if eats and wants:
            body += bug(eats).at(x + 68, y + 66, 56) + butterfly(wants).at(x + 34, y + 32, 60)
        elif eats:
            body += bug(eats).at(x + 50, y + 48, 84)
        elif wants:
            body += butterfly(wants).at(x + 50, y + 48, 96)
        elif traced and (colour := bed.wanted_at.get((row, column))):
            body += flower(colour).at(x + 50, y + 50, 66) + rect(x + 3, y + 3, 94, 94, 12, "#6b4630", 'opacity="0.45"')
    return _framed(body, bed)


def _framed(body: str, bed: Bed) -> Drawing:
    moved = f'<g transform="translate({FRAME} {FRAME})">{body}</g>'
    return Drawing(moved, 100 * bed.columns + 2 * FRAME, 100 * bed.rows + 2 * FRAME)


@lru_cache(maxsize=4)
def picture_art(bed: Bed) -> Drawing:
    """The flowers to copy are shown as a framed photograph."""
    width, height = 100 * bed.columns, 100 * bed.rows
    body = rect(-26, -26, width + 52, height + 52, 20, "#fff", stroke("#cbbb9b", 5))
    body += f'<path d="{outline(bed.soil, -2, 12)}" fill="{LEAVES["plain"]}"/>'
    return _framed(body + "".join(flower(c).at(100 * x + 50, 100 * y + 50, 90) for (y, x), c in bed.picture), bed)


def planted_bed_art(plot: Plot, planted: Collection[Planting]) -> Drawing:
    bed = bed_art(plot.bed)
    body = bed.body
    for planting in planted:
        tile = tile_art(plot.tiles[planting.tile].poses[planting.pose])
        x, y = FRAME + 100 * planting.column, FRAME + 100 * planting.row
        body += tile.at(x + tile.width / 2, y + tile.height / 2, tile.width)
    return bed._replace(body=body)


@cache
def chapter_art(chapter: str) -> Drawing:
    beds = {"sprouts": "..", "shapes": "#.#.#/...../#...#/##.##", "large": "/".join(["......."] * 5)}
    return bed_art(Bed.read(beds[chapter])) if chapter in beds else rule_art(chapter)


@lru_cache(maxsize=256)
def patch_art(soil: frozenset[Cell]) -> Drawing:
    """Draw a full bed as it is seen from afar, without its flowers."""
    body = f'<path d="{outline(soil, -14, 24)}" fill="#3f9a4a" {stroke("#b97f47", 26)}/>'
    return _framed(body, Bed(max(row for row, _ in soil) + 1, max(column for _, column in soil) + 1, soil))


@cache
def rule_art(rule: str) -> Drawing:
    """Show what a rule asks, without words."""
    red, arrow, ban = flower("R"), load("icon/arrow"), load("icon/cross")
    pair, single, hook, mirrored = (tile_art(Tile.read(text)) for text in ("RW", "B", "R./Y./BW", ".R/.Y/WB"))
    tick, wish = load("icon/tick"), butterfly("R").at(162, 48, 96)
    soil = rect(150, 22, 52, 56, 9, "#6b4630") + rect(206, 22, 52, 56, 9, "#6b4630")
    photo = rect(2, 16, 104, 68, 8, "#fff", stroke("#cbbb9b", 3)) + rect(9, 23, 90, 54, 5, LEAVES["plain"])
    bodies = {
        "copy": photo + red.at(32, 50, 42) + flower("W").at(76, 50, 42) + arrow.at(130, 50, 36) + pair.at(205, 50, 108),
        "finish": pair.at(54, 50, 108) + arrow.at(128, 50, 36) + soil,
        "neighbours": red.at(56, 50, 80) + red.at(136, 50, 80) + ban.at(216, 50, 56),
        "bugs": red.at(40, 50, 72) + arrow.at(98, 50, 36) + bug("R").at(160, 48, 88) + ban.at(230, 50, 56),
        "butterflies": red.at(38, 50, 72) + arrow.at(94, 50, 36) + wish + tick.at(232, 50, 52),
        "spare": pair.at(54, 50, 108) + tick.at(132, 50, 40) + single.at(190, 50, 56) + ban.at(238, 50, 40),
        "mirrors": hook.at(54, 50, 60) + load("icon/flip").at(130, 50, 62) + mirrored.at(206, 50, 60),
    }
    return Drawing(bodies[rule], 260, 100)
