"""The animals blink, glance, and show for a moment what has happened to them."""

from enum import StrEnum, auto
from math import sin, tau
from zlib import crc32

from pygame import Vector2
from pygame.typing import Point

from ..art.drawing import Drawing
from ..art.expressions import Eyes, expression, paw
from .canvas import Canvas
from .motion import LONG_AGO, Motion


class Mood(StrEnum):
    CHEER = auto()
    SULK = auto()
    STARTLE = auto()
    WAVE = auto()


_LOOKS: dict[Mood, tuple[Eyes, float]] = {  # the eyes, and for how long
    Mood.CHEER: ("glad", 1.2),
    Mood.SULK: ("sad", 2.2),
    Mood.STARTLE: ("wide", 0.9),
    Mood.WAVE: ("glad", 1.5),
}
_BLINK = 0.14


class Puppets:
    """With *Reduce motion*, only the animals' expressions change."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._moods: dict[str, tuple[Mood, float]] = {}

    def react(self, animal: str, mood: Mood) -> None:
        self._moods[animal] = mood, self._motion.now

    def mood(self, animal: str) -> Mood | None:
        mood, since = self._moods.get(animal, (Mood.CHEER, LONG_AGO))
        return mood if self._motion.now - since < _LOOKS[mood][1] else None

    def _blinking(self, animal: str) -> bool:
        """Each animal blinks in its own rhythm, which owes nothing to the game."""
        own = crc32(animal.encode()) % 200 / 100
        return not self._motion.reduced and (self._motion.now + 1 + own) % (3.2 + own) < _BLINK

    def face(self, animal: str, at: Point = (0, 0), watching: Point | None = None) -> Drawing:
        if mood := self.mood(animal):
            return expression(animal, _LOOKS[mood][0])
        if self._blinking(animal):
            return expression(animal, "shut")
        way = _towards(at, watching)
        return expression(animal, "open", (round(way.x), round(way.y)))

    def draw(
        self, canvas: Canvas, animal: str, centre: Point, size: float, watching: Point | None = None, lean: float = 0
    ) -> None:
        """`lean`, from 0 to 1, says how far the animal leans towards what it is watching."""
        mood, still = self.mood(animal), self._motion.reduced
        share = self._motion.progress(self._moods[animal][1], _LOOKS[mood][1]) if mood else 1
        shift, angle = Vector2(), 0.0
        if mood is Mood.CHEER:
            shift.y, angle = -0.16 * abs(sin(tau * share)), 9 * sin(2 * tau * share) * (1 - share)
        elif mood is Mood.SULK:
            droop = min(1, 6 * share, 6 * (1 - share))
            shift.y, angle = 0.06 * droop, -10 * droop
        elif mood is Mood.STARTLE:
            shift = Vector2(0.04 * sin(5 * tau * share), -0.14 * (1 - share) ** 2) * (share < 1)
        elif not still:
            way = _towards(centre, watching)
            shift, angle = 0.07 * lean * way, 8 * lean * way.x
        face = self.face(animal, centre, watching)
        # A tilt in whole steps is part of the drawing, and so is rasterised once.
        tilted = Drawing(face.at(60, 60, 100, 4 * round(angle / 4)), 120, 120)
        canvas.art(tilted, Vector2(centre) + shift * size, 1.2 * size)
        if mood is Mood.WAVE:
            swing = sin(3 * tau * share)
            canvas.art(
                paw(animal), Vector2(centre) + Vector2(0.5 + 0.06 * swing, 0.16) * size, 0.4 * size, angle=25 * swing
            )


def _towards(start: Point, end: Point | None) -> Vector2:
    way = Vector2(end or start) - start
    return way.normalize() if way else way
