"""The landscape in which the way to a game stands, and the things that its menus are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import pi, sin
from random import Random

from pygame import FRect, Vector2

from ...art import FOOT, Drawing, build_of, icon, props, scenery_parts, thing_art
from ...engine import Command
from ...match import Age, Seat
from ...ui import LONG_AGO, Button, Canvas, at_most, key_cap, theme
from ...ui.tree import Art, Column, Item, Label, Layout, Node, OnChoose, Painted, Row, chosen_colour
from .. import Context, Menu
from .marks import AGE_ICONS, draw_control, draw_sleep

PALE_WOOD = "#f6dfae"
_SKY = "#b4dff7", "#c1e5f8", "#cfebf9", "#ddf1fa"
_FAR_TREES = scenery_parts.tree("#8dc092", "#a6d1a6"), scenery_parts.tree("#9ccb8b", "#b3d99f")
_STREWN = *[scenery_parts.tuft("#98ca72")] * 4, scenery_parts.DAISY


def stand(canvas: Canvas, kind: str, x: float, y: float, size: float) -> None:
    """Draw one of the garden's things with its foot at x, y."""
    canvas.art(thing_art(kind), (x, y - FOOT * size), size)


def _ridge(canvas: Canvas, top: float, rise: float, length: float, colour: str) -> None:
    whole = canvas.whole
    across = range(int(whole.left), int(whole.right) + 16, 16)
    crest = [(x, top - rise * (sin(x / length + length) + 0.4 * sin(2.3 * x / length))) for x in across]
    canvas.polygon([*crest, (across[-1], whole.bottom), whole.bottomleft], colour)


def paint_land(canvas: Canvas, horizon: float) -> None:
    whole, scatter = canvas.whole, Random(6)
    canvas.fill(_SKY[0])
    for band, colour in enumerate(_SKY[1:], 1):
        canvas.box(FRect(whole.x, band * (horizon - 30) / 4, whole.width, horizon), colour, 0)
    for x in range(int(whole.left) + 60, int(whole.right), 260):
        at = x + scatter.uniform(0, 110), scatter.uniform(24, max(40, horizon - 110))
        canvas.art(scenery_parts.CLOUD, at, scatter.choice((100, 140)), opacity=0.85)
    _ridge(canvas, horizon - 34, 0.07 * horizon, 150, "#c4e3d2")
    _ridge(canvas, horizon - 10, 9, 230, "#b9dfac")
    for x in range(int(whole.left), int(whole.right), 58):
        canvas.art(scatter.choice(_FAR_TREES), (x + scatter.uniform(0, 40), horizon - scatter.uniform(2, 14)), 50)
    for share, colour in (0, "#bce398"), (0.3, "#b2de8a"), (0.66, "#a8d97e"):
        _ridge(canvas, horizon + 14 + share * (whole.bottom - horizon), 4 + 16 * share, 260 + 90 * share, colour)
    for y in range(int(horizon) + 40, int(whole.bottom), 64):
        for x in range(int(whole.left), int(whole.right), 110):
            at = x + scatter.uniform(0, 110), y + scatter.uniform(0, 50)
            canvas.art(scatter.choice(_STREWN), at, 18 if y < whole.centery else 26)
    hedge(canvas, scenery_parts.bush("#7fb56c", "#93c47c"))


def hedge(canvas: Canvas, bush: Drawing) -> None:
    """Leaves reach in at the bottom, nearer than anything else."""
    whole = canvas.whole
    for number, x in enumerate(range(int(whole.left), int(whole.right) + 120, 120)):
        canvas.art(bush, (x, whole.bottom + 14 + 12 * (number % 3)), 160)


class Outdoors(Menu):
    """A menu with its heading in the sky."""

    horizon = 150

    def _paint_place(self, canvas: Canvas) -> None:
        paint_land(canvas, self.horizon)
        for x, kind in (self.stage.left - 4, "oak"), (self.stage.right + 4, "cherry-tree"):
            stand(canvas, kind, x, self.horizon + 100, 170)

    def paint_page(self, canvas: Canvas) -> None:
        canvas.backdrop(partial(self._paint_place, canvas), ("outdoors", self.horizon))
        canvas.paragraph(self.heading(), at_most(self.parts.heading, 580), theme.HEADING)


@dataclass
class Thing(Node):
    """Something to choose that stands in the landscape, with no panel behind it. The label is only spoken."""

    id: str
    label: str
    action: OnChoose
    face: Node
    enabled: bool = True
    shortcut: Command | None = None

    def place(self, area: FRect, layout: Layout) -> None:
        self.face.place(area, layout)
        button = Button(self.id, area, self.action, self.label, None, self.shortcut, enabled=self.enabled, bare=True)
        layout.buttons.append(button)


def behind(paint: Callable[[Canvas, FRect], object], node: Node, size: float | None = None) -> Node:
    """Paint something in a node's place, before the node."""
    return _Backed(paint, node, size=size)


