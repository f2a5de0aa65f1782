"""A picture of the keyboard, by physical key. What is printed on a key is known only once it has been pressed."""

from collections.abc import Iterator, Mapping
from functools import cache

import pygame
from pygame import FRect

from ...art.drawing import Drawing, rect
from ...ui import theme
from ...ui.canvas import Canvas

# Each row's indent in keys, and its scancodes by their names on a US keyboard. "-" is a gap.
_ROWS = (
    (0, "GRAVE 1 2 3 4 5 6 7 8 9 0 MINUS EQUALS - KP_7 KP_8 KP_9"),
    (1.4, "Q W E R T Y U I O P LEFTBRACKET RIGHTBRACKET"),
    (1.7, "A S D F G H J K L SEMICOLON APOSTROPHE BACKSLASH"),
    (1.2, "NONUSBACKSLASH Z X C V B N M COMMA PERIOD SLASH"),
)
_KEYPAD = ((1, "KP_4 KP_5 KP_6"), (2, "KP_1 KP_2 KP_3"), (3, "KP_0 - KP_PERIOD"))
WIDTH, HEIGHT = 17.4, 4.4  # in keys


def _keys() -> Iterator[tuple[str, float, float]]:
    lines = [*((row, indent, names) for row, (indent, names) in enumerate(_ROWS)), *((r, 14, n) for r, n in _KEYPAD)]
    for row, indent, names in lines:
        for column, name in enumerate(names.split()):
            if name != "-":
                yield f"key:{getattr(pygame, 'KSCAN_' + name)}", indent + column + 0.7, row + 0.7


@cache
def across_keyboard(key: str) -> float:
    """How far from the left a key lies, in keys. One that the picture lacks is taken to lie above the arrows."""
    function_keys = {f"key:{pygame.KSCAN_F1 + number}": number + 2 for number in range(12)}
    return next((x for name, x, _ in _keys() if name == key), function_keys.get(key, 14))


@cache
def _blank() -> Drawing:
    keys = "".join(rect(100 * x - 44, 100 * y - 44, 88, 88, 18, theme.CREAM) for _, x, y in _keys())
    return Drawing(rect(0, 0, 100 * WIDTH, 100 * HEIGHT, 44, theme.FADED_INK) + keys, 100 * WIDTH, 100 * HEIGHT)


def draw_keyboard(canvas: Canvas, area: FRect, marks: Mapping[str, Drawing]) -> None:
    canvas.art(_blank(), area.center, area.width)
    size = area.width / WIDTH
    for key, x, y in _keys():
        if key in marks:
            centre = area.x + x * size, area.centery + (y - HEIGHT / 2) * size
            canvas.box(FRect(0, 0, size * 0.94, size * 0.94).move_to(center=centre), theme.SUN, 8)
            canvas.art(marks[key], centre, size * 0.9)
