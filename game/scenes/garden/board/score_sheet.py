"""The points of each round, between the rounds of Lucky and Smart Gardener."""

from collections.abc import Callable, Sequence

from pygame import FRect

from ....art.drawing import animal
from ....match.seats import Seat
from ....rules.garden.gardening import Garden
from ....rules.garden.sums import numeral
from ....ui import theme
from ....ui.canvas import Canvas, centred
from ....ui.layout import FILL, columns, inset, rows

_ROW = 42


def draw_score_sheet(
    canvas: Canvas, area: FRect, view: Garden, seats: Sequence[Seat], breakdown: Callable[[int], str]
) -> None:
    """Draw the score sheet, with as many of the last rounds as there is room for."""
    canvas.panel(area)
    faces, middle, totals = rows(inset(area, 10, 12), 80, FILL, 68, gap=10)
    rounds = list(enumerate(view.sheet, 1))[-max(1, int(middle.height / _ROW) - 1) :]
    lines = [FRect(middle.x, middle.y + _ROW * row, middle.width, _ROW) for row in range(len(rounds) + 1)]
    numbers, *places = columns(middle, 70, *[FILL] * len(seats), gap=0)
    canvas.box(lines[-2].union(lines[-1]), theme.SAND, 14)
    canvas.box(totals, theme.SUN, 16)
    canvas.text("=", (numbers.centerx, totals.centery), 36)
    for (number, points), line in zip(rounds, lines, strict=False):
        canvas.text(f"{number}.", (numbers.centerx, line.centery), colour=theme.FADED_INK)
        for gain, place in zip(points, places, strict=True):
            canvas.text(numeral(gain, signed=True), (place.centerx, line.centery), 28)
    for seat, place in enumerate(places):
        canvas.art(animal(seats[seat].look), (place.centerx, faces.centery), 76)
        words = centred((place.centerx, lines[-1].centery - 2), place.width - 4, 46)
        canvas.paragraph(breakdown(seat), words, theme.SMALL, theme.FADED_INK)
        canvas.text(numeral(view.scores[seat]), (place.centerx, totals.centery), 40)
