"""Small things that tell what goes on at the card table, without a word."""

from functools import cache
from math import cos, sin, tau

from .drawing import INK, Drawing, circle, load, oval, rect, shape, stroke

_LINE = stroke(INK, 3)


def _star(points: int, outer: float, inner: float, fill: str, more: str) -> str:
    turns = ((tau * n / (2 * points), inner if n % 2 else outer) for n in range(2 * points))
    corners = "L".join(f"{50 + radius * sin(turn):.1f} {50 - radius * cos(turn):.1f}" for turn, radius in turns)
    return shape(f"M{corners}Z", fill, more)


SHADOW = Drawing('<ellipse cx="50" cy="10" rx="50" ry="10" fill="#1d2a20" fill-opacity="0.16"/>', 100, 20)
HALO = Drawing(circle(50, 50, 48, "#fff3a8", stroke("#ffffff", 3)) + circle(50, 50, 40, "#ffe04a"))
RAYS = Drawing(_star(14, 49, 35, "#ffe04a", stroke("#ffffff", 1.6)) + circle(50, 50, 31, "#fff3a8"))
SMACK = Drawing(_star(9, 47, 27, "#ffffff", stroke(INK, 2)))
POINTER = Drawing(f'<path d="M34 8H66V44H88L50 92L12 44H34Z" fill="#ffe04a" {stroke(INK, 7)}/>')
GOAL = Drawing(f'<path d="M4 12L96 50L4 88Z" fill="#ec4b48" {stroke(INK, 8)}/>')
RAIN = Drawing(
    f'<path d="M28 62L23 78M50 66L45 86M72 62L67 78" {stroke("#4a86c9", 6)}/>'
    '<path d="M22 54A15 15 0 0 1 22 24A21 21 0 0 1 60 16A16 16 0 0 1 80 27A14 14 0 0 1 78 54Z"'
    f' fill="#8490a3" {_LINE}/>'
)
OWED = Drawing(
    circle(50, 50, 44, "#ffc9c0", stroke("#b3261e", 6) + ' stroke-dasharray="11 12"')
    + rect(28, 43, 44, 14, 6, "#b3261e")
)
PILE_STEP = 9  # how much a card adds to a pile's height, where the pile is 100 wide


@cache
def pile(count: int, tallest: int) -> Drawing:
    """The cards lie face down, seen from the side. A pile that would pass `tallest` has thinner cards."""
    step, cards = min(PILE_STEP, (tallest - 52) / max(1, count)), ""
    height = 52 + step * count
    for number in range(count):
        y = height - 30 - step * number
        card = oval(50, y + 5, 44, 20, "#d8c8a6", stroke(INK, 2.4)) + oval(50, y, 44, 20, "#fff6e5", stroke(INK, 1.6))
        card += oval(50, y, 37, 15.5, "#e0705a") + oval(50, y, 14, 6, "#fff6e5")
        cards += f'<g transform="translate({(number * 7 % 5 - 2) * 1.6:g} 0)">{card}</g>'
    return Drawing(cards, 100, height)


_GOLD, _THIN = "#ffd23f", stroke(INK, 2.2)


_HANDLES = "M24 20C-2 12 0 56 34 58M76 20C102 12 100 56 66 58"


TROPHY = Drawing(
    f'<path d="{_HANDLES}" fill="none" {stroke(INK, 9)}/><path d="{_HANDLES}" fill="none" {stroke("#f2b52a", 4.8)}/>'
    f'<path d="M44 70H56Q54 90 68 98H32Q46 90 44 70Z" fill="#f2b52a" {_THIN}/>'
    f'<path d="M21 10H79C80 52 70 74 50 74S20 52 21 10Z" fill="{_GOLD}" {_THIN}/>'
    '<path d="M68 12H78C78 52 69 72 52 73Q70 54 68 12Z" fill="#f2b52a"/>'
    f'<path d="M28 21Q28 40 32 50" fill="none" {stroke("#fff8d6", 3.6)}/>'
    + rect(17, 5, 66, 9, 4.5, "#ffe680", _THIN)
    + rect(39, 75, 22, 6, 3, _GOLD, _THIN)
    + rect(24, 97, 52, 20, 4, "#8b5a33", _THIN)
    + rect(36, 102, 28, 10, 2, "#ffe680")
    + circle(36, 44, 4, "#ff9f6e")
    + circle(64, 44, 4, "#ff9f6e")
    + load("face/happy").at(50, 39, 66),
    100,
    120,
)
