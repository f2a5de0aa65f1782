"""A long list is shown a page at a time, and a text from outside is cut to its place."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import FRect

from ...ui import theme
from ...ui.canvas import Canvas, text_width
from ...ui.layout import FILL, at_most, columns
from ...ui.sprites import has_glyph
from ...ui.widgets import Button

_T = TypeVar("_T")


def can_be_drawn(text: str) -> bool:
    return all(map(has_glyph, text))


def fitted(text: str, width: float) -> str:
    """A letter that the font lacks becomes a question mark."""
    shown = "".join(letter if letter.isprintable() and has_glyph(letter) else "?" for letter in text[:120])
    while shown[1:] and text_width(shown, theme.SMALL) > width:
        shown = shown[:-2] + "…"
    return shown


class Pages:
    def __init__(self) -> None:
        self.number, self._count = 0, 1

    def shown(self, items: Sequence[_T], per_page: int) -> Sequence[_T]:
        self._count = max(1, ceil(len(items) / per_page))
        self.number %= self._count
        return items[self.number * per_page :][:per_page]

    def _turn(self, step: int) -> None:
        self.number += step

    def buttons(self, area: FRect) -> list[Button]:
        earlier, _, later = columns(at_most(area, 230), 60, FILL, 60, gap=4)
        return [
            Button("earlier", earlier, partial(self._turn, -1), icon="back"),
            Button("later", later, partial(self._turn, 1), icon="arrow"),
        ] * (self._count > 1)

    def paint(self, canvas: Canvas, area: FRect) -> None:
        if self._count > 1:
            canvas.text(f"{self.number % self._count + 1} / {self._count}", area.center, width=100)
