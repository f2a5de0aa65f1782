"""Motion is a function of time, so drawing changes no state."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

import msgspec
from pygame import Vector2
from pygame.typing import Point

from ..art import Drawing
from . import theme
from .canvas import Canvas

LONG_AGO = -1000.0


class Motion:
    """Holds the time and shapes movements. With `reduced`, everything is at its end at once and nothing sways."""

    def __init__(self) -> None:
        self.now = 0.0
        self.reduced = False

    def progress(self, since: float, seconds: float) -> float:
        if self.reduced:
            return float(self.now >= since)
        return min(1, max(0, (self.now - since) / seconds))

    def ease(self, since: float, seconds: float) -> float:
        return 1 - (1 - self.progress(since, seconds)) ** 3

    def pop(self, since: float, seconds: float = 0.35) -> float:
        """The value goes from 0 to 1, and overshoots a little on the way."""
        rest = self.progress(since, seconds) - 1
        return 1 + 2.7 * rest**3 + 1.7 * rest**2

    def bump(self, since: float, seconds: float = 0.3) -> float:
        """The value goes from 0 up to 1 and back."""
        return math.sin(math.pi * self.progress(since, seconds))

    def shake(self, since: float) -> float:
        progress = self.progress(since, 0.4)
        return 9 * math.sin(6 * math.pi * progress) * (1 - progress)

    def sway(self, period: float = 1.4, phase: float = 0) -> float:
        return 0 if self.reduced else math.sin(math.tau * (self.now / period + phase))


def tumble(
    canvas: Canvas, sides: Sequence[Drawing], up: Drawing, centre: Point, size: float, progress: float, spin: int = 1
) -> None:
    """The die hops and spins through its sides, and lands with one of them up."""
    shown = up if progress == 1 else sides[int(progress * len(sides))]
    hop = 0.8 * size * progress * (1 - progress)
    canvas.art(shown, (centre[0], centre[1] - hop), size, angle=spin * 360 * (1 - progress) ** 2)


def arc(start: Point, end: Point, share: float) -> Vector2:
    """Return the place of something that is thrown from `start` to `end`."""
    rise = min(90, 0.25 * Vector2(start).distance_to(end))
    return Vector2(start).lerp(end, share) - (0, 4 * rise * share * (1 - share))


class _Flight(msgspec.Struct, frozen=True):
    art: Drawing
    start: Vector2
    end: Vector2
    sizes: tuple[float, float]
    leaves: float
    waits_in_view: bool


class Flights:
    """Keeps the things that are on their way from one place to another."""

    SECONDS = 0.45

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._flights: list[_Flight] = []

    def launch(
        self,
        art: Drawing,
        start: Point,
        end: Point,
        sizes: tuple[float, float],
        delay: float = 0,
        *,
        waits: bool = False,
    ) -> None:
        now = self._motion.now
        self._flights = [flight for flight in self._flights if now < flight.leaves + self.SECONDS]
        self._flights.append(_Flight(art, Vector2(start), Vector2(end), sizes, now + delay, waits))

    def clear(self) -> None:
        self._flights = []

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            share = self._motion.ease(flight.leaves, self.SECONDS)
            if share < 1 and (flight.waits_in_view or share > 0):
                size = flight.sizes[0] + (flight.sizes[1] - flight.sizes[0]) * share
                largest = max(flight.sizes)
                canvas.art(flight.art, arc(flight.start, flight.end, share), largest, zoom=size / largest)


@cache
def _petal(colour: str, angle: int) -> Drawing:
    return Drawing(Drawing(f'<path d="M12 88Q8 14 88 12Q90 86 12 88Z" fill="{colour}"/>').at(50, 50, 80, angle))


def confetti(canvas: Canvas, motion: Motion, since: float) -> None:
    """Petals drift down the whole window, once."""
    age, whole, scatter = motion.now - since, canvas.whole, Random(7)
    if motion.reduced or not 0 < age < 5:
        return
    for index in range(60):
        x, delay, speed = scatter.uniform(whole.left, whole.right), scatter.uniform(0, 1.2), scatter.uniform(260, 420)
        y = whole.top - 20 + (age - delay) * speed
        if whole.top - 20 < y < whole.bottom + 20:
            angle = 30 * round((index * 40 + age * 200) / 30) % 360
            petal = _petal(theme.PETALS[index % len(theme.PETALS)], angle)
            canvas.art(petal, (x + 30 * math.sin(3 * age + index), y), 28)
