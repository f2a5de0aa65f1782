"""The card table's places are made of these. No colour is as strong as a card's, and the light is at the top left."""

from functools import cache

from .drawing import Drawing, circle, oval, rect, shape, stroked

_GROUNDED = oval(56, 93, 34, 6, "#1d2a20", 'fill-opacity="0.14"')
_CROWN = (30, 50, 21), (70, 50, 21), (50, 30, 25), (50, 54, 22)

CLOUD = Drawing(
    shape("M16 44A14 14 0 0 1 20 17A20 20 0 0 1 56 13A15 15 0 0 1 78 21A12 12 0 0 1 84 44Z", "#ffffff"), 100, 46
)
DAISY = Drawing(
    stroked("M50 50Q54 76 48 96", "#86b866", 7)
    + "".join(circle(x, y, 14, "#fffdf2") for x, y in ((50, 18), (70, 33), (62, 55), (38, 55), (30, 33)))
    + circle(50, 38, 11, "#f3d672")
)
REEDS = Drawing(
    stroked("M48 96Q44 60 36 30M54 96Q56 50 60 22", "#5d8f57", 3)
    + shape("M44 97Q30 66 12 54Q34 60 50 97ZM54 97Q68 58 90 46Q72 68 60 97ZM48 97Q44 56 49 38Q54 60 54 97Z", "#72a763")
    + stroked("M38 36L33 18M59 28L61 8", "#7d583b", 8)
)
MUSHROOM = Drawing(
    _GROUNDED
    + shape("M40 52H60L64 92Q50 98 36 92Z", "#fff6e5")
    + shape("M8 58Q12 12 50 12T92 58Q50 68 8 58Z", "#c9705c")
    + "".join(circle(x, y, r, "#fff6e5") for x, y, r in ((32, 38, 7), (58, 28, 6), (72, 47, 6)))
)
STONE = Drawing(
    _GROUNDED + shape("M14 90Q10 56 42 50Q84 46 88 90Q50 98 14 90Z", "#a9b0a8") + oval(40, 66, 16, 8, "#c6ccc3")
)
BASKET = Drawing(
    _GROUNDED
    + stroked("M24 52C22 2 78 2 76 52", "#a3743f", 6)
    + circle(40, 46, 11, "#d9826f")
    + circle(60, 45, 11, "#b9cf7a")
    + shape("M10 50H90L81 92Q50 97 19 92Z", "#c9985a")
    + stroked("M15 65H85M18 79H82M32 52L35 92M50 52V94M68 52L65 92", "#a3743f", 2.4)
    + shape("M8 48H52L30 74Z", "#fff6e5")
)
BALL = Drawing(
    _GROUNDED
    + circle(50, 58, 36, "#fff6e5")
    + shape("M50 22A36 36 0 0 0 50 94Q10 58 50 22Z", "#d98c85")
    + shape("M50 22A36 36 0 0 1 50 94Q90 58 50 22Z", "#8fb1d1")
    + shape("M50 22Q32 58 50 94Q68 58 50 22Z", "#f0d68a")
)


@cache
def tree(leaves: str, lit: str, trunk: str = "#a98a68") -> Drawing:
    crown = "".join(circle(x, y, radius, leaves) for x, y, radius in _CROWN)
    light = "".join(circle(x - 4, y - 5, radius - 8, lit) for x, y, radius in _CROWN[::2])
    return Drawing(_GROUNDED + shape("M45 60H55L58 94H42Z", trunk) + crown + light)


@cache
def bush(leaves: str, lit: str) -> Drawing:
    puffs = (22, 40, 20), (78, 42, 19), (50, 30, 28)
    shade = "".join(circle(x, y, radius, leaves) for x, y, radius in puffs) + rect(20, 40, 60, 21, 0, leaves)
    return Drawing(shade + "".join(circle(x - 4, y - 5, radius - 9, lit) for x, y, radius in puffs[::2]), 100, 62)


@cache
def tuft(colour: str) -> Drawing:
    return Drawing(shape("M24 90Q22 60 6 42Q32 54 40 78Q40 40 52 14Q62 46 60 78Q70 54 94 46Q78 64 76 90Z", colour))


@cache
def leaf(colour: str, angle: int) -> Drawing:
    blade = shape("M14 86Q6 20 88 12Q90 84 14 86Z", colour) + stroked("M6 94L62 38", "#8a6240", 4)
    return Drawing(Drawing(blade).at(50, 50, 74, angle))


@cache
def lily_pad(flower: bool) -> Drawing:
    veins = stroked("M50 50L20 30M50 50L24 74M50 50L62 84", "#74b08a", 3)
    pad = shape("M50 50L88 24A46 46 0 1 0 95 42Z", "#5f9c78") + veins
    petals = "".join(Drawing(oval(50, 30, 10, 20, "#f8dbe3")).at(46, 50, 70, turn) for turn in range(0, 360, 60))
    return Drawing(pad + (petals + circle(46, 50, 7, "#f3d672") if flower else ""))


@cache
def pennant(colour: str) -> Drawing:
    return Drawing(shape("M14 8H86L50 92Z", colour))


@cache
def sparkle(colour: str) -> Drawing:
    return Drawing(shape("M50 4Q56 44 96 50Q56 56 50 96Q44 56 4 50Q44 44 50 4Z", colour))


def _stump() -> Drawing:
    """Its top is a circle 100 wide, in the middle of the drawing."""
    rings = (circle(60, 60, r, "#96693f") + circle(60, 60, r - 1.6, "#a87a4c") for r in (46, 34, 22, 10))
    sides = circle(64, 70, 50, "#cdaa6c") + circle(60, 68, 50, "#5a3d28") + circle(60, 60, 50, "#6f4c31")
    return Drawing(sides + "".join(rings), 120, 120)


STUMP = _stump()
