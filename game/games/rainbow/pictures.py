"""The pictures of Rainbow: the bow, the clouds and the meadow under them."""

from functools import cache
from math import cos, radians, sin

from ...art import INK, Drawing, card, circle, collage, die, head_art, icon, stroke
from ...art.lessons import GREEN_CARD, SAD_CARD, side_by_side, stacked, symbol
from ...rules.cards.pack import Card, Colour
from .rules import BANDS, HALVES

_PAINTS = dict(zip(BANDS, ("#ec4b48", "#ff9433", "#ffe04a", "#52c47a", "#4aa6f0", "#b183ea"), strict=True))
_WIDTH, _HEIGHT, _BAND = 560, 290, 29
_FOOT = _HEIGHT - 8


def _point(radius: float, degrees: float) -> tuple[float, float]:
    """Angles go from the bow's left foot over its top."""
    return _WIDTH / 2 - radius * cos(radians(degrees)), _FOOT - radius * sin(radians(degrees))


def _outer(colour: Colour) -> float:
    return _WIDTH / 2 - 6 - _BAND * BANDS.index(colour)


def spot_of(colour: Colour, half: int) -> tuple[float, float]:
    """Return where a half band shows its colour's shape, as shares of the bow's width and height."""
    degrees = 24 + 40 * (BANDS.index(colour) % 2)  # neighbours take turns, so that the shapes can be wider than a band
    x, y = _point(_outer(colour) - _BAND / 2, 180 - degrees if half else degrees)
    return x / _WIDTH, y / _HEIGHT


def _half(colour: Colour, half: int, *, painted: bool) -> str:
    outer, inner = _outer(colour), _outer(colour) - _BAND
    a, b, c, d = (
        "{:.1f} {:.1f}".format(*_point(radius, 90 * (half + end)))
        for radius, end in ((outer, 0), (outer, 1), (inner, 1), (inner, 0))
    )
    path = f'd="M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}Z"'
    if painted:
        return f'<path {path} fill="{_PAINTS[colour]}" {stroke(INK, 3)}/>'
    return f'<path {path} fill="#fff" fill-opacity="0.55" {stroke("#9db7cf", 2)}/>'


@cache
def bow_art(painted: tuple[int, ...]) -> Drawing:
    """A half that has yet to be painted is pale, and wears the shape of the card that it needs."""
    halves = [
        (colour, half, half < done) for colour, done in zip(BANDS, painted, strict=True) for half in range(HALVES)
    ]
    body = "".join(_half(colour, half, painted=done) for colour, half, done in sorted(halves, key=lambda one: one[2]))
    for colour, half, done in halves:
        x, y = spot_of(colour, half)
        body += "" if done else head_art(Card(colour, None)).at(x * _WIDTH, y * _HEIGHT, 46)
    return Drawing(body, _WIDTH, _HEIGHT)


@cache
def cloud_art(fill: str = "#8795ab", line: str = INK) -> Drawing:
    path = "M24 66a17 17 0 0 1-2-34a23 23 0 0 1 43-9a21 21 0 0 1 12 43Z"
    return Drawing(f'<path d="{path}" fill="{fill}" {stroke(line, 3.5)}/>', 100, 72)


@cache
def meadow_art() -> Drawing:
    far = '<path d="M0 70Q180 10 420 62T860 50T1280 40V240H0Z" fill="#c3e2b0"/>'
    near = '<path d="M0 130Q260 70 640 96T1280 110V240H0Z" fill="#a6d68a"/>'
    front = '<path d="M0 190Q340 150 700 186T1280 176V240H0Z" fill="#93ca76"/>'
    daisies = "".join(
        circle(x := (number * 211) % 1280, y := 128 + (number**2 * 47) % 101, 4.5, "#f4fbe9")
        + circle(x, y, 1.8, "#e8cf6a")
        for number in range(46)
    )
    return Drawing(far + near + front + daisies, 1280, 240)


PLACE = "#cfeac0", "#8fc4ea", "balloon", "tulips"
COVER = collage((bow_art((2, 2, 1, 2, 1, 2)), 100, 48, 184, 0), (card("blue", "sad"), 100, 74, 52, 0))
LESSON = [
    stacked(side_by_side((bow_art((2,) * 6), 260)), side_by_side(SAD_CARD, symbol("arrow"), card("red", "happy"))),
    stacked(side_by_side(GREEN_CARD, symbol("arrow")), side_by_side((bow_art((0, 0, 0, 1, 0, 0)), 260))),
    stacked(
        side_by_side((die(None, "happy"), 80), GREEN_CARD, symbol("arrow")),
        side_by_side((bow_art((0, 0, 0, 2, 0, 0)), 260)),
    ),
    stacked(
        side_by_side(*((die(None, face), 70) for face in ("angry", "sad", "surprised"))),
        side_by_side(cloud_art(), symbol("arrow"), icon("sun")),
    ),
]
