"""Draws the beds and the creature of one chapter, for the plain map."""

from math import cos, sin, tau

from pygame import FRect, Vector2

from ....art.chapter_scenery import mirrored
from ....art.drawing import Drawing, load, stroke
from ....art.garden import FRAME, far_flower, flower, patch_art
from ....storage.documents import Profile
from ....storage.own_garden import flowers_of
from ....storage.progress import campaign_task
from ....ui.canvas import Canvas
from ....ui.motion import Motion
from ..landscape.creatures import CREATURES, FLYING

_RAINBOW = Drawing(
    "".join(
        f'<path d="M{6 + 6 * band} 52A{44 - 6 * band} {44 - 6 * band} 0 0 1 {94 - 6 * band} 52" fill="none" '
        f"{stroke(colour, 6.4)}/>"
        for band, colour in enumerate(("#ec4b48", "#ff9433", "#ffd93b", "#4fb85c", "#4a9df0"))
    ),
    100,
    58,
)


def dweller_art(name: str) -> Drawing:
    return load(CREATURES[name]) if name in CREATURES else _RAINBOW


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


def paint_dweller(canvas: Canvas, motion: Motion, name: str, home: FRect, size: float) -> None:
    """Paint a creature, which roams its own plot at its own pace."""
    art, number = dweller_art(name), [*CREATURES, name].index(name)
    phase = tau * (0.37 * number + (0 if motion.reduced else motion.now / (26 - 12 * (name in FLYING) + number)))
    reach = Vector2(home.width - size, home.height - size) / 2
    if name in FLYING:
        centre = home.center + Vector2(reach.x * sin(phase), 0.7 * reach.y * sin(2 * phase) + 4 * motion.sway(0.4))
    elif name == "spare":  # a mole stays in its hill
        centre = Vector2(home.right - 0.6 * size, home.bottom - 0.3 * size + 3 * motion.sway(2))
    else:
        centre = Vector2(home.centerx + reach.x * sin(phase), home.bottom - 0.25 * size - 3 * abs(motion.sway(0.8)))
    canvas.art(art if cos(phase) > 0 else mirrored(art), centre, size)
