"""The bars above and below the bed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import FRect

from ....art import Drawing, animal, icon, rule_art
from ....engine import FINGER, MOUSE, Command
from ....ui import (
    FILL,
    Button,
    Canvas,
    Share,
    columns,
    inset,
    is_tall,
    key_cap,
    key_width,
    natural_width,
    rows,
    text_width,
    theme,
)
from ... import Context
from .carried_tile import Carry
from .garden_layout import TOOL_HEIGHT, bars_of
from .tile_controls import TileControls

CUE_WIDTH = 190
_TOOL_GAP = 12
_STRIP_WIDTH = 450
_LABELS = {"undo": ("undo", "take_out", "put_back"), "hint": ("hint", "stop")}  # of the tools that change theirs


def draw_header(
    canvas: Canvas,
    title: str,
    line: str,
    rules: Sequence[str],
    colour: str = theme.CREAM,
    look: str = "",
    picture: Drawing | None = None,
) -> None:
    """Draw the bar above the bed. `look` is the puzzler's, and `picture` goes with `line`."""
    bars = bars_of(canvas.stage)
    canvas.panel(bars.header, theme.CREAM if bars.line else colour, 20)
    title_width = FILL if bars.line else min(190, text_width(title, 26) + 2)
    inner = inset(bars.header, 18, 3)
    if look:
        face, inner = columns(inner, 42, FILL, gap=6)
        canvas.art(animal(look), face.move(-4, 0).center, 48)
    arts = [*filter(None, [picture]), *map(rule_art, reversed(rules))]
    name, words, *places = columns(inner, title_width, 0 if bars.line else FILL, *[122] * len(arts))
    canvas.paragraph(title, name, 26, align="left")
    for art, place in zip(arts, places, strict=True):
        canvas.art_in(art, place)
    if bars.line:
        canvas.panel(bars.line, colour, 20)
    canvas.paragraph(line, inset(bars.line, 14, 0) if bars.line else words)


def tool(
    id: str,
    label: str,
    action: Callable[[], object],
    shortcut: Command | None,
    *,
    enabled: bool = True,
    urgent: bool = False,
) -> Button:
    """Make a button for the footer, which gives it its place. Its id is its icon's name."""
    colour = theme.SUN if urgent else theme.CREAM
    return Button(id, FRect(0, 0, 0, TOOL_HEIGHT), action, label, id, shortcut, colour, enabled, size=20)


def tile_tools(app: Context, handling: TileControls) -> list[Button]:
    tools = [tool("turn", app.texts("tool.turn"), handling.turn, Command.TURN)]
    if handling.bench.gardening.plot.flip:
        tools.append(tool("flip", app.texts("tool.flip"), handling.flip, Command.FLIP))
    return tools


def undo_tool(app: Context, handling: TileControls, undo: Callable[[], object], *, enabled: bool) -> Button:
    """Make the Undo button. With a tile in hand, the button puts that tile in its tray, and says so."""
    if not (carry := handling.carry):
        return tool("undo", app.texts("tool.undo"), undo, Command.UNDO, enabled=enabled)
    return tool("undo", app.texts(_put_away(handling, carry)), handling.put_back, Command.UNDO)


def _put_away(controls: TileControls, carry: Carry) -> str:
    return "tool.take_out" if controls.bench.lies()[carry.tile].planting else "tool.put_back"


def _width(app: Context, button: Button) -> float:
    """Measure a button at its widest, so that no click, lifted tile or long search moves the buttons."""
    key = app.devices.keyboard.label(button.shortcut) if button.shortcut else ""
    looks = [button, *(replace(button, label=app.texts(f"tool.{label}")) for label in _LABELS.get(button.id, ()))]
    return max(58 if button.terse else 130, *(natural_width(look, key) for look in looks))


