"""The bars above and below the bed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import FRect

from ...art.drawing import icon
from ...art.garden import rule_art
from ...engine.intents import FINGER, MOUSE, Command
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, text_width
from ...ui.widgets import Button, key_cap, key_width, natural_width
from ..context import Context
from .carried_tile import Carry
from .tile_controls import TileControls

HEADER = FRect(152, 12, 1060, 64)
FOOTER = FRect(24, 652, 1232, 54)
CUE_WIDTH = 190


def draw_header(canvas: Canvas, title: str, line: str, rules: Sequence[str], colour: str = theme.CREAM) -> None:
    canvas.panel(HEADER, colour, 20)
    title_width = min(190, text_width(title, 26) + 2)
    canvas.paragraph(title, FRect(HEADER.x + 20, HEADER.y + 3, title_width, HEADER.height - 6), 26, align="left")
    left = HEADER.x + title_width + 44
    for index, rule in enumerate(rules):
        canvas.art(rule_art(rule), (HEADER.right - 76 - 136 * index, HEADER.centery), 122)
    canvas.paragraph(line, FRect(left, HEADER.y + 3, HEADER.right - 16 - 136 * len(rules) - left, HEADER.height - 6))


def tool(
    id: str,
    label: str,
    action: Callable[[], object],
    shortcut: Command | None,
    *,
    enabled: bool = True,
    urgent: bool = False,
) -> Button:
    """A button for the footer, which gives it its place. Its id is its icon's name."""
    return Button(id, FOOTER, action, label, id, shortcut, theme.SUN if urgent else theme.CREAM, enabled, size=20)


def tile_tools(app: Context, handling: TileControls, *, enabled: bool = True) -> list[Button]:
    tools = [tool("turn", app.texts("tool.turn"), handling.turn, Command.TURN, enabled=enabled)]
    if handling.bench.gardening.plot.flip:
        tools.append(tool("flip", app.texts("tool.flip"), handling.flip, Command.FLIP))
    return tools


def undo_tool(app: Context, handling: TileControls, undo: Callable[[], object], *, enabled: bool) -> Button:
    """With a tile in hand it puts that in its tray, and says so."""
    if not (carry := handling.carry):
        return tool("undo", app.texts("tool.undo"), undo, Command.UNDO, enabled=enabled)
    return tool("undo", app.texts(_put_away(handling, carry)), handling.put_back, Command.UNDO)


def _put_away(handling: TileControls, carry: Carry) -> str:
    return "tool.take_out" if handling.bench.lies()[carry.tile].planting else "tool.put_back"


def _width(app: Context, button: Button) -> float:
    """That of its widest look, so that neither a first click nor a lifted tile moves the buttons."""
    key = app.devices.keyboard.label(button.shortcut) if button.shortcut else ""
    undo_labels = ("tool.undo", "tool.take_out", "tool.put_back") if button.id == "undo" else ()
    looks = [button, *(replace(button, label=app.texts(label)) for label in undo_labels)]
    return max(130, *(natural_width(look, key) for look in looks))


def in_footer(app: Context, tools: Sequence[Button]) -> list[Button]:
    widths = [_width(app, button) for button in tools]
    x = min(
        STAGE.centerx - (sum(widths) + 12 * len(tools) - CUE_WIDTH) / 2, FOOTER.right - sum(widths) - 12 * len(tools)
    )
    placed = []
    for button, width in zip(tools, widths, strict=True):
        placed.append(replace(button, rect=FRect(x, FOOTER.y, width, FOOTER.height)))
        x += width + 12
    return placed


def draw_cue(canvas: Canvas, app: Context, handling: TileControls, word: str, *, turning: bool = True) -> None:
    """What the confirm key would do now; for a pointer, how to turn a tile."""
    if handling.steering and handling.carry:
        word = "cue.plant" if handling.carry.cell else _put_away(handling, handling.carry)
    if key := app.devices.label(Command.CONFIRM):
        key_cap(canvas, key, (FOOTER.x + key_width(key) / 2, FOOTER.centery))
        canvas.text(
            app.texts(word), (FOOTER.x + key_width(key) + 8, FOOTER.centery), 20, align="left", width=CUE_WIDTH - 70
        )
    elif turning and app.devices.pointing:
        device = app.devices.in_use
        canvas.art(icon({MOUSE: "right-click", FINGER: "hand"}[device]), (FOOTER.x + 22, FOOTER.centery), 48)
        words = FRect(FOOTER.x + 50, FOOTER.y, CUE_WIDTH - 50, FOOTER.height)
        canvas.paragraph(app.texts(f"cue.turn_{device}"), words, theme.SMALL, align="left")
