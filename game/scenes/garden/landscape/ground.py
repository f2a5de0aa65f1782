"""Draws what is flat in the landscape: the sky, the far hills, the earth, the grass, the water and the path."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import groupby, pairwise
from math import cos, sin, tau
from random import Random

import pygame
from pygame import Color, FRect, Vector2

from ....art import HABITATS, Drawing, circle, land, rect, stroke, thing_art
from ....art.land import Spot
from ....rules.puzzles.campaign import CHAPTERS
from ....ui import Canvas

_ZENITH, _HAZE = Color("#7cc4f2"), Color("#eaf7f6")
_EARTH, _DARK_EARTH = "#dcb987", "#d0a875"
_RAINBOW = "#f4706a", "#ffa552", "#ffe066", "#7fd07a", "#6cb4f5", "#b495ee"
_STEP = 12  # between the corners of a curve
_FAR_TREE = Drawing(rect(45, 60, 10, 38, 2, "#7fae8c") + circle(50, 42, 32, "#7cbf8e") + circle(44, 36, 22, "#8fcd9a"))
_TUFT = Drawing(f'<path d="M24 78L14 44M50 76V28M76 78L86 44" fill="none" opacity="0.3" {stroke("#3d7a2c", 11)}/>')
_SPECKS = Drawing(circle(20, 60, 7, "#fffbe8") + circle(56, 36, 8, "#fffbe8") + circle(80, 68, 6, "#ffe680"))
_CRUMBS = Drawing(circle(20, 60, 6, "#bf9562") + circle(56, 40, 8, "#bf9562") + circle(80, 68, 5, "#ecd3a8"))


def _fill(canvas: Canvas, colour: str | Color, corners: Iterable[Spot]) -> None:
    """Of each run of corners beside the surface, only the first and the last are kept."""
    view = canvas.view
    left, right = -view.left / view.scale - 2, (canvas.surface.width - view.left) / view.scale + 2
    kept: list[Spot] = []
    for side, group in groupby(corners, lambda corner: (corner[0] > right) - (corner[0] < left)):
        run = [*group]
        kept += (run[0], run[-1]) if side else run
    if len(kept) < 3:
        return
    pixels = [(x * view.scale + view.left, y * view.scale + view.top) for x, y in kept]
    pygame.draw.aalines(canvas.surface, colour, True, pixels)
    pygame.draw.polygon(canvas.surface, colour, [(round(x), round(y)) for x, y in pixels])


def _steps(area: FRect, step: int = _STEP, margin: float = 0) -> range:
    """The steps are the same from wherever they are looked at, so that the strips of the picture meet."""
    return range(int((area.left - margin) // step - 1) * step, int(area.right + margin) + 2 * step, step)


def _between(canvas: Canvas, area: FRect, colour: str, top: Callable[[float], float], bottom: float) -> None:
    xs = _steps(area)
    _fill(canvas, colour, [*((x, top(x)) for x in xs), (xs[-1], bottom), (xs[0], bottom)])


@cache
def _blob(x: float, y: float, across: float, down: float, ripple: float = 0.07, square: float = 1) -> list[Spot]:
    """A blob is an uneven oval that stays below the horizon. With `square` under 1 it has fuller corners."""
    corners, count = [], int((across + down) / 5)
    for step in range(count):
        angle = tau * step / count
        reach = 1 + ripple * (sin(3 * angle + x) + 0.6 * sin(7 * angle + y) + 0.3 * sin(13 * angle))
        reach /= (abs(cos(angle)) ** (2 / square) + abs(sin(angle)) ** (2 / square)) ** (square / 2)
        edge = x + across * reach * cos(angle)
        corners.append((edge, max(y + down * reach * sin(angle), land.horizon_y(edge))))
    return corners


def _far_ridge(x: float) -> float:
    return 205 + 30 * sin(x / 210 + 2) + 16 * sin(x / 93)


def _near_ridge(x: float) -> float:
    return 246 + 20 * sin(x / 140 + 4) + 9 * sin(x / 57)


def _paint_rainbow(canvas: Canvas, share: float) -> None:
    """The rainbow stands over the castle. It has been drawn so far from left to right."""
    angles = [tau / 2 * (1 - share * step / 60) for step in range(61)]
    for band, colour in enumerate(_RAINBOW):
        arcs = [
            [(land.middle_of("large") + 1.8 * reach * cos(angle), 300 - reach * sin(angle)) for angle in angles]
            for reach in (236 - 10 * band, 225 - 10 * band)
        ]
        _fill(canvas, colour, [(x, min(y, _near_ridge(x))) for x, y in (*arcs[0], *reversed(arcs[1]))])


def _paint_distance(canvas: Canvas, area: FRect, rainbow: float) -> None:
    view = canvas.view
    for top in range(0, round(260 * view.scale) + view.top, 4):
        colour = _ZENITH.lerp(_HAZE, min(1, max(0, ((top - view.top) / view.scale + 150) / 400)))
        canvas.surface.fill(colour, (0, top, canvas.surface.width, 4))
    if abs(area.centerx - 760) < 70 + area.width:
        canvas.art(thing_art("sun"), (760, 150), 130)
    for x in _steps(area, 390, 200):
        dice = Random(x)
        for y in dice.uniform(50, 110), dice.uniform(-230, -60):
            canvas.art(thing_art("cloud"), (x + dice.uniform(-90, 90) + 170, y), dice.choice((120, 170)))
    _between(canvas, area, "#bfe0e2", _far_ridge, 290)
    if rainbow and abs(area.centerx - land.middle_of("large")) < 420 + area.width:
        _paint_rainbow(canvas, rainbow)
    _between(canvas, area, "#a6d6ae", _near_ridge, 320)
    for x in _steps(area, 34, 20):
        if sin(x / 97) + sin(x / 41) > 0.7:
            canvas.art(_FAR_TREE, (x, _near_ridge(x) - 4 + x % 11), 30 + 8 * (x % 3 == 0))


def _lawns(area: FRect, solved: Collection[int]) -> list[tuple[str, tuple[float, ...]]]:
    """Grass spreads from each solved bed, and covers the whole of a finished chapter."""
    lawns: list[tuple[str, tuple[float, ...]]] = [("#a9dc78", (380, 560, 790, 620, 0.04, 0.5))]
    for chapter, numbers in CHAPTERS.items():
        grass, half = HABITATS[chapter].grass, land.WIDTHS[chapter] / 2
        if all(number in solved for number in numbers):
            before = 200 * (chapter == "sprouts") - 100 * (chapter == "large")
            lawns.append((grass, (land.STARTS[chapter] + half - before, 560, half + abs(before) + 90, 620, 0.02, 0.3)))
        else:
            lawns += [(grass, (*land.BEDS[number], 165, 175)) for number in numbers if number in solved]
    return [(grass, shape) for grass, shape in lawns if abs(shape[0] - area.centerx) < 1.15 * shape[2] + area.width]


def _paint_water(canvas: Canvas, chapter: str, solved: Collection[int]) -> None:
    """A pond is a dry hollow until the chapter's first bed is solved."""
    (across, down), x = HABITATS[chapter].water, land.middle_of(chapter)
    wet = any(number in solved for number in CHAPTERS[chapter])
    colours = ("#ecdcae", "#58b0e2", "#86d0f2") if wet else ("#e8cfa2", "#b98f60", "#c8a170")
    for colour, (shrink, drop) in zip(colours, ((-13, 1), (0, 0), (7, 5)), strict=True):
        _fill(canvas, colour, _blob(x, 356 + drop, across - shrink, down - 0.7 * shrink, 0.035))
    for step in range(7 * wet):
        canvas.box(FRect(x - 190 + 56 * step, 335 + 37 * step % 52, 34, 3), "#d5f0fc", 1.5)


