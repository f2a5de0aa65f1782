"""The leaves of a menu's tree: words, pictures, things to choose, settings, and lists that come in pages."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import ceil
from typing import Generic, Literal, TypeVar

from pygame import FRect

from ...art import Drawing, icon
from ...engine import Command
from .. import (
    FILL,
    LINE_HEIGHT,
    Align,
    Button,
    Canvas,
    at_most,
    bar,
    grid,
    has_glyph,
    rows,
    switch,
    tag,
    tag_width,
    text_width,
    theme,
    wrap,
)
from .nodes import Column, Layout, Node, Painted, Row, scaled

T = TypeVar("T")
OnChoose = Callable[[], object]
_ITEM_HEIGHT = 64


def drawing_of(art: str | Drawing) -> Drawing:
    return icon(art) if isinstance(art, str) else art


def can_be_drawn(text: str) -> bool:
    return all(map(has_glyph, text))


def fitted(text: str, width: float) -> str:
    """Cut a text from outside to a width. A letter that the font lacks becomes a question mark."""
    shown = "".join(letter if letter.isprintable() and has_glyph(letter) else "?" for letter in text[:120])
    while shown[1:] and text_width(shown, theme.SMALL) > width:
        shown = shown[:-2] + "…"
    return shown


@dataclass
class Words(Node):
    """A paragraph, which wraps."""

    text: str
    text_size: int = theme.BODY
    colour: str = theme.INK
    _: KW_ONLY
    align: Align = "centre"
    said: bool = False  # the voice reads it out

    def height(self, width: float, text_scale: float) -> float:
        size = round(self.text_size * text_scale)
        return len(wrap(self.text, size, width)) * size * LINE_HEIGHT + 2

    def place(self, area: FRect, layout: Layout) -> None:
        layout.painters.append(partial(self.paint, area, scaled(self.text_size, layout)))
        layout.spoken += [self.text] if self.said else []

    def paint(self, area: FRect, size: int, canvas: Canvas) -> None:
        canvas.paragraph(self.text, area, size, self.colour, align=self.align)


@dataclass
class Label(Words):
    """One line, which shrinks to fit."""

    _: KW_ONLY
    foreign: bool = False  # such as a file's name: it is cut to its place

    def height(self, width: float, text_scale: float) -> float:
        return self.text_size * text_scale * LINE_HEIGHT + 2

    def paint(self, area: FRect, size: int, canvas: Canvas) -> None:
        at = {"left": area.midleft, "centre": area.center, "right": area.midright}[self.align]
        text = fitted(self.text, area.width - 4) if self.foreign else self.text
        size = min(size, max(self.text_size, int(area.height / LINE_HEIGHT)))  # large text takes only the room there is
        canvas.text(text, at, size, self.colour, align=self.align, width=area.width)


@dataclass
class Art(Node):
    art: str | Drawing  # a text names an icon
    widest: float = 1e6
    opacity: float = 1

    def place(self, area: FRect, layout: Layout) -> None:
        art = drawing_of(self.art)
        width = min(self.widest, area.width, area.height * art.width / art.height)
        layout.painters.append(lambda canvas: canvas.art(art, area.center, width, opacity=self.opacity))


@dataclass
class Badge(Node):
    """A mark at the rim of its box: a picture alone, or with a `colour` a pill with a few words."""

    art: str | Drawing | None
    text: str = ""
    colour: str = ""
    at: Literal["topleft", "midtop", "topright", "midright", "center"] = "topright"
    _: KW_ONLY
    floats: bool = True

    def place(self, area: FRect, layout: Layout) -> None:
        art = drawing_of(self.art) if self.art else None
        if self.colour:
            centre = getattr(area.inflate(4 - tag_width(self.text, art), -12 * (self.at != "midtop")), self.at)
            layout.painters.append(lambda canvas: tag(canvas, self.text, centre, self.colour, art))
        elif art:
            layout.painters.append(lambda canvas: canvas.art(art, getattr(area.inflate(-42, -42), self.at), 36))


@dataclass
class Item(Node):
    """Something to choose. With a `face`, that is drawn on it, and the label is only spoken."""

    id: str
    label: str
    action: OnChoose
    icon: str | Drawing | None = None
    colour: str = theme.CREAM
    _: KW_ONLY
    enabled: bool = True
    shortcut: Command | None = None
    text_size: int = theme.BODY
    face: Node | None = None
    foreign: bool = False  # as in a Label

    def height(self, width: float, text_scale: float) -> float:
        return self.face.height(width, text_scale) if self.face else _ITEM_HEIGHT * text_scale

    def place(self, area: FRect, layout: Layout) -> None:
        def paint_face(canvas: Canvas, rect: FRect) -> None:
            assert self.face
            self.face.place(rect, inner := Layout(layout.text_scale))
            inner.paint(canvas)

        layout.buttons.append(
            Button(
                self.id,
                area,
                self.action,
                fitted(self.label, area.width - (90 if self.icon else 40)) if self.foreign else self.label,
                self.icon,
                self.shortcut,
                self.colour,
                self.enabled,
                scaled(self.text_size, layout),
                paint_face if self.face else None,
                radius=min(24, max(10, 0.28 * min(area.size))),
            )
        )


def chosen_colour(chosen: object) -> str:
    return theme.SUN if chosen else theme.CREAM


def sign(
    id: str, label: str, action: OnChoose, art: str | Drawing, colour: str = theme.CREAM, size: float = 64
) -> Item:
    """Make an item that shows only a picture."""
    return Item(id, label, action, colour=colour, size=size, face=Column(Art(art, 44), pad=7))


def poster(
    id: str,
    label: str,
    action: OnChoose,
    art: str | Drawing | Node,
    *more: Node | None,
    colour: str = theme.CREAM,
    text_size: int = 24,
) -> Item:
    """Make an item with a picture above its label, and `more` below that."""
    picture = art if isinstance(art, Node) else Art(art)
    return Item(
        id, label, action, colour=colour, face=Column(picture, Label(label, text_size), *more, gap=2, pad=(8, 7))
    )


def line(label: str, art: str | Drawing | None, *values: Node | None, about: Node | None = None) -> Row:
    """Make a line of a list: a picture, a label with something `about` it below, and its values on the right."""
    words = Column(Label(label, 24, align="left"), about, gap=0, pad=(0, 6 if about else 14))
    return Row(Art(art, size=100 if about else 44) if art else None, words, *values, pad=(16, 3))


def small_print(text: str, colour: str = theme.FADED_INK) -> Words:
    return Words(text, theme.SMALL, colour, align="left")


def shown_value(value: bool | str) -> Node:
    """Show a setting's value as a switch, or as a word."""
    if isinstance(value, bool):
        return Painted(lambda canvas, area: switch(canvas, area.center, value), size=90)
    return (
        Painted(lambda canvas, area: tag(canvas, value, area.center), size=tag_width(value)) if value else Node(size=1)
    )


