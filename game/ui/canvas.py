"""A canvas takes logical units, and draws at the window's real resolution."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec
import pygame
from pygame import FRect
from pygame.typing import Point

from ..art import Drawing
from ..art import drawing as svg
from ..engine import HEIGHT, WIDTH, Viewport
from . import strokes, theme
from .sprites import Sprites, font
from .strokes import Bounds, Stroke

Align: TypeAlias = Literal["left", "centre", "right"]
STAGE = FRect(0, 0, WIDTH, HEIGHT)  # of a 16:9 window; scenes and canvases have their window's own
LINE_HEIGHT = 1.25
_MEASURING_SIZE = 100  # text is measured at one size, so that layout is the same in every window


class Written(msgspec.Struct, frozen=True):
    """Records a line of text as it was drawn, for tests of the layout."""

    text: str
    area: FRect
    clipped: bool


class _Backdrop(NamedTuple):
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
        self.between_pictures: Callable[[], None] = lambda: None
        self.hurried = False  # art that is not rasterised yet is left out, and comes in a later frame
        self.left_out = 0  # how often that has happened
        self.animated = False  # another frame is sure to follow, so an actor may keep its last picture for this one
        self.contrast = False  # backgrounds are pale, texts are at full strength, and panels have outlines
        self.damaged: list[pygame.Rect] = []  # what the last frame painted
        self._sprites = Sprites(surface.size)
        self._backdrop: _Backdrop | None = None
        self._inset: Canvas | None = None
        self._shown: list[Stroke] = []
        self._recorded: pygame.Surface | None = None  # during a frame, the surface whose strokes go to `_record`
        self._record: Callable[[Stroke], None] = lambda stroke: None

    @contextmanager
    def next_frame(self) -> Iterator[None]:
        """Collect what is drawn, which has to fill the window, and paint where it differs from the last frame."""
        surface, drawn = self.surface, list[Stroke]()
        self._recorded, self._record = surface, drawn.append
        try:
            yield
        finally:
            self._recorded = None
        shown, self._shown = self._shown, []  # an error while painting leaves nothing to be relied on
        self.damaged = strokes.damage(shown, drawn, surface.get_rect())
        strokes.repaint(surface, drawn, self.damaged, self.between_pictures)
        self._shown = drawn
        self._sprites.end_frame()

    def forget_frame(self) -> None:
        """Have the next frame painted whole, since the surface may have lost its pixels."""
        self._shown, self.damaged = [], [self.surface.get_rect()]

    def _stroke(self, bounds: Bounds, brush: Callable[..., None], *arguments: Any) -> None:
        if self.surface is self._recorded:
            self._record((bounds, brush, arguments))
        else:
            brush(self.surface, bounds, *arguments)
            if self._recorded is None:  # between frames
                self.forget_frame()

    @property
    def stage(self) -> FRect:
        return self.view.stage

    @property
    def whole(self) -> FRect:
        """The whole window reaches past the stage if the window is very long."""
        scale = self.view.scale
        return FRect(-self.view.left / scale, -self.view.top / scale, self.size[0] / scale, self.size[1] / scale)

    def inset(self, rect: FRect) -> "Canvas":
        """Return a canvas on which the whole stage fits into `rect`."""
        area = self._area(rect).clip(self.surface.get_rect())
        surface, place = self.surface.subsurface(area), _bounds(area)
        if self._inset is None or self._inset.size != surface.size:
            self._inset = Canvas(surface)

        def record(stroke: Stroke) -> None:
            self._stroke(_bounds(area.clip(pygame.Rect(stroke[0]).move(area.topleft))), strokes.inside, place, stroke)

        inset, scale = self._inset, min(surface.width / self.stage.width, surface.height / self.stage.height)
        inset.surface, inset.view = surface, Viewport.centring(self.stage, surface.size, scale)
        inset._recorded, inset._record, inset.contrast = surface, record, self.contrast
        inset._sprites.end_frame()
        return inset

    def _point(self, point: Point) -> tuple[int, int]:
        view = self.view
        return round(point[0] * view.scale) + view.left, round(point[1] * view.scale) + view.top

    def _pixels(self, length: float) -> int:
        pixels = round(length * self.view.scale)
        return pixels if pixels > 0 else 1

    def _area(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self._point(rect.topleft), (self._pixels(rect.width), self._pixels(rect.height)))

    def backdrop(self, paint: Callable[[], None], version: Hashable) -> None:
        """Fill the window with what `paint` draws. It is called again only for another version, of any screen."""
        kept, left_out, version = self._backdrop, self.left_out, (version, self.contrast)
        if kept and kept.version == version and (kept.is_whole or (self.hurried and self._sprites.is_busy)):
            self.left_out += not kept.is_whole
        else:
            usual = self.surface
            sheet = kept.picture.get_abs_parent() if kept else pygame.Surface(self.size, 0, usual)
            self.surface, self._backdrop = sheet.subsurface(sheet.get_rect()), None  # to a stroke it is a new picture
            try:
                paint()
                self.quieten()
                kept = self._backdrop = _Backdrop(version, self.surface, self.left_out == left_out)
            finally:
                self.surface = usual
        self.paste(kept.picture, 0, 0)

    def quieten(self) -> None:
        """Mark all that has been drawn so far as background, which strong contrast makes pale."""
        if self.contrast:
            self._stroke((0, 0, *self.surface.size), strokes.tint, theme.PALLOR)

    def paste(self, bitmap: pygame.Surface, left: int, top: int) -> None:
        """Draw a bitmap as it is, at a place in pixels. It must not be changed afterwards."""
        self._stroke((left, top, *bitmap.size), strokes.blit, bitmap)

    def fill(self, colour: str) -> None:
        self._stroke((0, 0, *self.surface.size), strokes.fill, colour)

    def veil(self, colour: str = theme.VEIL, strength: float = 1) -> None:
        red, green, blue, alpha = pygame.Color(colour)
        self._stroke((0, 0, *self.surface.size), strokes.tint, (red, green, blue, round(alpha * strength)))
        if self.written and strength == 1:
            self.written.clear()

    def box(self, rect: FRect, colour: str, radius: float = 18) -> None:
        width, height = self._pixels(rect.width), self._pixels(rect.height)
        bounds, is_opaque = (*self._point(rect.topleft), width, height), len(colour) <= len("#rrggbb")
        corner = min(self._pixels(radius), width // 2, height // 2)
        if is_opaque and not radius:
            self._stroke(bounds, strokes.fill, colour)
        elif not is_opaque or not corner:
            self._shape(bounds, corner, colour[:7], f'fill-opacity="{pygame.Color(colour).a / 255:g}"')
        else:
            self._stroke(bounds, strokes.rounded, colour, self._sprites.of(_disc(colour), 2 * corner))
            if self.written:
                self.written[:] = [line for line in self.written if not rect.contains(line.area)]

    def outlined(self, rect: FRect, colour: str, radius: float, line: float = 2.5) -> None:
        """Draw a box with a line of ink round it."""
        self.box(rect.inflate(2 * line, 2 * line), theme.INK, radius + int(line))
        self.box(rect, colour, radius)

    def panel(self, rect: FRect, colour: str = theme.CREAM, radius: float = 22) -> None:
        """A panel is a box that casts a shadow."""
        if self.contrast:
            self.box(rect.inflate(6, 6), theme.INK, radius + 3)
        else:
            lip = min(rect.height, 2 * radius)
            self.box(FRect(rect.x, rect.bottom - lip + 5, rect.width, lip), theme.SHADOW, radius)
        self.box(rect, colour, radius)

    def frame(self, rect: FRect, colour: str, radius: float = 18, width: float = 4) -> None:
        area, line = self._area(rect), self._pixels(width)
        self._shape(_bounds(area), self._pixels(radius), "none", svg.stroke(colour, line), line / 2)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """Draw a shape that is too large or too changeable to be rasterised. The colour is opaque."""
        points = tuple(map(self._point, corners))
        xs, ys = zip(*points, strict=True)
        bounds = min(xs) - 2, min(ys) - 2, max(xs) - min(xs) + 5, max(ys) - min(ys) + 5
        self._stroke(bounds, strokes.polygon, colour, points)

    def _shape(self, bounds: Bounds, radius: int, fill: str, style: str, inset: float = 0) -> None:
        left, top, width, height = bounds
        self.paste(self._sprites.of(_rectangle(width, height, radius, fill, style, inset), width), left, top)

    def art(
        self, drawing: Drawing, centre: Point, width: float, *, angle: float = 0, zoom: float = 1, opacity: float = 1
    ) -> None:
        """`width` is the size at rest, which is rasterised; `zoom` and `angle` (clockwise) are for passing motion."""
        self.between_pictures()
        if zoom < 0.02:
            return
        pixels = self._pixels(width)
        if self.hurried and not self._sprites.is_ready(drawing, pixels):
            self.left_out += 1
            return
        sprite = self._sprites.of(drawing, pixels)
        if abs(angle) > 0.3 or abs(zoom - 1) > 0.004:
            sprite = self._sprites.moved(sprite, angle if abs(angle) > 0.3 else 0, zoom, in_passing=self.animated)
        (x, y), (across, down) = self._point(centre), sprite.size
        self._stroke((x - across // 2, y - down // 2, across, down), strokes.blit, sprite, round(255 * opacity))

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
        self.paste(self._sprites.get((bitmap, size), lambda: pygame.transform.smoothscale(bitmap, size)), *area.topleft)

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
        """Draw one line, centred on the height of `at`. The line shrinks to fit `width`, or is cut short."""
        text = _printable(text)
        shown, size = _fit(text, size, width)
        if not shown:
            return
        pixels = _fit_pixels(shown, max(4, self._pixels(size)), self._pixels(width))
        render = _render_strongly if self.contrast else _render
        sprite = self._sprites.get((shown, pixels, colour, render), lambda: render(shown, pixels, colour))
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        x, y = self._point(at)
        self.paste(sprite, x - round(sprite.width * share), y - sprite.height // 2)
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


def _bounds(rect: pygame.Rect) -> Bounds:
    return rect.x, rect.y, rect.width, rect.height


@lru_cache(maxsize=256)
def _disc(colour: str) -> Drawing:
    return Drawing(svg.circle(50, 50, 50, colour))


@lru_cache(maxsize=256)
def _rectangle(width: int, height: int, radius: int, fill: str, style: str, inset: float) -> Drawing:
    across, down = width - 2 * inset, height - 2 * inset
    corner = max(0, min(radius - inset, across / 2, down / 2))
    return Drawing(svg.rect(inset, inset, across, down, corner, fill, style), width, height)


def _render(text: str, pixels: int, colour: str) -> pygame.Surface:
    try:
        return font(pixels).render(text, True, colour)
    except pygame.error:  # a text of nothing but accents has no width
        return pygame.Surface((1, 1), pygame.SRCALPHA)


def _render_strongly(text: str, pixels: int, colour: str) -> pygame.Surface:
    """Dark letters are in full ink. Pale ones are white, and bring their own dark ground as an outline."""
    ink = _render(text, pixels, theme.INK)
    if pygame.Color(colour).grayscale().r < 128:
        return ink
    edge = max(1, round(pixels / 10))
    sprite = pygame.Surface((ink.width + 2 * edge, ink.height + 2 * edge), pygame.SRCALPHA)
    for angle in range(0, 360, 30):
        sprite.blit(ink, round(pygame.Vector2(edge, 0).rotate(angle) + pygame.Vector2(edge)))
    sprite.blit(_render(text, pixels, theme.WHITE), (edge, edge))
    return sprite
