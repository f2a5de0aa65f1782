"""Gives back the garden as a grid of plots, one for each chapter."""

from collections.abc import Collection

from pygame import FRect

from ..art.drawing import icon
from ..language import Texts
from ..rules.garden import campaign
from ..scenes.landscape._creatures import CREATURES
from ..scenes.map import garden_painter
from ..scenes.map.garden_painter import dweller_art, paint_bed, paint_dweller
from ..storage.documents import Profile
from ..storage.own_garden import dwellers
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, grid, inset, is_tall, rows, tiled
from ..ui.motion import Motion

_PLOT = "#c4ea9f"


def plots_in(area: FRect) -> dict[str, FRect]:
    """Give each chapter its plot. The place that is left over, under the empty name, is for the gardener."""
    cells = iter(grid(area, 12, 3 if is_tall(area) else 4, 16))
    plots = {
        chapter: next(cells).unionall([next(cells) for _ in numbers[10::10]])
        for chapter, numbers in campaign.CHAPTERS.items()
    }
    return plots | {"": next(cells)}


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
            canvas.art(dweller_art(name), plots[""].move(-44, 16).topright, 120)


vars(garden_painter).update(plots_in=plots_in, paint_plot=paint_plot, paint_dwellers=paint_dwellers)
