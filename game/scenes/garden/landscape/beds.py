"""Draws a bed in the landscape: pegged out, dug, or in the flowers of somebody's own answer."""

from functools import cache, lru_cache

from pygame import FRect, Vector2

from ....art import Drawing, circle, outline, stroke
from ....rules.garden.bed import Cell
from ....storage import campaign_task, flowers_of, is_open
from ....ui import Canvas
from ... import Context

_SLANT = 0.74  # a bed is seen from in front, so its rows are closer than its columns
_RIM, _WALL = 44, 46  # round the cells and below them, in hundredths of a cell
_PETALS = {
    "R": ("#f4584f", "#a92f35"),
    "Y": ("#ffd93b", "#c98a1a"),
    "B": ("#5fb0fa", "#2f66b8"),
    "W": ("#fff", "#9aa4b0"),
}
_HEARTS = {"R": "#4a2626", "Y": "#8b5a33", "B": "#fff", "W": "#ffc93b"}


@cache
def _plant(colour: str) -> Drawing:
    (light, dark), count = _PETALS[colour], {"R": 4, "Y": 8, "B": 5, "W": 6}[colour]
    spots = [Vector2(50, 42) + Vector2(0, -21).rotate(360 * (step + 0.5) / count) for step in range(count)]
    radius = 9 + 36 / count
    leaves = f'<path d="M50 92Q12 98 3 62Q38 58 50 92Q62 58 97 62Q88 98 50 92Z" fill="#6cc455" {stroke("#2f7a3a", 4)}/>'
    petals = "".join(circle(x, y, radius + more, fill) for more, fill in ((4, dark), (0, light)) for x, y in spots)
    return Drawing(leaves + petals + circle(50, 42, 12, _HEARTS[colour]))


@lru_cache(maxsize=128)
def _raised_bed(soil: frozenset[Cell], look: str) -> Drawing:
    rim, earth = outline(soil, -26, 30), outline(soil, -6, 18)
    if look == "pegged":
        line = f'{stroke("#fff3da", 10)} stroke-dasharray="26 26"'
        layers = [(30, f'<path d="{earth}" fill="#c79c68" {line}/>')]
    else:
        line = stroke("#5b3d24", 9)
        layers = [
            (_WALL + 18, f'<path d="{rim}" fill="#2c3a1c" opacity="0.2" transform="translate(14 0)"/>'),
            (_WALL, f'<path d="{rim}" fill="#a06a3a" {line}/>'),
            (0, f'<path d="{rim}" fill="#dba465" {line}/>'),
            (0, f'<path d="{earth}" fill="{"#3a8a42" if look == "planted" else "#6b4630"}"/>'),
        ]
    body = "".join(
        f'<g transform="translate({_RIM} {_RIM + drop}) scale(1 {_SLANT})">{path}</g>' for drop, path in layers
    )
    rows, columns = (max(cell[axis] for cell in soil) + 1 for axis in (0, 1))
    return Drawing(body, 100 * columns + 2 * _RIM, 100 * rows * _SLANT + 2 * _RIM + _WALL)


def paint_bed(app: Context, number: int, canvas: Canvas, place: FRect, *, largest_cell: int = 30) -> FRect:
    """Paint a puzzle's bed as the person has it, and return the part of `place` that it fills."""
    soil, flowers = campaign_task(number).puzzle.plot.bed.soil, flowers_of(app.profile, number)
    dug = is_open(app.store.profiles, app.profile, number)
    art = _raised_bed(soil, "planted" if flowers else "dug" if dug else "pegged")
    cell = min(largest_cell, int(100 * min(place.width / art.width, place.height / art.height)))
    filled = FRect(0, 0, art.width * cell / 100, art.height * cell / 100).move_to(center=place.center)
    canvas.art(art, filled.center, filled.width)
    for (row, column), colour in sorted(flowers.items()):
        spot = Vector2(_RIM / 100 + column + 0.5, _RIM / 100 + (row + 0.22) * _SLANT)
        canvas.art(_plant(colour), filled.topleft + spot * cell, 1.22 * cell)
    return filled
