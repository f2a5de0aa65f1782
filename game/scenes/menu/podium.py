"""The podium shows everybody at the end of a match, with their place, their award and the evening's crowns."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from ...art.drawing import icon
from ...play.seats import Seat
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, grid, inset, is_tall, rows
from ...ui.widgets import tag
from ..context import Context

_SIDES, _HEIGHTS = (0, -1, 1), (168, 142, 118)  # of the steps
AWARD_ICONS = {
    "quickest": "clock",
    "sum": "plus",
    "comeback": "redo",
    "finisher": "sun",
    "memory": "hint",
    "catcher": "hand",
    "streak": "star",
    "careful": "shield",
    "caller": "sound",
    "sharp": "eye",
    "flowers": "trowel",
    "gardener": "trowel",
    "swaps": "turn",
}


class Finisher(NamedTuple):
    seat: Seat
    place: int
    score: str
    award: str
    crowns: int
    lit: bool  # its award is being given


def _draw_animal(canvas: Canvas, app: Context, one: Finisher, centre: Point, size: float) -> None:
    app.puppets.draw(canvas, one.seat.look, centre, size)
    if one.crowns:
        tag(canvas, str(one.crowns), (centre[0] - 0.42 * size, centre[1] - 0.42 * size), theme.WHITE, icon("crown"))


def _draw_card(canvas: Canvas, rect: FRect, one: Finisher, colour: str = theme.CREAM) -> None:
    if one.lit:
        canvas.box(rect.inflate(12, 12), theme.WHITE, 28)
    canvas.panel(rect, colour)


def _draw_award(canvas: Canvas, app: Context, one: Finisher, area: FRect) -> None:
    picture, words = columns(area, 32, FILL, gap=4)
    canvas.art(icon(AWARD_ICONS.get(one.award, "medal")), picture.center, 32)
    canvas.paragraph(app.texts(f"award.{one.award}"), words, theme.SMALL, align="left")


def draw_podium(canvas: Canvas, app: Context, area: FRect, finishers: Sequence[Finisher], trophy: str) -> None:
    rest, across = finishers[len(_SIDES) :], 2 if is_tall(canvas.stage) else 4 + (len(finishers) > 11)
    roomy = len(rest) <= across or area.height > 800  # for the awards' names
    above, below = rows(area, FILL, (112 if roomy else 72) * ceil(len(rest) / across))
    podium = at_most(above, 900, 600)
    width, size = podium.width / 3, min(170, (podium.height - _HEIGHTS[0]) / 1.35)
    for one, side in zip(finishers, _SIDES, strict=False):
        x, height = podium.centerx + width * (side + (len(finishers) == 2) / 2), _HEIGHTS[one.place - 1]
        step = FRect(x - width / 2 + 6, podium.bottom - height, width - 12, height)
        _draw_card(canvas, step, one, theme.SUN if one.place == 1 else theme.CREAM)
        name, score, award = rows(inset(step, 8), 34, 24, 46, gap=0)
        canvas.text(f"{one.place}. {app.texts.name(one.seat)}", name.center, theme.LARGE, width=name.width)
        canvas.text(one.score, score.center, 20, width=score.width)
        _draw_award(canvas, app, one, at_most(award, 236))
        _draw_animal(canvas, app, one, (x, step.y - 0.46 * size), size)
        if one.place == 1:
            canvas.art(icon(trophy), (x, step.y - 1.1 * size), 0.48 * size)
    for one, rect in zip(rest, grid(below, len(rest), across, 12, (330, 108)), strict=True):
        _draw_card(canvas, rect, one)
        top, award = rows(inset(rect, 6, 4), FILL, 46 * roomy, gap=0)
        face, words = columns(top, 46, FILL, gap=4)
        name, score = rows(words, 26, 24, gap=0)
        canvas.text(f"{one.place}. {app.texts.name(one.seat)}", name.midleft, align="left", width=name.width)
        canvas.text(one.score, score.midleft, theme.SMALL, align="left")
        _draw_animal(canvas, app, one._replace(crowns=0), face.center, 46)
        if one.crowns:
            tag(canvas, str(one.crowns), rect.move(26, -3).topleft, theme.WHITE, icon("crown"))
        if roomy:
            _draw_award(canvas, app, one, award)
        else:
            canvas.art(icon(AWARD_ICONS.get(one.award, "medal")), score.move(-14, 0).midright, 28)


def draw_team(canvas: Canvas, app: Context, area: FRect, finishers: Sequence[Finisher]) -> None:
    across = 2 if is_tall(canvas.stage) else min(5, len(finishers))
    for one, rect in zip(finishers, grid(area, len(finishers), across, 14, (320, 100)), strict=True):
        _draw_card(canvas, rect, one)
        size = min(76, rect.width / 4)
        face, award = columns(inset(rect, 6), size, FILL, gap=2)
        _draw_animal(canvas, app, one, face.center, size)
        _draw_award(canvas, app, one, award)
