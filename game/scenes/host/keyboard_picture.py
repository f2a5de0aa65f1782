"""A picture of the keyboard that shows where each seat's keys lie."""

from collections.abc import Iterator, Sequence
from functools import cache

import pygame
from pygame import FRect

from ...art import Drawing, animal, build_of, rect
from ...engine import PLACES
from ...match import Device, Seat
from ...ui import Canvas, centred, shaped, theme

WIDTH, HEIGHT = 17.4, 4.4  # in keys


def _keys() -> Iterator[tuple[str, float, float]]:
    return ((key, x + 0.7, y + 0.7) for key, (x, y) in PLACES.items())


@cache
def across_keyboard(key: str) -> float:
    """Return how far from the left a key lies, in keys. One that the picture lacks is taken to lie above the arrows."""
    function_keys = {f"key:{pygame.KSCAN_F1 + number}": number + 2 for number in range(12)}
    return next((x for name, x, _ in _keys() if name == key), function_keys.get(key, 14))


@cache
def _blank() -> Drawing:
    keys = "".join(rect(100 * x - 44, 100 * y - 44, 88, 88, 18, theme.CREAM) for _, x, y in _keys())
    return Drawing(rect(0, 0, 100 * WIDTH, 100 * HEIGHT, 44, theme.WOOD) + keys, 100 * WIDTH, 100 * HEIGHT)


def _cap(area: FRect, key: str) -> FRect:
    size, (x, y) = area.width / WIDTH, PLACES[key]
    return centred((area.x + (x + 0.7) * size, area.centery + (y + 0.7 - HEIGHT / 2) * size), size * 0.94)


def draw_keyboard(canvas: Canvas, area: FRect, seats: Sequence[Seat], pressed: str) -> None:
    area = shaped(area, WIDTH, HEIGHT)
    canvas.art(_blank(), area.center, area.width)
    for seat in seats:
        if seat.block and seat.device is Device.KEYBOARD:
            _draw_block(canvas, area, seat, pressed)
        elif seat.key in PLACES:
            cap = _cap(area, seat.key)
            canvas.box(cap, theme.SUN, 8)
            canvas.art(animal(seat.look), cap.center, cap.width * 0.96)


def _draw_block(canvas: Canvas, area: FRect, seat: Seat, pressed: str) -> None:
    """Four keys become one patch of colour, with the animal in their middle."""
    caps = [_cap(area, key) for key, _ in seat.block]
    whole = caps[0].unionall(caps)
    for grown, fill in (6, theme.INK), (1, build_of(seat.look).colour):
        for left, right in caps[:2], caps[2:]:
            canvas.box(left.union(right).inflate(grown, grown), fill, 9)
    for (key, label), cap in zip(seat.block, caps, strict=True):
        if key == pressed:
            canvas.box(cap, theme.WHITE, 8)
        outwards = 3 if cap.centerx > whole.centerx else -3, 3 if cap.centery > whole.centery else -3
        canvas.text(label.removeprefix("#")[:1] or label, cap.move(outwards).center, theme.SMALL)
    canvas.art(animal(seat.look), whole.center, caps[0].width * 0.86)
