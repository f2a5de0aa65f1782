"""Buttons, key caps, speech bubbles and the menus' lawn are drawn here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, cos, sin, tau
from random import Random

from pygame import FRect
from pygame.typing import Point

from ..art import Drawing, circle, icon, stroke
from ..engine import Command
from . import theme
from .canvas import Canvas, centred, text_width

KEY_HEIGHT = 38
_TAIL = Drawing(
    f'<path d="M18 100V76L8 8L84 76V100" fill="#fff"/><path d="M18 76L8 8L84 76" fill="none" {stroke(theme.INK, 11)}/>'
)


@dataclass(frozen=True)
class Button:
    """A button is anything that can be chosen. Scenes list their buttons afresh, so only the id lasts."""

    id: str
    rect: FRect
    action: Callable[[], object]
    label: str = ""
    icon: str | Drawing | None = None
    shortcut: Command | None = None
    colour: str = theme.CREAM
    enabled: bool = True
    size: int = theme.BODY
    paint: Callable[[Canvas, FRect], None] | None = None  # draws the face; the label is then only spoken
    bare: bool = False  # the scene draws it, and only the focus ring is added
    radius: float = 18
    terse: bool = False  # there is no room for the label, which is only spoken


def key_width(label: str) -> float:
    return max(KEY_HEIGHT, text_width(label, theme.SMALL) + 18)


def key_cap(canvas: Canvas, label: str, centre: Point, colour: str = theme.WHITE) -> None:
    cap = centred(centre, key_width(label), KEY_HEIGHT)
    canvas.box(cap, theme.INK, 10)
    canvas.box(FRect(cap.x + 2, cap.y + 2, cap.width - 4, cap.height - 8), colour, 8)
    canvas.text(label, (cap.centerx, cap.centery - 2), theme.SMALL)


def natural_width(button: Button, key: str) -> float:
    label = 0 if button.terse else text_width(button.label, button.size)
    parts = [key_width(key) if key else 0, _icon_size(button), label]
    return sum(part + 8 for part in parts if part) + 20


def _icon_size(button: Button) -> float:
    return min(button.rect.height * 0.62, button.size * 1.7 if button.label else 99) if button.icon else 0


def draw_button(canvas: Canvas, button: Button, key: str, *, focused: bool) -> None:
    rect, bold = button.rect, 5 * canvas.contrast
    if button.bare:
        if focused:
            canvas.frame(rect.inflate(14 + 2 * bold, 14 + 2 * bold), theme.WHITE, button.radius + 7 + bold, 8 + bold)
            canvas.frame(rect.inflate(11 + 2 * bold, 11 + 2 * bold), theme.FOCUS, button.radius + 5 + bold, 5 + bold)
        return
    if focused:
        canvas.box(rect.inflate(15 + 2 * bold, 15 + 2 * bold), theme.WHITE, button.radius + 7 + bold)
        canvas.box(rect.inflate(10 + 2 * bold, 10 + 2 * bold), theme.FOCUS, button.radius + 5 + bold)
        canvas.box(rect, button.colour, button.radius)
    elif button.enabled:
        canvas.panel(rect, button.colour, button.radius)
    else:
        canvas.box(rect, theme.STONE, button.radius)
    if button.paint:
        button.paint(canvas, rect)
        return
    x = rect.centerx - min(rect.width, natural_width(button, key)) / 2 + 14
    if key:
        key_cap(canvas, key, (x + key_width(key) / 2, rect.centery))
        x += key_width(key) + 8
    if button.icon:
        art, size = icon(button.icon) if isinstance(button.icon, str) else button.icon, _icon_size(button)
        middle = x + size / 2 if key or (button.label and not button.terse) else rect.centerx
        canvas.art(art, (middle, rect.centery), size, opacity=1 if button.enabled else 0.35)
        x += size + 8
    if button.terse:
        return
    colour = theme.INK if button.enabled else theme.FADED_INK
    canvas.text(button.label, (x, rect.centery), button.size, colour, align="left", width=rect.right - x - 8)


def draw_light(canvas: Canvas, button: Button) -> None:
    canvas.frame(button.rect.inflate(26, 26), theme.INK, button.radius + 13, 15)
    canvas.frame(button.rect.inflate(22, 22), theme.SUN, button.radius + 11, 11)


def tag_width(text: str, art: Drawing | None = None) -> float:
    return max(28, text_width(text, theme.SMALL) + 28 * bool(art) + (20 if text else 4))


def tag(
    canvas: Canvas,
    text: str,
    at: Point,
    colour: str = theme.SUN,
    art: Drawing | None = None,
    *,
    from_right: bool = False,
) -> float:
    """Draw a few words in a small pill, and return the pill's width."""
    picture = 28 if art else 0
    pill = centred(at, tag_width(text, art), 26)
    if from_right:
        pill.right = at[0]
    canvas.outlined(pill, colour, 15, 2)
    if art:
        canvas.art(art, (pill.x + 19 if text else pill.centerx, pill.centery), 24)
    canvas.text(text, (pill.centerx + picture / 2, pill.centery), theme.SMALL, width=pill.width - picture - 16)
    return pill.width