def _fitted(app: Context, tools: Sequence[Button], room: float, ids: Sequence[str]) -> Sequence[Button]:
    """Take the words off these tools, one after another, until all fit."""
    for id in ids:
        if sum(_width(app, button) + _TOOL_GAP for button in tools) > room:
            tools = [replace(button, terse=True) if button.id == id else button for button in tools]
    return tools


def beside_strip(app: Context, tools: Sequence[Button]) -> tuple[FRect, list[Button]]:
    """Place a puzzle's tools in one row. Return with them the rest of the footer, for the cue or a hint's cases."""
    footer, tall = bars_of(app.stage).footer, is_tall(app.stage)
    tools = _fitted(app, tools, footer.width - _STRIP_WIDTH * (not tall), ("flip", "undo", "turn", "hint"))
    widths = [_width(app, button) for button in tools]
    length = min(footer.width, sum(widths) + 8 * (len(tools) - 1))
    strip, row = rows(footer, FILL, TOOL_HEIGHT, gap=10) if tall else columns(footer, FILL, length, gap=20)
    places = columns(row, *map(Share, widths), gap=8)
    return inset(strip, 0, -4 if tall else -7), [_put(app, *pair) for pair in zip(tools, places, strict=True)]


def in_footer(app: Context, tools: Sequence[Button]) -> list[Button]:
    """Place the tools beside the cue. On an upright stage, those that do not fit there go in a second row."""
    footer = bars_of(app.stage).footer
    room = 1.6 * footer.width - CUE_WIDTH if is_tall(app.stage) else footer.width - CUE_WIDTH
    tools = _fitted(app, tools, room, ("flip", "undo", "turn"))
    widths = [_width(app, button) for button in tools]
    first = columns(footer.move_to(height=TOOL_HEIGHT), CUE_WIDTH, FILL, gap=0)[1]
    second = footer.move_to(height=TOOL_HEIGHT).move_to(bottom=footer.bottom)
    above: dict[int, float] = {}
    for index, width in enumerate(widths):
        if not is_tall(app.stage) or sum(above.values()) + _TOOL_GAP * len(above) + width <= first.width:
            above[index] = width
    below = {index: width for index, width in enumerate(widths) if index not in above}
    places = _in_row(first, [*above.values()]) + _in_row(second, [*below.values()])
    return [_put(app, tools[index], place) for index, place in sorted(zip([*above, *below], places, strict=True))]


def _put(app: Context, button: Button, place: FRect) -> Button:
    """For a pointer, the label takes the room that is kept for a key."""
    worded = replace(button, rect=place, terse=False)
    fits = not button.terse or (app.devices.pointing and natural_width(worded, "") <= place.width)
    return worded if fits else replace(button, rect=place)


def _in_row(row: FRect, widths: Sequence[float]) -> list[FRect]:
    too_long = sum(widths) + _TOOL_GAP * (len(widths) - 1) > row.width
    return columns(row, *(map(Share, widths) if too_long else widths), gap=_TOOL_GAP)


def draw_cue(canvas: Canvas, app: Context, handling: TileControls, word: str, *, turning: bool = True) -> None:
    """Draw what the confirm key would do now. For a pointer, draw how to turn a tile."""
    cue = bars_of(app.stage).footer.move_to(height=TOOL_HEIGHT)
    if handling.steering and handling.carry:
        word = "cue.plant" if handling.carry.cell else _put_away(handling, handling.carry)
    if key := app.devices.label(Command.CONFIRM):
        key_cap(canvas, key, (cue.x + key_width(key) / 2, cue.centery))
        canvas.text(app.texts(word), (cue.x + key_width(key) + 8, cue.centery), 20, align="left", width=CUE_WIDTH - 70)
    elif turning and app.devices.pointing:
        device = app.devices.in_use
        canvas.art(icon({MOUSE: "right-click", FINGER: "hand"}[device]), (cue.x + 22, cue.centery), 48)
        words = FRect(cue.x + 50, cue.y, CUE_WIDTH - 50, cue.height)
        canvas.paragraph(app.texts(f"cue.turn_{device}"), words, theme.SMALL, align="left")
