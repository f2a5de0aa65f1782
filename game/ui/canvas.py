"""A canvas takes logical units, and draws at the window's real resolution."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame import FRect
from pygame.typing import Point

from ..art import drawing as svg
from ..art.drawing import Drawing
from ..engine.window import HEIGHT, WIDTH, Viewport
from . import theme
from .sprites import Sprites, font

Align: TypeAlias = Literal["left", "centre", "right"]
STAGE = FRect(0, 0, WIDTH, HEIGHT)  # of a 16:9 window; scenes and canvases have their window's own
LINE_HEIGHT = 1.25
_MEASURING_SIZE = 100  # text is measured at one size, so that layout is the same in every window


@dataclass(frozen=True)
class Written:
    """It records a line of text as it was drawn, for tests of the layout."""

    text: str
    area: FRect
    clipped: bool


class _Layer(NamedTuple):
    version: Hashable
    picture: pygame.Surface
    is_whole: bool  # no art was left out of it


def centred(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _printable(text: str) -> str:
    """A file's name can hold anything, even bytes that are no letters."""
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    return font(_MEASURING_SIZE).size(_printable(text))[0] * size / _MEASURING_SIZE


@lru_cache(maxsize=1024)
def _fit(text: str, size: int, width: float) -> tuple[str, int]:
    while size > theme.SMALL and text_width(text, size) > width:
        size -= 1
    while len(text) > 1 and text_width(text, size) > width:
        text = text[: min(len(text) - 2, int(width))] + "…"
    return text, size


@lru_cache(maxsize=1024)
def _fit_pixels(text: str, pixels: int, room: int) -> int:
    """Letters are fitted to whole pixels, so a line can come out a little wider than it was measured."""
    return pixels - (font(pixels).size(text)[0] > room + 2)


