"""The animals blink, glance, and show for a moment what has happened to them."""

from enum import StrEnum, auto
from functools import lru_cache
from math import sin, tau
from zlib import crc32

from pygame import Vector2
from pygame.typing import Point

from ..art import HEAD, HEAD_AT, SIDE, Drawing, Eyes, Pose, body_art, expression, figure, paw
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
_POSES = {Mood.CHEER: Pose.CHEER, Mood.SULK: Pose.DROOP, Mood.STARTLE: Pose.FLINCH, Mood.WAVE: Pose.RAISE}
_FLINCH = 0.3  # the share of a sulk that it starts with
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

    def _share(self, animal: str) -> float:
        """Return how much of the animal's mood is over."""
        mood = self.mood(animal)
        return self._motion.progress(self._moods[animal][1], _LOOKS[mood][1]) if mood else 1

    def _movement(self, animal: str, way: Vector2, lean: float) -> tuple[Vector2, int]:
        """Return a shift, in sizes, and a tilt. The tilt goes in steps, each of which is rasterised once."""
        mood, share = self.mood(animal), self._share(animal)
        shift, angle = Vector2(), 0.0
        if mood is Mood.CHEER:
            shift.y, angle = -0.16 * abs(sin(tau * share)), 9 * sin(2 * tau * share) * (1 - share)
        elif mood is Mood.SULK:
            droop = min(1, 6 * share, 6 * (1 - share))
            shift.y, angle = 0.06 * droop, -10 * droop
        elif mood is Mood.STARTLE:
            shift = Vector2(0.04 * sin(5 * tau * share), -0.14 * (1 - share) ** 2) * (share < 1)
        elif not self._motion.reduced:
            shift, angle = 0.07 * lean * way, 8 * lean * way.x
        return shift, 4 * round(angle / 4)

    def draw_whole(
        self,
        canvas: Canvas,
        animal: str,
        feet: Point,
        size: float,
        *,
        facing: int = 1,
        watching: Point | None = None,
        lean: float = 0,
        pose: Pose | None = None,
        held: Drawing | None = None,
        eyes: Eyes | None = None,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """Draw the animal with its body. Its mood chooses the pose and the eyes, unless they are given."""
        centre, mood = Vector2(feet) - (0, size / 2), self.mood(animal)
        shift, tilt = self._movement(animal, _towards(centre, watching), lean)
        tilt = 8 * round(tilt / 9)
        if not pose and mood is Mood.SULK and self._share(animal) < _FLINCH:
            pose, eyes = Pose.FLINCH, "wide"
        pose = pose or (_POSES[mood] if mood else Pose.HOLD if held else Pose.READY if lean > 0.5 else Pose.REST)
        head = expression(animal, eyes) if eyes else self.face(animal, centre, watching)
        body = body_art(animal, pose, facing, held if pose in (Pose.HOLD, Pose.HUG) else None)
        centre += Vector2(0.4 * shift.x, 0.7 * min(0, shift.y) if mood else 0) * size
        if angle or opacity < 1:
            canvas.art(figure(body, head), centre, size, angle=angle, opacity=opacity)
            return
        # Head and body are rasterised apart, since each changes without the other.
        if held:  # the card that it takes must not be missing for a frame
            canvas.art(body, centre, size)
        else:
            canvas.actor((animal, "body"), body, centre, size)
        neck = Vector2(tilt / 2, HEAD_AT - SIDE / 2) * size / SIDE
        canvas.actor((animal, "head"), _tilted(head, tilt, 110), centre + neck, 1.1 * size * HEAD / SIDE)

    def draw(
        self, canvas: Canvas, animal: str, centre: Point, size: float, watching: Point | None = None, lean: float = 0
    ) -> None:
        """Draw the head alone. `lean`, from 0 to 1, says how far it leans towards what it is watching."""
        shift, tilt = self._movement(animal, _towards(centre, watching), lean)
        tilted = _tilted(self.face(animal, centre, watching), tilt, 120)
        canvas.art(tilted, Vector2(centre) + shift * size, 1.2 * size)
        if self.mood(animal) is Mood.WAVE:
            swing = sin(3 * tau * self._share(animal))
            canvas.art(
                paw(animal), Vector2(centre) + Vector2(0.5 + 0.06 * swing, 0.16) * size, 0.4 * size, angle=25 * swing
            )


@lru_cache(maxsize=256)
def _tilted(head: Drawing, tilt: int, side: int) -> Drawing:
    return Drawing(head.at(side / 2, side / 2, 100, tilt), side, side)


def _towards(start: Point, end: Point | None) -> Vector2:
    way = Vector2(end or start) - start
    return way.normalize() if way else way
