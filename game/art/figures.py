"""A figure is a whole animal: its head, on a body with a tail, feet, a waistcoat and two arms in some pose."""

from enum import Enum
from functools import cache, lru_cache
from math import atan2, cos, degrees, hypot, sin, tau
from typing import NamedTuple

from .drawing import INK, Drawing, circle, oval, shape, stroke, stroked

SIDE = 160  # of a figure's square. It sits on the lower edge, and faces right
HEAD, HEAD_AT = 96, 51  # its size, and how far down its centre is
_LINE = stroke(INK, 2.8)
_PINK, _MILK = "#ff9fae", "#fff6e5"
_SHADE = 'fill="#000" fill-opacity="0.11"'


class Pose(Enum):
    """A pose places the far paw and the near one. The near one is None while it is stretched out over the table."""

    REST = (64, 130), (96, 130)
    READY = (68, 122), (126, 112)
    CHEER = (20, 66), (140, 66)
    HUG = (58, 126), (102, 118)
    HOLD = (64, 130), (130, 110)
    RAISE = (64, 130), (138, 56)
    POINT = (64, 130), (149, 96)
    FLINCH = (36, 84), (124, 84)
    DROOP = (38, 138), (122, 138)
    REACH = (40, 122), None


class Build(NamedTuple):
    colour: str  # of its waistcoat, and of whatever is its own
    fur: str
    belly: str
    paws: str
    girth: float
    behind: str  # its tail, spines or fleece
    feet: str = "pads"
    limbs: str = ""  # where they are not of its fur's colour


def _outlined(path: str, fill: str) -> str:
    return shape(path, fill, _LINE)


def _rope(path: str, fill: str, width: float) -> str:
    return stroked(path, INK, width + 5.6) + stroked(path, fill, width)


def _mirrored(body: str) -> str:
    return f'<g transform="matrix(-1 0 0 1 {SIDE} 0)">{body}</g>'


def _round_the_body(count: int, *radii: float) -> list[str]:
    turns = ((tau * n / count, radii[n % len(radii)]) for n in range(count + 1))
    return [f"{80 + radius * cos(turn):.1f} {112 + 0.8 * radius * sin(turn):.1f}" for turn, radius in turns]


_BRUSH = _outlined("M52 146C14 152 0 120 8 80C30 86 30 108 54 118Z", "#d9702e") + _outlined(
    "M8 80C20 83 25 91 31 100L22 99L20 108L13 102L6 109Q5 94 8 80Z", _MILK
)
_SPINES = _outlined("M" + "L".join(_round_the_body(32, 58, 45)) + "Z", "#6b4a34")
_FLEECE = _outlined("M" + "A12 12 0 0 1 ".join(_round_the_body(12, 43)) + "Z", "#fffdf6")
_FEATHERS = _outlined("M52 126L20 138L30 144L26 152L60 148Z", "#7d583b")
_HAUNCHES = oval(40, 132, 16, 20, "#8fb84a", _LINE) + oval(120, 132, 16, 20, "#8fb84a", _LINE)
_CATS_TAIL = _rope("M52 142C14 146 34 108 22 94Q14 86 9 96", "#9aa1ab", 9)
_MOUSES_TAIL = _rope("M58 144C10 156 4 126 20 114S24 92 12 92", _PINK, 3)
_DOGS_TAIL = _outlined("M50 142C24 142 14 120 18 100C28 116 36 122 52 124Z", "#7a4e2e")
_CURL = _rope("M46 134C28 140 18 126 26 120C36 116 34 136 16 130", "#f08fa0", 3.4)
_BUILDS = {
    "fox": Build("#7fd1c7", "#d9702e", _MILK, "#5a3a2a", 0.92, _BRUSH),
    "owl": Build("#ffd77a", "#9a7150", "#ecd9b8", "#7d583b", 1.14, _FEATHERS, "claws"),
    "hare": Build("#9cc5ff", "#d8c5ad", _MILK, _MILK, 0.9, circle(40, 134, 13, "#fff", _LINE), "long"),
    "bear": Build("#ff9d8a", "#8a5a38", "#ecd0ac", "#8a5a38", 1.2, circle(36, 134, 8, "#8a5a38", _LINE)),
    "cat": Build("#d5b3f7", "#9aa1ab", "#eef0f3", "#eef0f3", 0.9, _CATS_TAIL),
    "frog": Build("#ffb56b", "#8fb84a", "#e7f2b8", "#8fb84a", 1, _HAUNCHES, "webbed"),
    "pig": Build("#a9e08a", "#ffb9c3", "#ffd9de", "#f08fa0", 1.16, _CURL, "hooves"),
    "mouse": Build("#f7a8d0", "#bfb6b3", "#f1ebe8", "#ffc4cc", 0.8, _MOUSES_TAIL),
    "hedgehog": Build("#dbe86f", "#f0d6b0", _MILK, "#d9b384", 0.96, _SPINES),
    "panda": Build("#6fd9a0", "#fff", "#fff", "#463a35", 1.2, circle(36, 134, 8, "#fff", _LINE), limbs="#463a35"),
    "dog": Build("#79cdf0", "#e9c58f", _MILK, _MILK, 1, _DOGS_TAIL),
    "sheep": Build("#b3b4f7", "#fffdf6", "#fffdf6", "#8a6f5c", 1, _FLEECE, "hooves", "#c9ab94"),
}


def build_of(look: str) -> Build:
    return _BUILDS[look.partition("+")[0]]


