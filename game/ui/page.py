"""Every screen has these parts of the stage in the same place."""

from typing import NamedTuple

from pygame import FRect

from .layout import FILL, at_most, columns, inset, rows

_CORNER = 112, 56


class Page(NamedTuple):
    corner: FRect  # for the way back, or the pause
    bar: FRect  # the rest of the top
    heading: FRect  # the part of the bar that is centred on the screen
    body: FRect
    speaker: FRect  # for hearing it again


def page_of(area: FRect) -> Page:
    top, body = rows(inset(area, 24, 16), _CORNER[1], FILL, gap=18)
    corner, bar, speaker = columns(top, _CORNER[0], FILL, _CORNER[1])
    return Page(corner, bar, at_most(top, 2 * (top.centerx - bar.left)), body, speaker)
