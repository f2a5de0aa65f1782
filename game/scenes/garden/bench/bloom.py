"""A solved bed grows into one: leaves close over the seams, the flowers open in a wave, and a shape comes alive."""

from collections.abc import Callable
from math import sin, tau

from pygame import FRect, Vector2

from ....art import Drawing, bed_art, circle, flower, rect, stroke, thing_art, tile_art
from ....rules.puzzles.campaign import CHAPTERS
from ....ui import Canvas
from .bench import Bench
from .bench_painter import leaves_of

_WAVE, _OPENING = 0.8, 0.45  # seconds: across the bed, and for one flower
_WAKING = 0.7
_AFLOAT, _WATER = ("boat", "fish", "pond"), "#86d0f2"
_EDGE = Drawing(rect(1, 1, 98, 98, 30, "#2e6a2e"))
_LEAVES = Drawing(
    rect(0, 0, 100, 100, 28, "#58ad4c")
    + "".join(
        f'<path d="M50 50Q14 44 8 8Q44 14 50 50Z" fill="#86d166" transform="rotate({angle} 50 50)"/>'
        for angle in (0, 90, 180, 270)
    )
)
_RIPPLE = Drawing(
    f'<path d="M0 12Q25 -2 50 12T100 12V50H0Z" fill="{_WATER}"/><path d="M0 12Q25 -2 50 12T100 12" fill="none" '
    f"{stroke('#e6f7ff', 4)}/>",
    100,
    50,
)
_BUBBLE = Drawing(circle(50, 50, 44, "#e6f7ff", stroke("#6cb4e8", 8)) + circle(36, 36, 10, "#fff"))


def _swing(seconds: float, period: float) -> float:
    return sin(tau * seconds / period)


def _about_its_foot(spot: Vector2, angle: float) -> Vector2:
    return (spot - Vector2(0, 3)).rotate(angle) + Vector2(0, 3)


# Each takes a flower's place, in cells from the bed's middle, and the time. It gives the flower's place at that time.
_MOVES: dict[str, Callable[[Vector2, float], Vector2]] = {
    "heart": lambda spot, now: spot * (0.96 + 0.09 * max(0, _swing(now, 0.9)) ** 3),
    "flower": lambda spot, now: spot + Vector2(0.02 * min(0, spot.y - 3) ** 2 * _swing(now, 2.4), 0),
    "boat": lambda spot, now: 0.86 * spot.rotate(6 * _swing(now, 2)) + Vector2(0.7 * _swing(now, 5), 0),
    "house": lambda spot, now: spot - Vector2(0, 0.22 * max(0, _swing(now, 1.3)) * (spot.y < 0.5)),
    "tree": lambda spot, now: spot + Vector2(0.08 * min(0, spot.y - 2) * _swing(now - 0.05 * spot.y, 2.2), 0),
    "snail": lambda spot, now: 0.88 * spot + Vector2(0.6 * _swing(now, 8) + 0.2 * _swing(now + spot.x / 6, 1.5), 0),
    "mushroom": lambda spot, now: Vector2(
        spot.x * (1 + 0.06 * _swing(now, 1)), 3 + (spot.y - 3) * (0.95 - 0.06 * _swing(now, 1))
    ),
    "fish": lambda spot, now: (
        0.9 * spot + Vector2(-0.4 * _swing(now, 4), 0.05 * (spot.x + 5) * _swing(now - spot.x / 9, 1.1))
    ),
    "cat": lambda spot, now: _about_its_foot(0.92 * spot, 8 * _swing(now, 2.6)),
    "pond": lambda spot, now: spot * (0.96 + 0.05 * _swing(now - spot.length() / 4, 1.4)),
}
SHAPES = dict(zip(CHAPTERS["shapes"], _MOVES, strict=True))  # by puzzle number
_RISING = {"heart": thing_art("heart"), "house": thing_art("cloud"), "fish": _BUBBLE, "pond": _BUBBLE}


class Bloom:
    def __init__(self, bench: Bench, shape: str, since: float, *, traced: bool) -> None:
        self._traced = traced
        self._bench, self._motion, self.since = bench, bench.motion, since
        self.shape = shape
        self._planted = bench.gardening.planted()
        self._flowers = sorted(bench.gardening.plot.flowers(*self._planted).items())

    def paint(self, canvas: Canvas) -> None:
        motion, bed, plot = self._motion, self._bench.bed, self._bench.gardening.plot
        alive = motion.ease(self.since + _WAVE + _OPENING / 2, _WAKING)
        now, middle = 0 if motion.reduced else motion.now - self.since, Vector2(bed.soil.center)
        if not (self.shape and alive):  # a shape leaves its frame behind
            canvas.art(bed_art(plot.bed, self._traced), bed.frame.center, bed.frame.width)
        elif self.shape in _AFLOAT:
            pool = bed.frame.inflate(20, 0) if self.shape != "boat" else bed.frame.inflate(20, -0.56 * bed.frame.height)
            pool = pool.move_to(bottom=bed.frame.bottom + 20).scale_by(alive)
            canvas.box(pool.inflate(20, 20), "#ecdcae", 100)
            canvas.box(pool, _WATER, 90)
        for planting in () if alive else self._planted:
            lie = self._bench.in_bed(planting)
            canvas.art(tile_art(lie.shape, leaves_of(planting.tile)), lie.centre, lie.rect.width)
        plants = []
        for cell, colour in self._flowers:
            spot = (bed.centre(cell) - middle) / bed.cell
            starts = self.since + _WAVE * sum(cell) / (plot.bed.rows + plot.bed.columns)
            spot = spot.lerp(_MOVES[self.shape](spot, now), alive) if self.shape else spot
            plants.append((middle + spot * bed.cell, colour, starts))
        for art, size in (_EDGE, 1.26), (_LEAVES, 1.16):
            for centre, _, starts in plants:
                if grown := motion.progress(starts, 0.15):
                    canvas.art(art, centre, size * bed.cell, opacity=grown)
        for centre, colour, starts in plants:
            if opened := motion.progress(starts, _OPENING):
                breeze = Vector2(0.035 * bed.cell * alive * _swing(now - centre.x / 500, 2.2), 0)
                zoom = 0.8 + 0.2 * opened + 0.25 * motion.bump(starts, _OPENING)
                canvas.art(flower(colour), centre + breeze, 1.04 * bed.cell, zoom=zoom)
        if alive:
            self._paint_surroundings(canvas, bed.soil, bed.cell, now, alive)

    def _paint_surroundings(self, canvas: Canvas, soil: FRect, cell: float, now: float, alive: float) -> None:
        if self.shape == "boat":
            for step in range(5):
                x = soil.centerx + 1.45 * cell * (step - 2) + 0.25 * cell * _swing(now, 2.4)
                canvas.art(_RIPPLE, (x, soil.bottom - 0.2 * cell), 1.5 * cell, opacity=alive)
        for step in range(3 * (self.shape in _RISING)):
            share = (now / 2.4 + step / 3) % 1
            x = soil.x + (0.78 if self.shape == "house" else 0.06) * soil.width + 14 * _swing(share, 0.5)
            spot = x, soil.y + cell * (1.6 - 2 * share)
            canvas.art(_RISING[self.shape], spot, 0.8 * cell, zoom=0.5 + 0.5 * share, opacity=alive * (1 - share**3))
