"""Where the keys of a keyboard lie, and which four of them make a square."""

from collections.abc import Iterator
from itertools import pairwise

import pygame

# Each row has its indent in keys, and its keys by their names on a US keyboard. "-" is a gap.
_ROWS = (
    (0, "GRAVE 1 2 3 4 5 6 7 8 9 0 MINUS EQUALS"),
    (1.4, "Q W E R T Y U I O P LEFTBRACKET RIGHTBRACKET"),
    (1.7, "A S D F G H J K L SEMICOLON APOSTROPHE BACKSLASH"),
    (1.2, "NONUSBACKSLASH Z X C V B N M COMMA PERIOD SLASH"),
)
_KEYPAD = ((14, "KP_7 KP_8 KP_9"), (14, "KP_4 KP_5 KP_6"), (14, "KP_1 KP_2 KP_3"), (14, "KP_0 - KP_PERIOD"))


def _buttons(names: str) -> tuple[str, ...]:
    return tuple("" if name == "-" else f"key:{getattr(pygame, 'KSCAN_' + name)}" for name in names.split())


# Each key has its distance from the left and its row, both in keys.
PLACES = {
    key: (indent + column, row)
    for part in (_ROWS, _KEYPAD)
    for row, (indent, names) in enumerate(part)
    for column, key in enumerate(_buttons(names))
    if key
}
KEYPAD_NAMES = {_buttons(f"KP_{digit}")[0]: f"keypad {digit}" for digit in range(10)}
# Some keyboards lack these keys, or have them elsewhere.
UNRELIABLE = frozenset(_buttons("GRAVE BACKSLASH NONUSBACKSLASH KP_0 KP_PERIOD"))
# These squares are far apart, and leave the usual shared keys free. Each is handed out by the key before it.
USUAL_SQUARES = {
    _buttons(key)[0]: _buttons(square)
    for key, square in (
        ("Q", "Q W A S"),
        ("P", "O P L SEMICOLON"),
        ("I", "U I J K"),
        ("T", "5 6 T Y"),
        ("KP_4", "KP_4 KP_5 KP_1 KP_2"),
    )
}


def lean(square: tuple[str, ...]) -> float:
    """Return how far the lower two keys are shifted against the upper two."""
    return abs(PLACES[square[0]][0] - PLACES[square[2]][0])


def _squares() -> Iterator[tuple[str, ...]]:
    for part in _ROWS, _KEYPAD:
        for (_, upper), (_, lower) in pairwise(part):
            for top in pairwise(_buttons(upper)):
                for bottom in pairwise(_buttons(lower)):
                    square = *top, *bottom
                    if all(square) and UNRELIABLE.isdisjoint(square) and lean(square) < 0.65:
                        yield square


SQUARES = tuple(_squares())  # each has its keys in reading order
