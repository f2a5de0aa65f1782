"""Keys into intents."""

import pygame

from .intents import DIRECTIONS, KEYBOARD, Command, Intent, Order, OwnButton, Release

# By what is printed on the key, so that a prompt is true on every layout.
SHARED_KEYS = {
    Command.UP: "up",
    Command.DOWN: "down",
    Command.LEFT: "left",
    Command.RIGHT: "right",
    Command.NEXT: "tab",
    Command.CONFIRM: "return",
    Command.TURN: "r",
    Command.FLIP: "f",
    Command.UNDO: "backspace",
    Command.HINT: "h",
    Command.PAUSE: "escape",
    Command.HELP: "f1",
    Command.LANGUAGE: "f2",
    Command.FULLSCREEN: "f11",
}
ALSO_CONFIRM = ("space", "keypad enter")
WITH_SHIFT = {Command.NEXT: Command.PREVIOUS, Command.UNDO: Command.REDO}
SHORT_NAMES = {
    "return": "Enter",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
    "insert": "Ins",
}
MODIFIERS_AND_LOCKS = {
    *range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1),
    *(pygame.KSCAN_CAPSLOCK, pygame.KSCAN_NUMLOCK, pygame.KSCAN_SCROLLLOCK, pygame.KSCAN_MODE, pygame.KSCAN_UNKNOWN),
}
# For people who have not chosen: far apart, and printed alike on English and Hungarian keyboards.
SPARE_KEYS = {f"key:{getattr(pygame, 'KSCAN_' + letter)}": letter for letter in "QPMCALXNWOTB"}


def key_name(event: pygame.Event) -> str:
    return pygame.key.name(event.key, use_compat=False).lower()


def key_label(name: str) -> str:
    if len(name) == 1 and len(name.upper()) > 1:
        return name  # ß has no capital of its own
    return SHORT_NAMES.get(name, name.replace("keypad ", "#").title()) or "?"


class Keyboard:
    def __init__(self) -> None:
        self.bindings = dict(SHARED_KEYS)
        self.typing = False  # letters and the space bar are text
        self._down: set[int] = set()

    def label(self, command: Command) -> str:
        shifted = {with_shift: plain for plain, with_shift in WITH_SHIFT.items()}
        return f"Shift+{self.label(shifted[command])}" if command in shifted else key_label(self.bindings[command])

    def command_of(self, name: str) -> Command | None:
        bound = next((command for command, key in self.bindings.items() if key == name), None)
        return Command.CONFIRM if name in ALSO_CONFIRM else bound

    def press(self, event: pygame.Event, at: float) -> Intent | None:
        repeat = event.scancode in self._down
        self._down.add(event.scancode)
        name, button = key_name(event), f"key:{event.scancode}"
        command = self.command_of(name)
        if (repeat and command not in DIRECTIONS) or (self.typing and (len(name) == 1 or name == "space")):
            return None
        if command:
            command = WITH_SHIFT.get(command, command) if event.mod & pygame.KMOD_SHIFT else command
            return Order(command, button, at=at, source=KEYBOARD)
        if event.scancode in MODIFIERS_AND_LOCKS:
            return None
        return OwnButton(button, key_label(name), at=at, source=KEYBOARD)

    def release(self, event: pygame.Event, at: float) -> Intent:
        self._down.discard(event.scancode)
        return Release(f"key:{event.scancode}", at=at, source=KEYBOARD)
