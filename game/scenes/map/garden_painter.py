"""Draws a person's garden: a plot for each chapter, its beds, and what lives there."""

from collections.abc import Collection
from functools import cache
from math import cos, sin, tau

from pygame import FRect, Vector2

from ...art.drawing import Drawing, icon, load, stroke
from ...art.garden import FRAME, far_flower, flower, patch_art
from ...language import Texts
from ...rules.garden import campaign
from ...storage.documents import Profile
from ...storage.own_garden import dwellers, flowers_of
from ...storage.progress import campaign_task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, grid, inset, is_tall, rows, tiled
from ...ui.motion import Motion

CREATURES = {
    "sprouts": "creature/snail",
    "copy": "creature/ladybird",
    "finish": "creature/bird",
    "neighbours": "creature/bee",
    "bugs": "creature/hedgehog",
    "butterflies": "butterfly",
    "shapes": "creature/duck",
    "spare": "creature/mole",
    "mirrors": "creature/dragonfly",
    "large": "creature/stork",
    "50": "elf",
}
_FLYING = "finish", "neighbours", "butterflies", "mirrors"
_RAINBOW = Drawing(
    "".join(
        f'<path d="M{6 + 6 * band} 52A{44 - 6 * band} {44 - 6 * band} 0 0 1 {94 - 6 * band} 52" fill="none" '
        f"{stroke(colour, 6.4)}/>"
        for band, colour in enumerate(("#ec4b48", "#ff9433", "#ffd93b", "#4fb85c", "#4a9df0"))
    ),
    100,
    58,
)
_PLOT = "#c4ea9f"


def dweller_art(name: str) -> Drawing:
    return load(CREATURES[name]) if name in CREATURES else _RAINBOW


@cache
def _facing_left(art: Drawing) -> Drawing:
    return art._replace(body=f'<g transform="matrix(-1 0 0 1 100 0)">{art.body}</g>')


def plots_in(area: FRect) -> dict[str, FRect]:
    """Give each chapter its plot. The place that is left over, under the empty name, is for the gardener."""
    cells = iter(grid(area, 12, 3 if is_tall(area) else 4, 16))
    plots = {
        chapter: next(cells).unionall([next(cells) for _ in numbers[10::10]])
        for chapter, numbers in campaign.CHAPTERS.items()
    }
    return plots | {"": next(cells)}


def paint_bed(canvas: Canvas, profile: Profile, number: int, place: FRect, *, faint: bool = False) -> None:
    soil, flowers = campaign_task(number).puzzle.plot.bed.soil, flowers_of(profile, number)
    patch = patch_art(soil, planted=bool(flowers))
    cell = max(1, int(100 * min(place.width / patch.width, place.height / patch.height)))
    canvas.art(patch, place.center, cell * patch.width / 100, opacity=0.3 if faint else 1)
    corner = place.center + (Vector2(FRAME, FRAME) - Vector2(patch.width, patch.height) / 2) * cell / 100
    for (row, column), colour in flowers.items():
        canvas.art(
            (flower if cell > 15 else far_flower)(colour),
            corner + Vector2(column + 0.5, row + 0.5) * cell,
            (1.1 if cell > 15 else 0.98) * cell,
        )


def paint_plot(canvas: Canvas, t: Texts, profile: Profile, chapter: str, plot: FRect) -> None:
    numbers = campaign.CHAPTERS[chapter]
    sign, beds = rows(inset(plot, 10, 4, 10), 40, FILL, gap=0)
    canvas.box(plot.inflate(6, 6), theme.GRASS, 27)
    canvas.box(plot, _PLOT, 24)
    canvas.text(t(f"group.{chapter}"), (sign.x + 4, sign.centery), 20, align="left", width=sign.width - 44)
    corner = sign.right - 20, sign.centery
    if all(profile.stars.get(number) == 3 for number in numbers):
        canvas.art(icon("star"), corner, 32)
    elif any(number not in profile.stars for number in numbers):  # who will come
        canvas.art(dweller_art(chapter), corner, 36, opacity=0.35)
    for number, place in zip(numbers, tiled(beds, len(numbers), (1, 1), 3), strict=True):
        paint_bed(canvas, profile, number, place, faint=number not in profile.stars)


def paint_dweller(canvas: Canvas, motion: Motion, name: str, home: FRect, size: float) -> None:
    """Paint a creature, which roams its own plot at its own pace."""
    art, number = dweller_art(name), [*CREATURES, name].index(name)
    phase = tau * (0.37 * number + (0 if motion.reduced else motion.now / (26 - 12 * (name in _FLYING) + number)))
    reach = Vector2(home.width - size, home.height - size) / 2
    if name in _FLYING:
        centre = home.center + Vector2(reach.x * sin(phase), 0.7 * reach.y * sin(2 * phase) + 4 * motion.sway(0.4))
    elif name == "spare":  # a mole stays in its hill
        centre = Vector2(home.right - 0.6 * size, home.bottom - 0.3 * size + 3 * motion.sway(2))
    else:
        centre = Vector2(home.centerx + reach.x * sin(phase), home.bottom - 0.25 * size - 3 * abs(motion.sway(0.8)))
    canvas.art(art if cos(phase) > 0 else _facing_left(art), centre, size)


def paint_dwellers(
    canvas: Canvas, motion: Motion, profile: Profile, plots: dict[str, FRect], waiting: Collection[str] = ()
) -> None:
    for name in dwellers(profile):
        if name in waiting:
            continue
        if name in plots:
            paint_dweller(canvas, motion, name, plots[name], 68)
        elif name in CREATURES:
            canvas.art(dweller_art(name), plots[""].move(22, 26 + 3 * motion.sway()).topleft, 76)
        else:
            canvas.art(_RAINBOW, plots[""].move(-44, 16).topright, 120)