def _foot(build: Build) -> str:
    """Draw the far foot, with its sole towards us."""
    if build.feet == "claws":
        return _rope("M62 144L53 155M62 144V156M62 144L71 155", "#f5b041", 4)
    if build.feet == "webbed":
        return _outlined("M52 142L24 148Q31 151 29 157Q38 154 42 158Q48 153 58 157Z", build.paws)
    if build.feet == "hooves":
        return oval(55, 145, 13, 12, build.paws, _LINE) + f'<path d="M52 134L55 144" {_LINE}/>'
    half = 20 if build.feet == "long" else 15
    pad = _PINK if build.paws != build.fur else build.belly
    toes = "".join(circle(x, y - half, 2.4, pad) for x, y in ((-6, 9), (0, 6), (6, 9)))
    sole = oval(0, 0, 13, half, build.paws, _LINE) + oval(0, 4, 6.5, 6, pad) + toes
    return f'<g transform="translate(52 {158 - half}) rotate(-22)">{sole}</g>'


@cache
def _body(build: Build) -> str:
    torso = _outlined("M57 78C44 102 40 128 48 144Q80 158 112 144C120 128 116 102 103 78Z", build.fur)
    flap = _outlined("M57 78C47 97 43 114 43.5 129Q56 137 69 129Q64 104 76 82Z", build.colour)
    buttons = "".join(circle(62.5, y, 2, INK) for y in (112, 122))
    shade = f'<path d="M103 78C116 102 120 128 112 144Q100 150 88 151Q112 126 98 96Q80 104 52 90L57 78Z" {_SHADE}/>'
    dressed = torso + oval(80, 122, 22, 24, build.belly) + flap + _mirrored(flap) + buttons + shade
    wide = f'<g transform="translate(80 0) scale({build.girth} 1) translate(-80 0)">{dressed}</g>'
    return build.behind + wide + _foot(build) + _mirrored(_foot(build))


def _wing(shoulder: float, tip: tuple[int, int], fill: str) -> str:
    across, down = tip[0] - shoulder, tip[1] - 96
    placing = f"translate({shoulder:g} 96) rotate({degrees(atan2(down, across)):.0f})"
    end = hypot(across, down) + 6
    upper = f"M-4 0C0 -16 {end - 16:.0f} -16 {end - 4:.0f} -7L{end - 9:.0f} -4L{end:.0f} 0"
    lower = f"L{end - 9:.0f} 4L{end - 4:.0f} 7C{end - 16:.0f} 16 0 16 -4 0Z"
    return f'<g transform="{placing}">{_outlined(upper + lower, fill)}</g>'


def _arm(build: Build, side: int, paw: tuple[int, int]) -> str:
    (x, y), shoulder = paw, 80 + side * 25 * build.girth
    elbow = (shoulder + x) / 2 + side * 13, (100 + y) / 2 + 7
    if build.feet == "claws":
        return _wing(shoulder, paw, build.paws)
    arm = _rope(f"M{shoulder:g} 100Q{elbow[0]:g} {elbow[1]:g} {x} {y}", build.limbs or build.fur, 10.5)
    return arm + circle(x, y, 8.6, build.paws, _LINE)


@lru_cache(maxsize=256)
def body_art(look: str, pose: Pose = Pose.REST, facing: int = 1, held: Drawing | None = None) -> Drawing:
    """Draw all of a figure but its head. What is `held` is hugged, or else lies in the near paw."""
    build, (far, near) = build_of(look), pose.value
    body, arms = _body(build), _arm(build, -1, far) + (_arm(build, 1, near) if near else "")
    if facing < 0:
        body, arms = _mirrored(body), _mirrored(arms)
    thing = ""
    if held and near:
        x, y, size = (0, 122, 70) if pose is Pose.HUG else (near[0] - 76, near[1] - 20, 40)
        thing = held.at(80 + facing * x, y, size, 10 * facing)
    return Drawing(body + thing + arms, SIDE, SIDE)


def figure(body: Drawing, head: Drawing) -> Drawing:
    return Drawing(body.body + head.at(SIDE / 2, HEAD_AT, HEAD), SIDE, SIDE)


@cache
def open_paw(look: str) -> Drawing:
    """Draw the back of a paw with its toes up, or what the animal has in its place."""
    build, edge = build_of(look), stroke(INK, 5)
    fur = build.paws
    if build.feet == "claws":
        feather = f'<path d="M50 92C30 70 36 22 50 4C64 22 70 70 50 92Z" fill="{fur}" {edge}/>'
        fan = "".join(f'<g transform="rotate({angle} 50 80)">{feather}</g>' for angle in (-36, 36, -18, 18, 0))
        return Drawing(fan + oval(50, 78, 21, 18, build.fur))
    if build.feet == "hooves":
        return Drawing(f'<path d="M26 86C12 50 26 16 44 10L50 40L56 10C74 16 88 50 74 86Z" fill="{fur}" {edge}/>')
    if build.feet == "webbed":
        tips = "".join(circle(x, y, 10, fur, edge) for x, y in ((14, 34), (50, 14), (86, 34)))
        return Drawing(f'<path d="M34 90L14 34Q38 48 50 14Q62 48 86 34L66 90Z" fill="{fur}" {edge}/>' + tips)
    toes = "".join(oval(x, y, 12, 15, fur, edge) for x, y in ((17, 48), (83, 48), (37, 24), (63, 24)))
    return Drawing(toes + oval(50, 60, 33, 31, fur, edge) + oval(50, 46, 28, 18, fur))
