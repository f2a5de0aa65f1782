"""The garden's gate, the three places that are seen through it, and the table of each game."""

from functools import cache

from . import scenery_parts as parts
from .chapter_scenery import stood
from .drawing import INK, Drawing, circle, oval, rect, shape, stroke, stroked

_LINE = stroke(INK, 1)
# The sky, the ground, and what stands to the left and the right.
_VIEWS = {
    "puzzles": "#d9f0fb #a9dc78 sunflowers greenhouse",
    "garden": "#fdf3cf #b5df72 apple-tree windmill",
    "cards": "#e9e3fb #9fd9a0 cherry-tree tent",
}


def _tulip(x: float, y: float, angle: float) -> str:
    stalk = stroked("M50 56V98M50 90Q28 86 22 68M50 90Q72 86 78 68", "#3d8b47", 9)
    return Drawing(stalk + shape("M22 10L38 26L50 4L62 26L78 10Q86 62 50 62T22 10Z", "#d8463f")).at(x, y, 11, angle)


@cache
def bay(way: str, height: int) -> Drawing:
    """Return one arch of the gate, 100 wide, with the view through it."""
    sky, ground, left, right = _VIEWS[way].split()
    level = 0.5 * height
    view = (
        rect(2, 2, 96, height - 2, 0, sky)
        + parts.CLOUD.at(58, 22, 24)
        + f'<path d="M2 {level - 5}Q30 {level - 16} 55 {level - 6}T98 {level - 9}V{height}H2Z" fill="#c4e3c2"/>'
        + rect(2, level, 96, height - level, 0, ground)
        + f'<path d="M46 {level}H54Q58 {level + 20} 86 {height}H14Q42 {level + 20} 46 {level}Z" fill="#f2e2c0"/>'
        + stood(left, 22, level + 5, 34)
        + stood(right, 77, level + 5, 36)
    )
    arch = f'<path d="M1 1H99V42H94Q92 7 50 7T6 42H1Z" fill="#e2b277" {_LINE}/>'
    posts = "".join(
        rect(x, 0.5, 6, height - 1, 1, "#c48a4f", _LINE)
        + "".join(circle(x + 3, y, 1.2, "#fff0cf") for y in range(10, height - 4, 9))
        for x in (0.5, 93.5)
    )
    return Drawing(view + arch + _tulip(14, 9, -50) + _tulip(86, 9, 50) + posts, 100, height)


@cache
def roof(width: int) -> Drawing:
    """Return a tiled roof, 70 high."""
    courses = "".join(
        f'<path d="M{x} {y}v8a13 11 0 0 0 26 0v-8" fill="{("#e8564e", "#ee6d5f")[x % 3 == 0]}" {stroke("#a83733", 2)}/>'
        for y, edge in ((48, 6), (31, 19), (14, 32))
        for x in range(edge + (width - 12) % 26 // 2, width - edge - 25, 26)
    )
    slope = f'<path d="M3 60L36 8H{width - 36}L{width - 3} 60Z" fill="#c9453f" {stroke(INK, 3)}/>'
    ridge = rect(30, 3, width - 60, 13, 6, "#b23a38", stroke(INK, 3))
    return Drawing(slope + courses + ridge, width, 70)


@cache
def table_of(cover: Drawing, ground: str, cloth: str, left: str, right: str) -> Drawing:
    """Return a patch of a game's own place, with its cover on the table and a thing to either side."""
    top = oval(110, 90, 68, 21, INK) + oval(110, 86, 68, 21, cloth, stroke(INK, 1.8))
    things = stood(left, 34, 84, 72) + stood(right, 190, 88, 58)
    return Drawing(oval(110, 90, 108, 28, ground) + things + top + cover.at(110, 62, 134), 220, 118)
