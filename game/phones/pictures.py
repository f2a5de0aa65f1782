"""A page names its pictures, so that each has to be sent only once."""

from collections.abc import Iterator
from functools import cache
from hashlib import blake2s

from ..art import Drawing
from .messages import Option, Page

_SVG: dict[str, str] = {}


@cache
def named(drawing: Drawing) -> str:
    """The name comes from the drawing alone. A running number would tell which cards other phones had been sent."""
    name = blake2s(drawing.svg.encode(), digest_size=6).hexdigest()
    _SVG[name] = drawing.svg
    return name


def svg_on(page: Page) -> dict[str, str]:
    """Return the SVG of every picture that the page names."""
    laid = (name for *_, name in page.laid)
    names = {page.picture, page.face, page.sign, *page.cards, *laid, *_names_in(page.all_options)}
    if bed := page.bed:
        turns = *(turn for piece in bed.pieces for turn in piece.turns), *(turn for *_, turn in bed.ghosts)
        names |= {bed.picture, bed.die, *(turn.picture for turn in turns)}
    return {name: _SVG[name] for name in names if name}


def _names_in(options: tuple[Option, ...]) -> Iterator[str]:
    for option in options:
        yield from option.pictures
        yield from _names_in(option.options)
