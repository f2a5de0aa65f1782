"""The creatures that live in a garden, each about its own home."""

from functools import cache
from math import cos, sin, tau

from pygame import FRect, Vector2

from ....art import HABITATS, Drawing, circle, land, load, mirrored, thing_art
from ....ui import LONG_AGO, Canvas, Motion, centred

CREATURES = {
    "sprouts": "creature/snail",
    "copy": "creature/ladybird",
    "finish": "creature/bird",
    "neighbours": "creature/bee",
    "bugs": "creature/hedgehog",
    "butterflies": "butterfly",
    "shapes": "creature/duck",
    "spare": "creature/mole",
    "mirrors": "creature/dragonfly",
    "large": "creature/stork",
    "50": "elf",
}
FLYING = "finish", "neighbours", "butterflies", "mirrors"
_ELFS_DOORSTEP = land.STARTS["bugs"] + 1738, 356
_SIZE = 64
_ANSWER = 1.2  # seconds, to a poke
_SHADOW = Drawing(f'<g transform="scale(1 0.25)" opacity="0.2">{circle(50, 50, 50, "#2c3a1c")}</g>', 100, 25)


@cache
def _whole_elf() -> Drawing:
    return Drawing(load("garden/elf-body").body + load("elf").at(50, 31, 60))


def home_of(name: str) -> Vector2:
    if name not in HABITATS:
        return Vector2(_ELFS_DOORSTEP)
    return Vector2(HABITATS[name].home) + Vector2(land.STARTS[name], 0)


def paint_shadow(canvas: Canvas, feet: land.Spot, width: float) -> None:
    canvas.art(_SHADOW, feet, width)


class Creatures:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self.clock = 0.0  # their own, which stops while they rest
        self._poked: dict[str, float] = {}

    def poke(self, name: str) -> None:
        self._poked[name] = self._motion.now

    def _phase(self, name: str, rank: int) -> float:
        return 0 if self._motion.reduced else tau * (self.clock / (9 if name in FLYING else 20) + 0.37 * rank)

    def place(self, name: str, rank: int = 0) -> FRect:
        """`rank` tells the young of a family apart. The parent's is 0."""
        phase = self._phase(name, rank)
        if name in FLYING:
            way = Vector2((150 + 70 * rank) * sin(phase), 36 * sin(2 * phase) + 24 * rank)
        else:
            reach = 0 if name in ("spare", "50") else 44
            way = Vector2(reach * sin(self._phase(name, 0)) - 44 * rank - 10 * bool(rank), 12 * bool(rank))
        return centred(home_of(name) + way, _SIZE * (0.6 if rank else 1.4 if name in ("large", "50") else 1))

    def paint(self, canvas: Canvas, name: str, zoom: float = 1, enlarged: float = 1) -> None:
        """A flyer that is poked loops the loop, the mole and the snail duck, and the others jump. So do their young."""
        art = _whole_elf() if name == "50" else load(CREATURES[name])
        for rank in (0,) if name == "50" else (2, 1, 0):
            place, since = self.place(name, rank), self._poked.get(name, LONG_AGO) + 0.12 * rank
            share, centre, angle, size = self._motion.progress(since, _ANSWER) % 1, Vector2(place.center), 0.0, zoom
            if name in FLYING:
                centre += Vector2(0, -46) + Vector2(0, 46).rotate(-360 * share)
                centre.y += 0 if self._motion.reduced else 3 * sin(14 * self.clock + rank)
                angle = -360 * share
            elif name in ("spare", "sprouts"):
                size *= 1 - 0.7 * sin(share * tau / 2)
                centre.y += place.height * (zoom - size) * 0.4
            else:
                centre.y -= 50 * abs(sin(share * tau)) * (1 - share)
            if name not in (*FLYING, "shapes"):
                paint_shadow(canvas, (place.centerx, place.bottom - 0.1 * place.height), 0.8 * place.width)
            onward = cos(self._phase(name, rank * (name in FLYING))) > 0
            canvas.art(art if onward else mirrored(art), centre, enlarged * place.width, angle=angle, zoom=size)
        if self._motion.now - (since := self._poked.get(name, LONG_AGO)) < _ANSWER:
            heart = self.place(name).move(34, -20 - 40 * self._motion.ease(since, _ANSWER)).midtop
            canvas.art(thing_art("heart"), heart, 34, zoom=self._motion.pop(since))