@lru_cache(maxsize=256)
def wrap(text: str, size: int, width: float) -> tuple[str, ...]:
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrap(part, size, width))
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.size = surface.size
        self.view = Viewport.fitting(surface.size)
        self.written: list[Written] | None = None  # a test sets a list here to have it filled
        self.between_pictures: Callable[[], None] | None = None
        self.hurried = False  # art that is not rasterised yet is left out, and comes in a later frame
        self.left_out = 0  # how often that has happened
        self.animated = False  # another frame is sure to follow, so an actor may keep its last picture for this one
        self._sprites = Sprites(surface.size)
        self._layers: dict[str, _Layer] = {}
        self._inset: Canvas | None = None

    @property
    def stage(self) -> FRect:
        return self.view.stage

    @property
    def whole(self) -> FRect:
        """The whole window reaches past the stage if the window is very long."""
        scale = self.view.scale
        return FRect(-self.view.left / scale, -self.view.top / scale, self.size[0] / scale, self.size[1] / scale)

    def inset(self, rect: FRect) -> "Canvas":
        """It returns a canvas on which the whole stage fits into `rect`."""
        surface = self.surface.subsurface(self._area(rect).clip(self.surface.get_rect()))
        if self._inset is None or self._inset.size != surface.size:
            self._inset = Canvas(surface)
        scale = min(surface.width / self.stage.width, surface.height / self.stage.height)
        self._inset.surface, self._inset.view = surface, Viewport.centring(self.stage, surface.size, scale)
        return self._inset

    def _point(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.view.scale) + self.view.left, round(point[1] * self.view.scale) + self.view.top

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.view.scale))

    def _area(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self._point(rect.topleft), (self._pixels(rect.width), self._pixels(rect.height)))

    def layer(self, name: str, paint: Callable[[], None], version: Hashable = None) -> None:
        """It paints something that fills the window, or copies it from the last time that it had this version."""
        kept, left_out = self._layers.get(name), self.left_out
        if kept and kept.version == version and (kept.is_whole or (self.hurried and self._sprites.is_busy)):
            self.surface.blit(kept.picture)
            self.left_out += not kept.is_whole
            return
        paint()
        if kept:
            kept.picture.blit(self.surface)
        self._layers[name] = _Layer(version, kept.picture if kept else self.surface.copy(), self.left_out == left_out)

    def backdrop(self, paint: Callable[[], None], version: Hashable) -> None:
        """All screens share the layer at the back, so `version` has to tell them apart."""
        self.layer("backdrop", paint, version)

    def forget_layer(self, name: str) -> None:
        self._layers.pop(name, None)

    def fill(self, colour: str) -> None:
        self.surface.fill(colour)

    def veil(self, colour: str = theme.VEIL, strength: float = 1) -> None:
        tint = pygame.Color(colour)

        def sheet() -> pygame.Surface:
            strip = pygame.Surface((self.size[0], 64)).convert()
            strip.fill(tint)
            return strip

        strip = self._sprites.get(("veil", colour), sheet)
        strip.set_alpha(round(tint.a * strength))
        self.surface.blits([(strip, (0, top)) for top in range(0, self.size[1], strip.height)], doreturn=False)
        if self.written and strength == 1:
            self.written.clear()

    def box(self, rect: FRect, colour: str, radius: float = 18) -> None:
        area = self._area(rect)
        if not radius and len(colour) == len("#rrggbb"):
            self.surface.fill(colour, area.clip(self.surface.get_rect()))
            return
        corner = min(self._pixels(radius), area.width // 2, area.height // 2)
        if len(colour) > len("#rrggbb") or not corner:
            self._shape(area, corner, colour[:7], f'fill-opacity="{pygame.Color(colour).a / 255:g}"')
            return
        # Four smooth corners and plain fills between them cost less than a sprite of the whole.
        disc = self._raster(Drawing(svg.circle(50, 50, 50, colour)), 2 * corner)
        for x, from_x in (area.left, 0), (area.right - corner, corner):
            for y, from_y in (area.top, 0), (area.bottom - corner, corner):
                self.surface.blit(disc, (x, y), (from_x, from_y, corner, corner))
        middle, band = (
            area.inflate(0, -2 * corner),
            pygame.Rect(area.x + corner, area.y, area.width - 2 * corner, corner),
        )
        for part in middle, band, band.move(0, area.height - corner):
            self.surface.fill(colour, part.clip(self.surface.get_rect()))
        if self.written:
            self.written[:] = [line for line in self.written if not rect.contains(line.area)]

    def panel(self, rect: FRect, colour: str = theme.CREAM, radius: float = 22) -> None:
        """A panel is a box that casts a shadow."""
        if self.between_pictures:
            self.between_pictures()
        lip = min(rect.height, 2 * radius)
        self.box(FRect(rect.x, rect.bottom - lip + 5, rect.width, lip), theme.SHADOW, radius)
        self.box(rect, colour, radius)

    def frame(self, rect: FRect, colour: str, radius: float = 18, width: float = 4) -> None:
        area, line = self._area(rect), self._pixels(width)
        self._shape(area, self._pixels(radius), "none", svg.stroke(colour, line), line / 2)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """It is for shapes too large or too changeable to be rasterised. The colour is opaque."""
        points = [self._point(corner) for corner in corners]
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, colour, True, points)

    def _shape(self, area: pygame.Rect, radius: int, fill: str, style: str, inset: float = 0) -> None:
        width, height = area.width - 2 * inset, area.height - 2 * inset
        body = svg.rect(inset, inset, width, height, max(0, min(radius - inset, width / 2, height / 2)), fill, style)
        self.surface.blit(self._raster(Drawing(body, *area.size), area.width), area)

    def _raster(self, drawing: Drawing, pixels: int) -> pygame.Surface:
        return self._sprites.of(drawing, pixels)

    def art(
        self, drawing: Drawing, centre: Point, width: float, *, angle: float = 0, zoom: float = 1, opacity: float = 1
    ) -> None:
        """`width` is the size at rest, which is rasterised; `zoom` and `angle` (clockwise) are for passing motion."""
        if self.between_pictures:
            self.between_pictures()
        if zoom < 0.02:
            return
        if self.hurried and not self._sprites.is_ready(drawing, self._pixels(width)):
            self.left_out += 1
            return
        sprite = self._raster(drawing, self._pixels(width))
        if abs(angle) > 0.3:
            sprite = pygame.transform.rotozoom(sprite, -angle, zoom)
        elif abs(zoom - 1) > 0.004:
            sprite = pygame.transform.smoothscale_by(sprite, zoom)
        sprite.set_alpha(round(255 * opacity))
        x, y = self._point(centre)
        self.surface.blit(sprite, (x - sprite.width // 2, y - sprite.height // 2))
        sprite.set_alpha(255)

    def actor(
        self, name: Hashable, drawing: Drawing, centre: Point, width: float, *, zoom: float = 1, **motion: float
    ) -> None:
        """An actor is art that changes its picture or its size. It keeps its last sprite until the next is ready."""
        pixels = shown = self._pixels(width)
        if self.animated:
            drawing, shown = self._sprites.or_the_last(name, drawing, pixels)
        self.art(drawing, centre, shown / self.view.scale, zoom=zoom * pixels / shown, **motion)

    def art_in(self, drawing: Drawing, rect: FRect) -> None:
        self.art(drawing, rect.center, min(rect.width, rect.height * drawing.width / drawing.height))

    def picture(self, bitmap: pygame.Surface, rect: FRect) -> None:
        """The bitmap is drawn as large as fits in `rect`."""
        area = bitmap.get_rect().fit(self._area(rect))
        size = max(1, area.width), max(1, area.height)
        self.surface.blit(self._sprites.get((bitmap, size), lambda: pygame.transform.smoothscale(bitmap, size)), area)

    def text(
        self,
        text: str,
        at: Point,
        size: int = theme.BODY,
        colour: str = theme.INK,
        *,
        align: Align = "centre",
        width: float = WIDTH,
    ) -> None:
        """It draws one line, centred on the height of `at`. The line shrinks to fit `width`, or is cut short."""
        text = _printable(text)
        shown, size = _fit(text, size, width)
        if not shown:
            return
        pixels = _fit_pixels(shown, max(4, self._pixels(size)), self._pixels(width))
        sprite = self._sprites.get((shown, pixels, colour), lambda: _render(shown, pixels, colour))
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        x, y = self._point(at)
        self.surface.blit(sprite, (x - round(sprite.width * share), y - sprite.height // 2))
        if self.written is not None:
            length = text_width(shown, size)
            self.written.append(
                Written(text, FRect(at[0] - length * share, at[1] - size / 2, length, size), shown != text)
            )

    def paragraph(
        self, text: str, rect: FRect, size: int = theme.BODY, colour: str = theme.INK, *, align: Align = "centre"
    ) -> None:
        """The text is wrapped, and centred from top to bottom."""
        while size > theme.SMALL and len(wrap(text, size, rect.width)) * size * LINE_HEIGHT > rect.height:
            size -= 1
        lines, step = wrap(text, size, rect.width), size * LINE_HEIGHT
        room = max(1, int(rect.height / step))
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        x = {"left": rect.left, "centre": rect.centerx, "right": rect.right}[align]
        for number, line in enumerate(lines):
            y = rect.centery + (number - (len(lines) - 1) / 2) * step
            self.text(line, (x, y), size, colour, align=align, width=rect.width)


def _render(text: str, pixels: int, colour: str) -> pygame.Surface:
    try:
        return font(pixels).render(text, True, colour)
    except pygame.error:  # a text of nothing but accents has no width
        return pygame.Surface((1, 1), pygame.SRCALPHA)