def bubble(canvas: Canvas, text: str, art: Drawing, centre: Point, colour: str = theme.CREAM) -> None:
    """A bubble holds a picture and a few words, and stays on the stage."""
    picture = 44 * art.width / art.height
    width = min(text_width(text, theme.BODY) + picture + 40, canvas.stage.width - 24)
    rect = centred(centre, width, 58).clamp(canvas.stage.inflate(-24, -24))
    canvas.outlined(rect, colour, 19, 3)
    canvas.art(art, (rect.x + 12 + picture / 2, rect.centery), picture)
    canvas.paragraph(text, FRect(rect.x + picture + 22, rect.y, rect.width - picture - 36, rect.height), align="left")


def bar(canvas: Canvas, rect: FRect, share: float, colour: str = theme.CREAM, track: str = theme.DARK_FELT) -> None:
    canvas.box(rect, track, rect.height / 2)
    if share > 0:
        canvas.box(FRect(rect.topleft, (max(rect.height, rect.width * share), rect.height)), colour, rect.height / 2)


def switch(canvas: Canvas, centre: Point, on: bool) -> None:
    canvas.box(centred(centre, 84, 42), theme.FOCUS if on else theme.STONE, 21)
    knob = centred((centre[0] + (21 if on else -21), centre[1]), 34)
    canvas.box(knob, theme.WHITE, 17)
    if on:
        canvas.art(icon("tick"), knob.center, 26)


def ring(canvas: Canvas, centre: Point, size: float, share: float, colour: str = theme.SUN) -> None:
    """The circle closes clockwise as `share` goes to 1."""
    angle = tau * min(0.999, round(share * 24) / 24)  # in steps, so that few sprites are made
    arc = f"M50 8A42 42 0 {int(angle > tau / 2)} 1 {50 + 42 * sin(angle):.1f} {50 - 42 * cos(angle):.1f}"
    track = circle(50, 50, 42, "none", stroke(theme.INK, 14))
    canvas.art(Drawing(f'{track}<path d="{arc}" fill="none" {stroke(colour, 9)}/>'), centre, size)


def countdown(canvas: Canvas, centre: Point, share_left: float) -> None:
    canvas.box(centred(centre, 190), theme.CREAM, 95)
    ring(canvas, centre, 220, share_left)
    canvas.text(str(ceil(3 * share_left)), centre, 110)


def thinking(canvas: Canvas, centre: Point, now: float) -> None:
    canvas.box(centred(centre, 104), theme.CREAM, 52)
    ring(canvas, centre, 120, now % 1.5 / 1.5)
    canvas.art(icon("hint"), centre, 60)


def name_marked_button(canvas: Canvas, buttons: Sequence[Button], marked: str) -> None:
    """The name goes on the side of the button that is nearer the stage's middle."""
    stage = canvas.stage
    for button in buttons:
        if button.id == marked and button.terse:
            rect, half = button.rect, tag_width(button.label) / 2 + 8
            y = rect.bottom + 24 if rect.centery < stage.centery else rect.top - 24
            tag(canvas, button.label, (min(max(rect.centerx, stage.left + half), stage.right - half), y), theme.WHITE)


_TUFT = Drawing(f'<path d="M24 78L14 40M50 76V24M76 78L86 40" fill="none" {stroke(theme.GRASS, 13)}/>')


_DAISY = Drawing("".join(circle(x, y, 17, "#d9f0c2") for x, y in ((50, 24), (76, 50), (50, 76), (24, 50))))


def lawn(canvas: Canvas) -> None:
    def paint() -> None:
        canvas.fill(theme.LAWN)
        whole, scatter = canvas.whole, Random(3)
        for x in range(int(whole.left), int(whole.right), 120):
            for y in range(int(whole.top), int(whole.bottom), 100):
                art = _DAISY if scatter.random() < 0.2 else _TUFT
                canvas.art(art, (x + scatter.uniform(0, 110), y + scatter.uniform(0, 90)), 22)

    canvas.backdrop(paint, "lawn")