def _paint_path(canvas: Canvas, area: FRect) -> None:
    xs = _steps(area)
    loop = [land.side_path_spot(step / 60) for step in range(60)]
    for colour, half in ("#c9a46c", 27), ("#f7e7bd", 23):
        if loop[0][0] - 200 < area.right and area.left < loop[-1][0] + 200:
            for start, end in pairwise(map(Vector2, loop)):
                aside = (end - start).normalize().rotate(90) * (half - 7)
                corners = start - aside, start + aside, 2 * end - start + aside, 2 * end - start - aside
                _fill(canvas, colour, [(corner.x, corner.y) for corner in corners])
        edges = [[(x, land.path_y(x) + side * (half + 2 * sin(x / 31 + side))) for x in xs] for side in (-1, 1)]
        _fill(canvas, colour, [*edges[0], *reversed(edges[1])])
    for x in _steps(area, 47, 10):
        canvas.box(FRect(x, land.path_y(x) - 15 + x * 7 % 26, 9 + x % 7, 5), "#e6cf9c", 2.5)


def paint_ground(canvas: Canvas, area: FRect, solved: Collection[int], rainbow: float) -> Iterator[None]:
    """Paint this area of the land in slices of work, on a canvas that takes the land's units."""
    _paint_distance(canvas, area, rainbow)
    _between(canvas, area, _EARTH, land.horizon_y, area.bottom + 4)
    for x in _steps(area, 230, 130):
        _fill(canvas, _DARK_EARTH, _blob(x, 340 + x * 13 % 370, 90, 16))
    lawns = _lawns(area, solved)
    for _, shape in lawns:
        _fill(canvas, "#86bd5c", ((x + 3, y + 5) for x, y in _blob(*shape)))
    for grass, shape in lawns:
        _fill(canvas, grass, _blob(*shape))
    yield
    for x in _steps(area, 20, 10):
        dice = Random(x)
        for y in dice.uniform(315, 580), dice.uniform(580, 870):
            green = any(abs(x - shape[0]) < 0.8 * shape[2] and abs(y - shape[1]) < 0.7 * shape[3] for _, shape in lawns)
            canvas.art(dice.choice((_TUFT, _TUFT, _SPECKS)) if green else _CRUMBS, (x, y), 20)
    for chapter, habitat in HABITATS.items():
        if habitat.water[0] and abs(land.middle_of(chapter) - area.centerx) < 320 + area.width:
            _paint_water(canvas, chapter, solved)
    _paint_path(canvas, area)
    canvas.quieten()
    yield
