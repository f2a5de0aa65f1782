"""Keys into intents."""

from collections.abc import Mapping

import pygame

from .intents import DIRECTIONS, KEYBOARD, Command, Intent, KeyDown, OperatorChord, Order, OwnButton, Release, Typed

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
    f"key:{scancode}"
    for scancode in (
        *range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1),
        *(
            pygame.KSCAN_CAPSLOCK,
            pygame.KSCAN_NUMLOCK,
            pygame.KSCAN_SCROLLLOCK,
            pygame.KSCAN_MODE,
            pygame.KSCAN_UNKNOWN,
        ),
    )
}
CTRL, ALT = {pygame.KSCAN_LCTRL, pygame.KSCAN_RCTRL}, {pygame.KSCAN_LALT, pygame.KSCAN_RALT}
# For people who have not chosen: far apart, and printed alike on English and Hungarian keyboards.
SPARE_KEYS = {f"key:{getattr(pygame, 'KSCAN_' + letter)}": letter for letter in "QPMCALXNWOTBEIVKSUDJG"}


def key_name(key: int) -> str:
    return pygame.key.name(key, use_compat=False).lower()


def key_label(name: str) -> str:
    if len(name) == 1 and len(name.upper()) > 1:
        return name  # ß has no capital of its own
    return SHORT_NAMES.get(name, name.replace("keypad ", "#").title()) or "?"


class Keyboard:
    def __init__(self) -> None:
        self.bindings = dict(SHARED_KEYS)
        self.typing = False  # letters and the space bar are text
        self.raw = False  # every key is only itself
        self._down: set[int] = set()

    def rebind(self, changed: Mapping[str, str]) -> None:
        """Changes that would leave a command without a key of its own, as in a file edited by hand, are not used."""
        bindings = {command: changed.get(command, name) for command, name in SHARED_KEYS.items()}
        self.bindings = (
            bindings if len({*bindings.values()} - {"", *ALSO_CONFIRM}) == len(bindings) else dict(SHARED_KEYS)
        )

    def label(self, command: Command) -> str:
        shifted = {with_shift: plain for plain, with_shift in WITH_SHIFT.items()}
        return f"Shift+{self.label(shifted[command])}" if command in shifted else key_label(self.bindings[command])

    def command_of(self, name: str) -> Command | None:
        bound = next((command for command, key in self.bindings.items() if key == name), None)
        return Command.CONFIRM if name in ALSO_CONFIRM else bound

    def press(self, event: pygame.Event, at: float) -> Intent | None:
        repeat = event.scancode in self._down
        self._down.add(event.scancode)
        name, button = key_name(event.key), f"key:{event.scancode}"
        command = self.command_of(name)
        if repeat and (self.raw or command not in DIRECTIONS):
            return None
        if name == "q" and self._down & CTRL and self._down & ALT:
            return OperatorChord(at=at, source=KEYBOARD)
        if self.raw:
            return KeyDown(button, name, at=at, source=KEYBOARD)
        if self.typing and (len(name) == 1 or name == "space"):
            pasted = (
                name == "v" and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
            )
            return Typed(pygame.scrap.get_text(), at=at, source=KEYBOARD) if pasted else None
        if command:
            command = WITH_SHIFT.get(command, command) if event.mod & pygame.KMOD_SHIFT else command
            return Order(command, button, repeat, at=at, source=KEYBOARD)
        return None if button in MODIFIERS_AND_LOCKS else OwnButton(button, key_label(name), at=at, source=KEYBOARD)

    def release(self, event: pygame.Event, at: float) -> Intent:
        self._down.discard(event.scancode)
        return Release(f"key:{event.scancode}", at=at, source=KEYBOARD)
