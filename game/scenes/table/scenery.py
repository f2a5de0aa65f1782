"""Each card game has a place. It is pale behind the words at the top, and dark under the cards.

Large shapes are polygons, because a drawing of the window's size would take several frames to rasterise.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import copysign, cos, sin, tau
from random import Random

from pygame import FRect, Vector2

from ...art import Drawing, animal, build_of
from ...art import scenery_parts as parts
from ...ui import Canvas, centred, is_tall, packed, theme
from ..host.outdoors import hedge

STITCH = "#8fa9c4"


def horizon(canvas: Canvas) -> float:
    """The sky ends under the prompt."""
    return 180 if is_tall(canvas.stage) else 104


def _steps(start: float, end: float, step: int) -> Sequence[float]:
    return range(int(start), int(end) + step, step)


@lru_cache(maxsize=64)
def _outline(width: float, height: float, squareness: float, wobble: float, count: int) -> list[tuple[float, float]]:
    points = []
    for turn in (tau * step / count for step in range(count)):
        x, y = (copysign(abs(part) ** (2 / squareness), part) for part in (cos(turn), sin(turn)))
        waves = wobble * (sin(5 * turn + 1) + 0.6 * sin(8 * turn))
        points.append((x * (width / 2 + waves), y * (height / 2 + waves)))
    return points


def _rim(area: FRect, squareness: float = 2, wobble: float = 0, count: int = 120) -> list[Vector2]:
    """Return the outline of an oval, which a `squareness` above 2 fills out towards its corners."""
    centre = Vector2(area.center)
    return [centre + point for point in _outline(area.width, area.height, squareness, wobble, count)]


def patch(canvas: Canvas, area: FRect, colour: str, squareness: float = 2, wobble: float = 0) -> None:
    canvas.polygon(_rim(area, squareness, wobble, min(120, 12 + int(max(area.size) / 5))), colour)


def hills(canvas: Canvas, top: float, rise: float, length: float, colour: str, depth: float = 80) -> None:
    whole = canvas.whole
    crest = [(x, top - rise * sin(x / length + length)) for x in _steps(whole.left, whole.right, 16)]
    canvas.polygon([*crest, (crest[-1][0], top + depth), (whole.left, top + depth)], colour)


def strew(canvas: Canvas, things: Sequence[Drawing], size: float, apart: int = 110) -> None:
    """Small things lie all over the ground, and are larger where it is near."""
    whole, scatter, top = canvas.whole, Random(5), horizon(canvas) + 16
    for y in _steps(top, whole.bottom, apart * 2 // 3):
        for x in _steps(whole.left, whole.right, apart):
            at = x + scatter.uniform(0, apart), y + scatter.uniform(0, apart / 2)
            canvas.art(scatter.choice(things), at, size * (0.7 if y < whole.centery else 1))


def outdoors(canvas: Canvas, sky: str, far: str, ground: str, light: str, trees: Sequence[Drawing]) -> None:
    whole, line, scatter = canvas.whole, horizon(canvas), Random(2)
    canvas.fill(ground)
    canvas.box(FRect(whole.x, whole.y, whole.width, line - whole.y), sky, 0)
    for x in _steps(whole.left + 60, whole.right, 270):
        canvas.art(parts.CLOUD, (x + scatter.uniform(0, 90), scatter.uniform(18, line - 60)), 110, opacity=0.8)
    hills(canvas, line - 26, 13, 130, far)
    hills(canvas, line, 7, 210, ground)
    patch(canvas, FRect(whole.x - 100, line + 40, 0.8 * whole.width, 0.62 * whole.height), light, 2.4, 14)
    for x in _steps(whole.left + 10, whole.right, 74):
        size = 104 if min(x, canvas.stage.right - x) < 250 and not is_tall(canvas.stage) else 48
        canvas.art(
            scatter.choice(trees),
            (x + scatter.uniform(-16, 16), line + (4 if size > 48 else -8) + scatter.uniform(0, 10)),
            size,
        )


def meadow(canvas: Canvas) -> None:
    trees = parts.tree("#9ccb8b", "#b3d99f"), parts.tree("#8dc092", "#a6d1a6")
    outdoors(canvas, "#dff1fb", "#cbe6c4", "#b7dc92", "#c3e39f", trees)
    strew(canvas, [parts.tuft("#a0cc7c")] * 3 + [parts.DAISY], 26)
    hedge(canvas, parts.bush("#7fb56c", "#93c47c"))


def _gaps(canvas: Canvas, panels: Sequence[FRect], size: float) -> list[FRect]:
    """Find the places along both sides where there is room for something of this size."""
    stage, found = canvas.stage, list[FRect]()
    for x in 40 + size / 2, stage.right - 40 - size / 2:
        for y in range(int(stage.bottom - size / 2 - 24), int(horizon(canvas) + size / 2), -20):
            if (spot := centred((x, y), size)).collidelist([*panels, *(one.inflate(0, 90) for one in found)]) < 0:
                found.append(spot)
    return found


def furnish(canvas: Canvas, taken: Sequence[FRect], things: Sequence[Drawing]) -> None:
    """Things stand about where a small table leaves room."""
    for number, spot in enumerate(_gaps(canvas, taken, 110)):
        canvas.art_in(things[number % len(things)], spot)


def blanket(canvas: Canvas, area: FRect) -> None:
    for x in _steps(area.x + 8, area.right - 20, 12):
        canvas.box(FRect(x, area.y - 6, 4, area.height + 12), theme.CREAM, 0)
    canvas.box(area.move(5, 5), "#93bb74", 12)
    canvas.box(area, "#3d5f85", 12)
    inner = area.inflate(-12, -12)
    width, height = (side / (2 * round(side / 60) + 1) for side in inner.size)
    across, down = (
        [start + step * n for n in range(1, round(side / step), 2)]
        for start, side, step in ((inner.x, inner.width, width), (inner.y, inner.height, height))
    )
    for x in across:
        canvas.box(FRect(x, inner.y, width, inner.height), "#476b92", 0)
    for y in down:
        canvas.box(FRect(inner.x, y, inner.width, height), "#476b92", 0)
        for x in across:
            canvas.box(FRect(x, y, width, height), "#53789f", 0)


def picnic(canvas: Canvas, taken: Sequence[FRect]) -> None:
    furnish(canvas, taken, [parts.BASKET, parts.tree("#8dc07c", "#a6d18e"), parts.bush("#8dc07c", "#a6d18e")])


def pond(canvas: Canvas, middle: FRect, card: FRect, taken: Sequence[FRect]) -> None:
    trees = parts.tree("#93c4a8", "#aed6bb"), parts.bush("#8abb9c", "#a3cdb0")
    outdoors(canvas, "#e3f4f1", "#c6e3d6", "#a9d6a4", "#b7dfaf", trees)
    strew(canvas, [parts.tuft("#90c48f")] * 5 + [parts.STONE], 28)
    water = middle.inflate(20, 8)
    patch(canvas, water.inflate(30, 26), "#e3d9ae", 3.4, 5)
    patch(canvas, water, "#24566b", 3.4, 5)
    patch(canvas, water.inflate(-12, -14).move(4, 6), "#2e6b80", 3.4, 5)
    for grown, colour in (58, "#3a7a8e"), (50, "#2e6b80"), (30, "#24566b"):
        patch(canvas, card.inflate(grown, grown), colour)
    patch(canvas, card.inflate(24, 24).move(-2, -3), "#4f8f6d")
    for turn in range(0, 360, 40):
        vein = Vector2(card.width / 2, 0).rotate(turn)
        canvas.polygon(
            [card.center + vein.rotate(90) / 60, card.center + vein, card.center - vein.rotate(90) / 60], "#63a17e"
        )
    for number, at in enumerate(_rim(water.inflate(-50, -50), 3.4, count=8)[1::2]):
        canvas.art(parts.lily_pad(number % 2 == 0), at, 56)
    for at in _rim(water.inflate(50, 10), 4, count=8)[1::2]:
        canvas.art(parts.REEDS, at - (0, 16), 96)
    furnish(canvas, [*taken, water], [parts.REEDS, parts.bush("#8abb9c", "#a3cdb0"), parts.STONE])
    hedge(canvas, parts.bush("#6faa80", "#86bb92"))


def signboard(canvas: Canvas, area: FRect, foot: float) -> None:
    """Draw a board on two posts, which go down to `foot`."""
    for x in area.centerx - 0.3 * area.width, area.centerx + 0.3 * area.width:
        canvas.box(FRect(x - 5, area.centery, 10, foot - area.centery), "#5a3d28", 3)
    canvas.outlined(area, "#b98248", 16)
    canvas.box(area.inflate(-8, -8), theme.SOIL, 12)


def autumn_wood(canvas: Canvas, stumps: Sequence[FRect], signs: Sequence[FRect], taken: Sequence[FRect]) -> None:
    trees = (
        parts.tree("#e8b684", "#f2cb9c"),
        parts.tree("#dfa58c", "#ebbda3"),
        parts.tree("#dcca86", "#e9dba0"),
    )
    outdoors(canvas, "#fdf0dc", "#f1ddb9", "#e5c88e", "#edd5a0", trees)
    strew(
        canvas,
        [parts.leaf(colour, turn) for colour in ("#dba56c", "#d3b465", "#d6977a") for turn in (0, 130)],
        30,
        96,
    )
    for sign in signs:
        signboard(canvas, sign, sign.bottom + 22)
    for top in stumps:
        canvas.art(parts.STUMP, top.center, 1.2 * (top.width + 8))
    furnish(canvas, [*taken, *stumps, *signs], [parts.MUSHROOM, trees[0], trees[1]])
    hedge(canvas, parts.bush("#c2925c", "#d1a56c"))


def tree_house(canvas: Canvas, middle: FRect, taken: Sequence[FRect]) -> None:
    whole, line, scatter = canvas.whole, horizon(canvas), Random(4)
    canvas.fill("#e3bf8c")
    canvas.box(FRect(whole.x, whole.y, whole.width, line + 30 - whole.y), "#e6f4e4", 0)
    for x in _steps(whole.left, whole.right, 130):
        canvas.art(parts.bush("#c9e5bc", "#d8edcc"), (x, line - scatter.uniform(10, 36)), 190)
    for x in _steps(whole.left + 20, whole.right, 56):
        canvas.box(FRect(x, line - 14, 12, 50), "#c79c66", 0)
    canvas.box(FRect(whole.x, line - 22, whole.width, 12), "#d6ae78", 0)
    for row, y in enumerate(_steps(line + 30, whole.bottom, 46)):
        canvas.box(FRect(whole.x, y, whole.width, 46), ("#e3bf8c", "#e8c797", "#dfb984")[row % 3], 0)
        canvas.box(FRect(whole.x, y, whole.width, 3), "#c79c66", 0)
        for x in _steps(whole.left + scatter.uniform(0, 300), whole.right, 340):
            canvas.box(FRect(x, y, 3, 46), "#c79c66", 0)
    for x in whole.left, whole.right:
        canvas.box(centred((x, whole.centery), 44, whole.height), "#a67c52", 0)
        canvas.box(centred((x - 8, whole.centery), 8, whole.height), "#b98f63", 0)
        for y in whole.top + 10, line + 10:
            canvas.art(parts.bush("#8dc07c", "#a6d18e"), (x, y), 170)
    for y in _steps(middle.y + 16, middle.bottom - 30, 12):
        canvas.box(FRect(middle.x - 10, y, middle.width + 20, 4), theme.CREAM, 0)
    canvas.box(middle.move(4, 6), "#c79c66", 18)
    for inset, colour in (0, "#2d5a4c"), (14, "#c9b27c"), (20, "#2d5a4c"), (34, "#356857"):
        canvas.box(middle.inflate(-inset, -inset), colour, 18)
    furnish(canvas, [*taken, middle], [parts.BASKET, parts.BALL])


def circus(canvas: Canvas, middle: FRect, taken: Sequence[FRect]) -> None:
    whole, line = canvas.whole, horizon(canvas) + 40
    canvas.fill("#ecd7ac")
    canvas.box(FRect(whole.x, whole.y, whole.width, line - whole.y), "#fff4e4", 0)
    for x in _steps(whole.left - 200, whole.right + 200, 130):
        top = whole.centerx + 0.8 * (x - whole.centerx)
        canvas.polygon([(top, whole.y), (top + 52, whole.y), (x + 65, line), (x, line)], "#f9d9d0")
    canvas.box(FRect(whole.x, line, whole.width, 10), "#d9bd8a", 0)
    for number, x in enumerate(_steps(whole.left, whole.right, 30)):
        colour = ("#e3a09a", "#efd48a", "#9fc3dd", "#aed3a0")[number % 4]
        canvas.art(parts.pennant(colour), (x, line - 44 + 20 * abs(sin(x / 102))), 30)
    strew(canvas, [parts.sparkle("#f8ebcb"), parts.sparkle("#dfc593")], 20)
    ring = middle.inflate(10, 0)
    patch(canvas, ring.move(7, 12), "#d3b783", 2.8)
    outer = _rim(ring, 2.8, count=144)
    for number in range(24):
        canvas.polygon([ring.center, *(outer * 2)[6 * number : 6 * number + 7]], ("#c4726c", "#fff4e4")[number % 2])
    patch(canvas, ring.inflate(-30, -30), "#352f57", 2.8)
    patch(canvas, ring.inflate(-38, -40).move(3, 4), "#443d6e", 2.8)
    for at in _rim(ring.inflate(-76, -76), 2.8, count=20):
        canvas.art(parts.sparkle("#5f578f"), at, 20)
    furnish(canvas, [*taken, ring], [parts.BALL])


def rack(canvas: Canvas, area: FRect, count: int, largest: float) -> tuple[float, list[tuple[float, float]]]:
    """Draw the board on which a seat's open cards stand, and return their size and their centres."""
    size, centres = on_rack(area, count, largest)
    if centres:
        cards = [centred(centre, size) for centre in centres]
        signboard(canvas, cards[0].unionall(cards).inflate(10, 10), area.bottom + 4)
    return size, centres


def on_rack(area: FRect, count: int, largest: float) -> tuple[float, list[tuple[float, float]]]:
    size, centres = packed(area.inflate(-12, -8), count, largest)
    drop = area.bottom - 10 - size / 2 - max((y for _, y in centres), default=0)
    return size, [(x, y + drop) for x, y in centres]


def tray(canvas: Canvas, area: FRect, look: str | None) -> None:
    """A hand lies on a tray, which has its holder's colour and face."""
    rim = area.inflate(20, 12)
    canvas.outlined(rim, build_of(look).colour if look else "#b98248", 36)
    canvas.box(rim.inflate(-12, -12), theme.SOIL, 30)
    if look:
        canvas.art(animal(look), (rim.x + 22, rim.y + 16), 52)
