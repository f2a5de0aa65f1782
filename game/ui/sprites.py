"""Art and text are rasterised once for each size, and forgotten when they are not used."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import pygame
from pygame.transform import rotate, rotozoom, scale_by, smoothscale_by

from ..art import Drawing
from ..folders import ASSETS

BUDGET_PER_WINDOW_PIXEL = 8  # bytes: two screenfuls
_MOST_ORDERED = 128
_MOST_ACTORS = 256
_SLOW_TO_SMOOTH = 300 * 300  # pixels
_BACKGROUND = ThreadPoolExecutor(1, "rasteriser")


@lru_cache(maxsize=32)
def font(pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / "Nunito_800ExtraBold.ttf", pixels)


def has_glyph(letter: str) -> bool:
    """The font measures a letter that it lacks as its empty box, which is also what it has for a non-character."""
    return font(100).metrics(letter) != font(100).metrics("\ufdd0")


def _decode(drawing: Drawing, width: int) -> pygame.Surface:
    size = width, max(1, round(width * drawing.height / drawing.width))
    return pygame.image.load_sized_svg(io.BytesIO(drawing.quick_svg.encode()), size)


def rasterise(drawing: Drawing, width: int) -> pygame.Surface:
    return _decode(drawing, width).convert_alpha()


class Sprites:
    def __init__(self, window_size: tuple[int, int]) -> None:
        self._room = BUDGET_PER_WINDOW_PIXEL * window_size[0] * window_size[1]
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._ordered: dict[tuple[Drawing, int], Future[pygame.Surface]] = {}
        self._last: dict[Hashable, tuple[Drawing, int]] = {}  # by actor
        self._moved: dict[Hashable, pygame.Surface | None] = {}
        self._moved_before: dict[Hashable, pygame.Surface | None] = {}

    def end_frame(self) -> None:
        self._moved, self._moved_before = {}, self._moved

    def moved(self, sprite: pygame.Surface, angle: float, zoom: float, *, in_passing: bool) -> pygame.Surface:
        """Return the sprite turned and zoomed, which is kept for as long as each frame asks for it.

        A large one that is only seen `in_passing` is not smoothed until it is asked for a second time.
        """
        key = sprite, angle, zoom
        if in_passing and key not in self._moved_before and sprite.width * sprite.height > _SLOW_TO_SMOOTH:
            self._moved[key] = None
            return rotate(scale_by(sprite, zoom), -angle) if angle else scale_by(sprite, zoom)
        if (result := self._moved.get(key) or self._moved_before.get(key)) is None:
            result = rotozoom(sprite, -angle, zoom) if angle else smoothscale_by(sprite, zoom)
        self._moved[key] = result
        return result

    def of(self, drawing: Drawing, pixels: int) -> pygame.Surface:
        if (sprite := self._kept.get(key := (drawing, pixels))) is not None:  # as in `get`, for a frame's many calls
            self._kept.move_to_end(key)
            return sprite
        order = self._ordered.pop(key, None)
        sprite = order.result().convert_alpha() if order and not order.cancel() else rasterise(drawing, pixels)
        return self.get(key, lambda: sprite)

    def is_ready(self, drawing: Drawing, pixels: int) -> bool:
        """A sprite that is not ready is made on another thread, to be there for a later frame."""
        key = drawing, pixels
        if key in self._kept:
            return True
        if key not in self._ordered:
            for finished in [other for other, order in self._ordered.items() if order.done()]:
                self.of(*finished)  # so that it counts against the budget, even if nobody comes back for it
            if len(self._ordered) == _MOST_ORDERED:
                self._ordered.pop(next(iter(self._ordered))).cancel()
            self._ordered[key] = _BACKGROUND.submit(_decode, drawing, pixels)
        return self._ordered[key].done()

    @property
    def is_busy(self) -> bool:
        return not all(order.done() for order in self._ordered.values())

    def or_the_last(self, actor: Hashable, drawing: Drawing, pixels: int) -> tuple[Drawing, int]:
        """Return the drawing and its size if that sprite is ready, and until then the actor's last ones."""
        if len(self._last) > _MOST_ACTORS:
            self._last.clear()
        if self._last.get(actor) not in self._kept or self.is_ready(drawing, pixels):
            self._last[actor] = drawing, pixels
        return self._last[actor]

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return sprite
        sprite = self._kept[key] = make()
        self._room -= _weight(sprite)
        while self._room < 0:
            self._room += _weight(self._kept.popitem(last=False)[1])
        return sprite


def _weight(sprite: pygame.Surface) -> int:
    return 4 * sprite.width * sprite.height + 12_000  # about what the drawing in its key holds on to
