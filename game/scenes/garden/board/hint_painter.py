"""Draws what a game's hint shows besides the bench's marks, so that it needs no reading."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from ....art import Drawing, icon, outline, silhouette, stroke, tile_art
from ....match.puzzle_session import PLACE
from ....rules.garden.bed import regions
from ....rules.garden.plot import Plot
from ....ui import Canvas, centred, columns, text_width, theme
from ..bench.bench import Bench
from .hint_steps import HintStep

_TERM, _SIZE = 76, 34


def paint_hint_step(canvas: Canvas, bench: Bench, step: HintStep, die: FRect) -> None:
    bed, bob = bench.bed, Vector2(0, 5 * bench.motion.sway())
    looking = not (step.marks.tiles or step.marks.out)
    for lie in map(bench.in_bed, step.rest):
        canvas.art(silhouette(lie.shape, theme.LEAF, 0.3, theme.MINT), lie.centre, lie.rect.width, opacity=0.8)
    if step.patch:
        path, whole = outline(step.patch, 5, 15), bench.gardening.plot.bed
        body = f'<path d="{path}" fill="{theme.SUN}" fill-opacity="0.3" {stroke(theme.SUN, 9)}/>'
        canvas.art(Drawing(body, 100 * whole.columns, 100 * whole.rows), bed.soil.center, bed.soil.width)
    for region in regions(step.patch) if looking else ():
        canvas.art(icon("look"), bed.centre(min(region)) + bob, bed.cell * 0.6)
    places = [] if step.tray is None else [bench.gardening.trays()[step.tray].rect.inflate(4, 6)]
    for place in places + ([die.inflate(12, 12)] if step.die else []):
        canvas.frame(place.inflate(6, 6), theme.INK, 19, 12)
        canvas.frame(place, theme.ROSE if step.in_vain else theme.SUN, 16, 6)
        if looking:
            corner = bob + place.move(4, 4).topleft
            canvas.box(centred(corner, 52), theme.INK, 26)
            canvas.box(centred(corner, 46), theme.WHITE, 23)
            canvas.art(icon("cross" if step.in_vain else "look"), corner, 38)


def paint_stage(canvas: Canvas, button: FRect, stage: int) -> None:
    """Dots on the Hint button, which show that there is more to ask for."""
    for number, place in enumerate(columns(centred(button.midtop, 80, 18), *[18] * PLACE, gap=4)):
        canvas.box(place, theme.INK, 9)
        canvas.box(place.inflate(-5, -5), theme.SUN if number < stage else theme.STONE, 7)


def paint_term(plot: Plot, tile: int, canvas: Canvas, rect: FRect) -> None:
    """A tile in a sum: its number, and its picture."""
    canvas.text(str(plot.value(tile)), (rect.centerx, rect.y + 19), 32)
    canvas.art_in(tile_art(plot.tiles[tile]), FRect(rect.x + 4, rect.y + 38, rect.width - 8, 22))


def paint_working(canvas: Canvas, plot: Plot, parts: Sequence[int | str], area: FRect) -> None:
    widths = [text_width(part, _SIZE) + 6 if isinstance(part, str) else 0 for part in parts]
    term = min(_TERM, (area.width - sum(widths) - 4 * len(parts)) / widths.count(0))
    for part, place in zip(parts, columns(area, *(width or term for width in widths), gap=4), strict=True):
        if isinstance(part, str):
            canvas.text(part, place.center, _SIZE)
        else:
            canvas.box(place, theme.SUN, 12)
            paint_term(plot, part, canvas, place)
