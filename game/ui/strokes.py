"""A frame is a list of strokes. Only where it differs from the last frame's list is anything painted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, TypeAlias

import pygame
from pygame import Rect, Surface

Bounds: TypeAlias = tuple[int, int, int, int]
# The pixels that it may touch, a brush from this module, and the brush's further arguments. Equal strokes paint equal
# pixels, so a surface is never changed once it is in a stroke.
Stroke: TypeAlias = tuple[Bounds, Callable[..., None], tuple[Any, ...]]

_WORTH_A_PART = 20_000  # pixels, which take as long to paint as one more part does to set up
_NEAR = 64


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


def polygon(surface: Surface, bounds: Bounds, colour: str, points: Sequence[tuple[int, int]]) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def inside(surface: Surface, bounds: Bounds, area: Bounds, stroke: Stroke) -> None:
    """Paint a stroke whose surface is this area of the surface."""
    if surface.get_rect().contains(area):  # unless the window has shrunk during the frame
        part = surface.subsurface(area)
        part.set_clip(surface.get_clip().move(-area[0], -area[1]))
        stroke[1](part, stroke[0], *stroke[2])


def _is_indivisible(stroke: Stroke) -> bool:
    """A line that is cut off takes other pixels on its way, so a polygon is painted whole or not at all."""
    return stroke[1] is polygon or (stroke[1] is inside and _is_indivisible(stroke[2][1]))


def _differences(old: list[Stroke], new: list[Stroke]) -> Iterator[Stroke]:
    """Yield the strokes that have come, gone, or changed their place in the order."""
    changed = set(old) ^ set(new)
    yield from changed
    old, new = ([stroke for stroke in strokes if stroke not in changed] for strokes in (old, new))
    if old != new:
        for kind, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if kind != "equal":
                yield from old[ends[0] : ends[1]] + new[ends[2] : ends[3]]


def _merged(rects: Iterable[Rect], most: int) -> list[Rect] | None:
    """Join rectangles wherever one is less work than two. Return None if they come to `most` pixels."""
    parts: list[Rect] = []
    for rect in sorted(rects, key=lambda rect: -rect.w * rect.h):
        for index in reversed(rect.inflate(_NEAR, _NEAR).collidelistall(parts)):
            both = rect.union(other := parts[index])
            if both.w * both.h <= rect.w * rect.h + other.w * other.h + _WORTH_A_PART:
                rect = both
                most += other.w * other.h
                del parts[index]
        parts.append(rect)
        most -= rect.w * rect.h
        if most <= 0:
            return None
    return parts


def damage(old: list[Stroke], new: list[Stroke], window: Rect) -> list[Rect]:
    """Return the parts of the window in which the two lists may paint different pixels."""
    if old == new:
        return []
    changed = {stroke[0] for stroke in _differences(old, new)}
    parts = _merged(filter(None, map(window.clip, changed)), window.w * window.h)
    if parts is None:
        return [window]
    if indivisible := [window.clip(stroke[0]) for stroke in new if _is_indivisible(stroke)]:
        for part in parts:
            while cut := [rect for rect in indivisible if part.colliderect(rect) and not part.contains(rect)]:
                part.unionall_ip(cut)
    return parts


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
