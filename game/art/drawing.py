"""A drawing is a piece of SVG. It uses only what SDL's rasteriser knows, so it has no text, masks or <use>."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ..folders import ASSETS

INK = "#33261f"
_ROUND = re.compile(r'<(?:circle|ellipse) cx="([^"]+)" cy="([^"]+)" rx?="([^"]+)"(?: ry="([^"]+)")?')
_BULGE = 0.5522847  # how far a curve's handles reach, for a quarter of a circle
_HAT_DROPS = {"hare": 14, "mouse": 5}  # these heads sit lower in their pictures


class Drawing(NamedTuple):
    body: str
    width: float = 100
    height: float = 100

    @property
    def svg(self) -> str:
        size = f'width="{self.width:g}" height="{self.height:g}" viewBox="0 0 {self.width:g} {self.height:g}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{self.body}</svg>'

    @property
    def quick_svg(self) -> str:
        """Return the same picture, written so that SDL rasterises it sooner.

        SDL closes each shape with a line, and cuts a line of no length into 1,024. So here none ends where it began.
        """
        return _ROUND.sub(lambda found: _as_path(*found.groups(found[3])), self.svg).replace("Z", "v-.002Z")

    def at(self, x: float, y: float, width: float, angle: float = 0) -> str:
        """Return SVG that places this drawing inside another, centred on x, y."""
        placing = f"translate({x:g} {y:g}) rotate({angle:g}) scale({width / self.width:g})"
        return f'<g transform="{placing} translate({-self.width / 2:g} {-self.height / 2:g})">{self.body}</g>'


@lru_cache(maxsize=2048)
def _as_path(*numbers: str) -> str:
    x, y, across, down = map(float, numbers)
    a, b = _BULGE * across, _BULGE * down
    lower = f"c0 {b:g} {a - across:g} {down:g} {-across:g} {down:g}s{-across:g} {b - down:g} {-across:g} {-down:g}"
    upper = f"s{across - a:g} {-down:g} {across:g} {-down:g}s{across:g} {down - b:g} {across:g} {down:g}"
    return f'<path d="M{x + across:g} {y:g}{lower}{upper}Z"'


@cache
def load(name: str) -> Drawing:
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return Drawing(text[text.index(">") + 1 : text.rindex("</svg>")])


def icon(name: str) -> Drawing:
    return load(f"icon/{name}")


def animal(name: str) -> Drawing:
    """`name` is an animal, such as "fox", or an animal with what it wears, such as "fox+red-hat"."""
    kind, _, outfit = name.partition("+")
    return _dressed(kind, outfit) if outfit else load(f"animal/{kind}")


@cache
def _dressed(kind: str, outfit: str) -> Drawing:
    drop = 0 if outfit.endswith("scarf") else _HAT_DROPS.get(kind, 0)
    return Drawing(load(f"animal/{kind}").body + load(f"outfit/{outfit}").at(50, 50 + drop, 100))


def narrowed(art: Drawing, share: float) -> Drawing:
    return art._replace(body=f'<g transform="matrix({share} 0 0 1 {art.width * (1 - share) / 2:g} 0)">{art.body}</g>')


@cache
def mirrored(art: Drawing) -> Drawing:
    return narrowed(art, -1)


def rect(x: float, y: float, width: float, height: float, radius: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" fill="{fill}" {more}/>'


def circle(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" {more}/>'


def oval(x: float, y: float, across: float, down: float, fill: str, more: str = "") -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{fill}" {more}/>'


def shape(path: str, fill: str, more: str = "") -> str:
    return f'<path d="{path}" fill="{fill}" {more}/>'


def stroked(path: str, colour: str, width: float) -> str:
    return shape(path, "none", stroke(colour, width))


def stroke(colour: str, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{width:g}" stroke-linejoin="round" stroke-linecap="round"'
