"""A frame is a list of strokes. Only where it differs from the last frame's list is anything painted."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypeAlias

import pygame
from pygame import Rect, Surface

Pixel: TypeAlias = tuple[int, int]
Bounds: TypeAlias = tuple[int, int, int, int]
# The pixels that it may touch, a brush from this module, and the brush's further arguments. Equal strokes paint equal
# pixels, so a surface is never changed once it is in a stroke.
Stroke: TypeAlias = tuple[Bounds, Callable[..., None], tuple[Any, ...]]

_WORTH_A_PART = 20_000  # pixels, which take as long to paint as one more part does to set up
_NEAR, _BAND = 64, 192  # pixels


def fill(surface: Surface, bounds: Bounds, colour: str | int) -> None:
    surface.fill(colour, surface.get_clip().clip(bounds))


def blit(surface: Surface, bounds: Bounds, sprite: Surface, alpha: int = 255) -> None:
    if alpha == 255:
        surface.blit(sprite, bounds)
    else:
        sprite.set_alpha(alpha)
        surface.blit(sprite, bounds)
        sprite.set_alpha(255)


def tint(surface: Surface, bounds: Bounds, colour: tuple[int, int, int, int]) -> None:
    area = surface.get_clip().clip(bounds)
    band = Surface((area.width, 16), pygame.SRCALPHA)
    band.fill(colour)
    surface.fblits([(band, (area.x, top)) for top in range(area.top, area.bottom, band.height)])


def rounded(surface: Surface, bounds: Bounds, colour: str, disc: Surface) -> None:
    """Four smooth corners and plain fills between them cost less than a sprite of the whole."""
    (left, top, width, height), corner, clip = bounds, disc.width // 2, surface.get_clip()
    right, bottom = left + width - corner, top + height - corner
    for x, from_x in (left, 0), (right, corner):
        for y, from_y in (top, 0), (bottom, corner):
            surface.blit(disc, (x, y), (from_x, from_y, corner, corner))
    surface.fill(colour, clip.clip(left, top + corner, width, height - 2 * corner))
    for y in top, bottom:
        surface.fill(colour, clip.clip(left + corner, y, width - 2 * corner, corner))


@lru_cache(maxsize=32)
def _edge_boxes(points: tuple[Pixel, ...]) -> list[Rect]:
    return [
        Rect(min(x, to_x) - 2, min(y, to_y) - 2, abs(x - to_x) + 5, abs(y - to_y) + 5)
        for (x, y), (to_x, to_y) in pairwise([*points, points[0]])
    ]


def polygon(surface: Surface, bounds: Bounds, colour: str, points: tuple[Pixel, ...]) -> None:
    """A smooth line takes other pixels when it is clipped, so each edge is drawn whole, on a copy of its ground."""
    pygame.draw.polygon(surface, colour, points)
    boxes, whole = _edge_boxes(points), surface.get_rect()
    for index in surface.get_clip().collidelistall(boxes):
        box = boxes[index].clip(whole)
        ground, ends = surface.subsurface(box).copy(), (points[index], points[(index + 1) % len(points)])
        start, end = ((x - box.x, y - box.y) for x, y in ends)
        pygame.draw.aaline(ground, colour, start, end)
        surface.blit(ground, box)


def inside(surface: Surface, bounds: Bounds, area: Bounds, stroke: Stroke) -> None:
    """Paint a stroke whose surface is this area of the surface."""
    if surface.get_rect().contains(area):  # unless the window has shrunk during the frame
        part = surface.subsurface(area)
        part.set_clip(surface.get_clip().move(-area[0], -area[1]))
        stroke[1](part, stroke[0], *stroke[2])


def _reach(stroke: Stroke) -> Iterator[Bounds | Rect]:
    """Yield rectangles that cover a stroke. A slanting polygon fills little of its bounds, so it is in bands."""
    (left, top, width, height), brush, arguments = stroke
    if brush is not polygon:
        yield stroke[0]
        return
    boxes = _edge_boxes(arguments[1])
    for y in range(top - top % _BAND, top + height, _BAND):
        band = Rect(left, y, width, _BAND)
        if crossing := band.collideobjectsall(boxes):
            yield crossing[0].unionall(crossing).clip(band)


def _differences(old: list[Stroke], new: list[Stroke]) -> Iterator[Stroke]:
    """Yield the strokes that have come, gone, or changed their place in the order."""
    changed = set(old) ^ set(new)
    yield from changed
    old, new = ([stroke for stroke in strokes if stroke not in changed] for strokes in (old, new))
    if old != new:
        for kind, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if kind != "equal":
                yield from old[ends[0] : ends[1]] + new[ends[2] : ends[3]]


def damage(old: list[Stroke], new: list[Stroke], window: Rect) -> list[Rect]:
    """Return the parts of the window in which the two lists may paint different pixels. They may overlap."""
    if old == new:
        return []
    changed = (window.clip(rect) for stroke in _differences(old, new) for rect in _reach(stroke))
    parts: list[Rect] = []
    left = 0.9 * _pixels(window)  # with more than this, one part is quicker
    for rect in sorted(filter(None, changed), key=_pixels, reverse=True):
        while (other := _worth_joining(rect, parts)) is not None:
            parts.remove(other)
            left += _pixels(other)
            rect.union_ip(other)
        parts.append(rect)
        left -= _pixels(rect)
        if left < 0:
            return [window]
    return parts


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height


def _worth_joining(rect: Rect, parts: list[Rect]) -> Rect | None:
    for index in rect.inflate(_NEAR, _NEAR).collidelistall(parts):
        if _pixels(rect.union(parts[index])) <= _pixels(rect) + _pixels(parts[index]) + _WORTH_A_PART:
            return parts[index]
    return None


def repaint(surface: Surface, strokes: list[Stroke], parts: list[Rect], between: Callable[[], None]) -> None:
    """Paint each part from the bottom up, and call `between` after each stroke that is large."""
    all_bounds = [Rect(stroke[0]) for stroke in strokes] if parts else []
    for part in parts:
        for index in part.collidelistall(all_bounds):
            bounds, brush, arguments = strokes[index]
            surface.set_clip(part)  # each time, since a resize in `between` renews the surface
            brush(surface, bounds, *arguments)
            if bounds[2] * bounds[3] > _WORTH_A_PART:
                between()
    surface.set_clip(None)