@dataclass
class _Backed(Painted):
    node: Node

    def height(self, width: float, text_scale: float) -> float:
        return self.node.height(width, text_scale)

    def place(self, area: FRect, layout: Layout) -> None:
        super().place(area, layout)
        self.node.place(area, layout)


def paint_board(canvas: Canvas, area: FRect, colour: str = PALE_WOOD, legs: float = 0) -> None:
    """Draw a wooden board, which may stand on two legs."""
    if legs:
        canvas.art(props.SHADOW, (area.centerx + 8, area.bottom + legs - 2), min(area.width, 220))
    for x in (area.x + 26, area.right - 26) if legs else ():
        canvas.box(FRect(x - 9, area.centery, 18, area.height / 2 + legs), theme.INK, 6)
        canvas.box(FRect(x - 6.5, area.centery, 13, area.height / 2 + legs - 2.5), "#b98248", 4)
    canvas.outlined(area, colour, 10)


def board(*lines: Node | None, colour: str = PALE_WOOD, legs: float = 0, width: float = 1e6) -> Node:
    words = Column(*lines, gap=0, pad=(4, 2))
    sign = behind(partial(paint_board, colour=colour, legs=legs), words)
    return Column(sign, Node(size=legs) if legs else None, gap=0, pad=(3, 0), width=width)


def on_bench(
    app: Context, seat: Seat, *badges: Node | None, mark: str = "", came_at: float = LONG_AGO, opacity: float = 1
) -> Node:
    """Make a bench with a seat's name, its animal and what it plays with. `mark` names an icon to stand above that."""

    def paint(canvas: Canvas, area: FRect) -> None:
        size, feet = min(area.height + 4, 1.2 * (area.width - 70), 240), Vector2(area.centerx - 14, area.bottom + 2)
        paint_animal(app, canvas, seat.look, feet, size, feet.x - 420, came_at, opacity)
        if area.height > 48:
            draw_control(canvas, seat, (area.right - 34, area.bottom - 30))
        if mark:
            canvas.art(icon(mark), (area.right - 34, area.bottom - 80), 42)
        if app.phone_is_away(seat):
            draw_sleep(canvas, area)

    name = board(Label(app.texts.name(seat)), colour=build_of(seat.look).colour, legs=20)
    return Column(Painted(paint), name, *badges, gap=0)


def age_question(
    app: Context,
    name: str,
    now: Age | None,
    choose: Callable[[Age], None],
    keys: tuple[str, ...] = (),
    *,
    worded: bool = False,
    flat: bool = False,
) -> Node:
    """Make a speech bubble with a picture for each age, and under each the key that chooses it."""

    def paint_bubble(canvas: Canvas, area: FRect) -> None:
        for grown, colour in (3, theme.INK), (0, theme.WHITE):
            canvas.box(area.inflate(2 * grown, 2 * grown), colour, 20 + grown)
            tail = (-13 - grown, -2), (0, 14 + 1.6 * grown), (13 + grown, -2)
            canvas.polygon([Vector2(area.midbottom) + corner for corner in tail], colour)

    def answer(number: int, age: Age) -> Item:
        key = Painted(lambda canvas, area: key_cap(canvas, keys[number], area.center), size=36) if keys else None
        label, colour = app.texts(f"age.{age}"), chosen_colour(age is now)
        face = Column(Art(AGE_ICONS[age]), key, Label(label, 20) if worded else None, gap=1, pad=3)
        if flat and keys:
            face = Row(Art(AGE_ICONS[age]), Label(keys[number], theme.SMALL, size=20), gap=0, pad=1)
        return Item(f"{age}{name}", label, partial(choose, age), colour=colour, face=face)

    answers = Row(*(answer(*one) for one in enumerate(Age)), gap=12 if worded else 5)
    words = Label(app.texts("age.ask"), theme.LARGE) if worded else None
    return behind(paint_bubble, Column(words, answers, gap=8, pad=14 if worded else (6, 8)))


def paint_animal(
    app: Context, canvas: Canvas, look: str, feet: Vector2, size: float, start: float, since: float, opacity: float = 1
) -> None:
    """Draw an animal that set out from x = `start` at the time `since`, and hops to its place."""
    share = app.motion.progress(since, 0.9)
    if share == 1:
        facing = 1 if feet.x < canvas.stage.centerx + 1 else -1
        mood = app.puppets.mood(look)  # a menu comes to rest, and must not stop in a blink
        app.puppets.draw_whole(canvas, look, feet, size, facing=facing, eyes=None if mood else "open", opacity=opacity)
        return
    hop = abs(sin(3 * pi * share))
    at = start + (feet.x - start) * share, feet.y + 56 * min(1, 3 - 3 * share) - 0.2 * size * hop
    app.puppets.draw_whole(canvas, look, at, size, facing=1 if start < feet.x else -1)