def setting(id: str, label: str, change: OnChoose, value: bool | str = "") -> Item:
    """Make a line that shows a setting and changes it. Its id names its icon."""
    return Item(id, label, change, face=line(label, id, shown_value(value)))


def gauge(share: float, size: float | None = None, colour: str = theme.FOCUS, track: str = theme.STONE) -> Node:
    return Painted(lambda canvas, area: bar(canvas, at_most(area, 800, 20), share, colour, track), size=size)


@dataclass
class Pages(Node, Generic[T]):
    """A list that shows as many entries as fit, with buttons below it that turn its pages."""

    entries: Sequence[T]
    show: Callable[[T], Node]  # only the page's entries are made into nodes
    line_height: float
    across: int = 1
    _: KW_ONLY
    gap: float = 8
    beside: tuple[Node | None, Node | None] = None, None  # the buttons that turn the pages
    empty: Node | None = None  # stands in for no entries
    name: str = "list"  # in the layout's `pages`, which hold the number of an entry that is to be seen

    def place(self, area: FRect, layout: Layout) -> None:
        step = self.line_height * layout.text_scale + self.gap
        has_foot = any(self.beside) or len(self.entries) > self.across * max(1, int((area.height + self.gap) / step))
        top, foot = rows(area, FILL, 48 * has_foot, gap=10)
        room = self.across * max(1, int((top.height + self.gap) / step))
        count = max(1, ceil(len(self.entries) / room))
        page = min(count - 1, layout.pages.get(self.name, 0) // room)
        for entry, cell in zip(self.entries[page * room :], grid(top, room, self.across, self.gap), strict=False):
            self.show(entry).place(cell, layout)
        if self.empty and not self.entries:
            self.empty.place(top, layout)

        def turn(id: str, art: str, step: int) -> Item:
            return sign(id, "", lambda: layout.pages.update({self.name: (page + step) % count * room}), art, size=60)

        turning = turn("earlier", "back", -1), Label(f"{page + 1} / {count}"), turn("later", "arrow", 1)
        left, right = self.beside
        middle = Row(*turning, gap=2, size=210) if count > 1 else Node(size=210)
        Row(left or Node(), middle, right or Node(), gap=10).place(foot, layout)
