"""An expression is the animal's picture with other eyes, in the place of its line `id="eyes"`."""

import re
from functools import cache
from typing import Literal, TypeAlias

from .drawing import INK, Drawing, animal, circle, stroke, stroked

Eyes: TypeAlias = Literal["open", "shut", "glad", "sad", "wide"]
_EYES = re.compile(r'<g id="eyes"><circle cx="([\d.]+)" cy="([\d.]+)" r="([\d.]+)" fill="(#\w+)".*')
_GLANCE = 2.6  # how far the eyes move


@cache
def expression(name: str, eyes: Eyes, gaze: tuple[int, int] = (0, 0)) -> Drawing:
    """Open eyes look along `gaze`, whose parts are −1, 0 or 1."""
    body = animal(name).body
    found = _EYES.search(body)
    assert found, f"{name} has no eyes"
    (x, y, radius), colour = map(float, found.groups()[:3]), found[4]
    half = radius + 2
    if eyes == "open":
        both = f'<g transform="translate({gaze[0] * _GLANCE} {gaze[1] * _GLANCE})">{found[0]}</g>'
        return Drawing(body.replace(found[0], both))
    left = {
        "shut": stroked(f"M{x - half} {y}q{half} {half * 0.7} {2 * half} 0", colour, 3.2),
        "glad": stroked(f"M{x - half} {y + 2}q{half} {-half * 1.7} {2 * half} 0", colour, 3.2),
        "sad": circle(x, y + 2, radius * 0.8, colour, 'stroke="none"')
        + stroked(f"M{x - half - 1} {y - radius + 2}L{x + half - 1} {y - radius - 4}", colour, 3.2),
        "wide": circle(x, y, radius + 4, "#fff", stroke(INK, 2)) + circle(x, y, 2.6, INK, 'stroke="none"'),
    }[eyes]
    tear = f'<path d="M{x - 4} {y + 7}q-7 11 0 11t0 -11" fill="#8ecbff" {stroke(INK, 1.5)}/>' if eyes == "sad" else ""
    return Drawing(body.replace(found[0], f'{left}<g transform="matrix(-1 0 0 1 100 0)">{left}</g>{tear}'))


@cache
def paw(name: str) -> Drawing:
    fur = re.findall(r'fill="(#\w+)"', animal(name).body)[0]
    toes = "".join(circle(x, y, 13, fur, stroke(INK, 6)) for x, y in ((24, 34), (50, 20), (76, 34)))
    return Drawing(toes + circle(50, 60, 30, fur, stroke(INK, 6)) + circle(50, 62, 14, "#ffb4b4"))
