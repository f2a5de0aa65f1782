"""Events are small scenes: a paw lands, and the card jumps, flies, is hugged and drops on the pile."""

from collections.abc import Callable, Sequence
from math import pi, sin
from typing import NamedTuple

from pygame import Vector2
from pygame.math import lerp, smoothstep
from pygame.typing import Point

from ...art import Drawing, Pose, build_of, card_art, grimace_art, open_paw, props
from ...match import Seat
from ...rules.cards.pack import Card
from ...ui import Canvas, Motion, arc, theme
from .bench import Manner, SeatBench, draw_bubble

# Seconds into the scene. At the briskest pace it is still over within the first half second of the next wait.
_LANDS, _LIFTS, _BACK = 0.06, 0.15, 0.28  # the paw
_FLIES, _HUGGED, _DROPS, _PILED = 0.36, 0.54, 0.77, 0.88  # the card
_LARGEST_GRIMACE = 200  # a larger one is stretched, since it would take two frames to rasterise
_TOSS, _ACT, _SPIN = 0.35, 1.3, 0.6


class _Touch(NamedTuple):
    seat: int
    at: Vector2
    size: float  # of the card there
    since: float


class _Act(NamedTuple):
    manner: Manner
    since: float
    seconds: float
    bubble: tuple[Drawing, str] | None = None
    spin: int = 0


class Antics:
    """With *Reduce motion*, each step of a scene is a still picture."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._slap: _Touch | None = None
        self._prize: tuple[Card, _Touch] | None = None
        self._acts: dict[int, _Act] = {}

    def clear(self) -> None:
        self._slap, self._prize, self._acts = None, None, {}

    def slap(self, seat: int, at: Point, size: float) -> None:
        self._slap = _Touch(seat, Vector2(at), size, self._motion.now)

    def award(self, seat: int, card: Card, at: Point, size: float) -> float:
        """Return how long the card will take to reach the pile."""
        self._prize = card, _Touch(seat, Vector2(at), size, self._motion.now)
        return _PILED

    def toss(self, seat: int) -> None:
        self._acts[seat] = _Act(Manner(pose=Pose.POINT), self._motion.now, _TOSS)

    def act(self, seat: int, manner: Manner, art: Drawing, text: str = "", after: float = 0, spin: int = 0) -> None:
        """The animal strikes a pose, with a bubble beside its face. With a `spin` it turns a somersault that way."""
        self._acts[seat] = _Act(manner, self._motion.now + after, _ACT, (art, text), spin)

    def _act_of(self, seat: int) -> _Act | None:
        act = self._acts.get(seat)
        return act if act and 0 <= self._motion.now - act.since < act.seconds else None

    def manner(self, seat: int) -> Manner | None:
        now = self._motion.now
        if self._slap and self._slap.seat == seat and now - self._slap.since < _BACK:
            return Manner(pose=Pose.REACH, eyes="open")
        if self._prize and self._prize[1].seat == seat and _HUGGED <= now - self._prize[1].since < _DROPS:
            return Manner(pose=Pose.HUG, held=card_art(self._prize[0]), eyes="glad")
        if act := self._act_of(seat):
            return act.manner | Manner(angle=act.spin * 360 * self._motion.ease(act.since, _SPIN) % 360)
        return None

    def draw(
        self, canvas: Canvas, benches: Sequence[SeatBench], seats: Sequence[Seat], pile_at: Callable[[int], Point]
    ) -> None:
        for seat, bench in enumerate(benches):
            if (act := self._act_of(seat)) and act.bubble:
                draw_bubble(canvas, bench, *act.bubble)
        if self._prize:
            card, touch = self._prize
            self._draw_prize(canvas, card, touch, benches[touch.seat], pile_at(touch.seat))
        if self._slap and self._motion.now - self._slap.since < _BACK:
            self._draw_arm(canvas, self._slap, benches[self._slap.seat], seats[self._slap.seat].look)

    def _draw_prize(self, canvas: Canvas, card: Card, touch: _Touch, bench: SeatBench, pile: Point) -> None:
        age, hugged = self._motion.now - touch.since, 0.41 * bench.size

        def share(start: float, end: float) -> float:
            return 0 if self._motion.reduced else max(0, (age - start) / (end - start))

        if age < _FLIES:
            jump = sin(pi * share(_LIFTS, _FLIES))
            art = grimace_art(card) if age > _LIFTS else card_art(card)
            zoom = 0.93 if _LANDS < age <= _LIFTS and not self._motion.reduced else 1 + jump * 50 / touch.size
            drawn = min(touch.size, _LARGEST_GRIMACE) if age > _LIFTS else touch.size
            canvas.art(art, touch.at - (0, 30 * jump), drawn, zoom=zoom * touch.size / drawn)
        elif age < _HUGGED:
            gone = smoothstep(0, 1, share(_FLIES, _HUGGED))
            zoom = lerp(touch.size, hugged, gone) / touch.size
            canvas.art(card_art(card), arc(touch.at, bench.lap, gone), touch.size, zoom=zoom)
        elif _DROPS <= age < _PILED:
            gone = share(_DROPS, _PILED)
            canvas.art(card_art(card), arc(bench.lap, pile, gone), hugged, zoom=1 - 0.25 * gone)

    def _draw_arm(self, canvas: Canvas, touch: _Touch, bench: SeatBench, look: str) -> None:
        age, build = self._motion.now - touch.since, build_of(look)
        out = 1 if self._motion.reduced else min(1, 0.3 + 0.7 * age / _LANDS, (_BACK - age) / (_BACK - _LIFTS))
        way = touch.at - bench.shoulder
        # The paw lands on the card's near side, so that the face stays in view.
        paw = bench.shoulder + way.move_towards((0, 0), 0.3 * touch.size) * out
        size, thick = max(60, 0.34 * touch.size), max(6, 0.04 * bench.size)
        if _LANDS <= age < _LIFTS + 0.05 and not self._motion.reduced:
            canvas.art(props.SMACK, paw, 1.9 * size)
        bend = (bench.shoulder + paw) / 2 + (0, 0.12 * way.length() * (1.3 - out))
        spine = [bench.shoulder.lerp(bend, n / 12).lerp(bend.lerp(paw, n / 12), n / 12) for n in range(13)]
        across = (way or Vector2(1, 0)).normalize().rotate(90)
        for line, colour in (2.8, theme.INK), (0, build.limbs or build.fur):
            widths = [lerp(thick, 0.2 * size, n / 12) + line for n in range(13)]
            sides = ([at + side * across * width for at, width in zip(spine, widths, strict=True)] for side in (1, -1))
            canvas.polygon(next(sides) + next(sides)[::-1], colour)
        canvas.art(open_paw(look), paw, size, angle=90 + way.as_polar()[1])
