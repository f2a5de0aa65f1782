"""`Keyboard` turns keys into intents."""

import sys
import unicodedata
from collections.abc import Mapping
from string import ascii_uppercase

import pygame

from .desktop import read_clipboard
from .intents import (
    KEYBOARD,
    Command,
    Intent,
    KeyDown,
    OperatorChord,
    Order,
    OwnButton,
    PasteFailed,
    QuitChord,
    Release,
    Typed,
)
from .key_places import KEYPAD_NAMES, PLACES, UNRELIABLE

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
SPACE = f"key:{pygame.KSCAN_SPACE}"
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
# SDL's scancodes of Print Screen and Power, of the volume and input-method keys, and of the media and brightness keys.
SYSTEM_KEYS = MODIFIERS_AND_LOCKS | {
    f"key:{scancode}" for scancode in (70, 102, *range(127, 130), *range(144, 153), *range(258, 291))
}
CTRL, ALT = {pygame.KSCAN_LCTRL, pygame.KSCAN_RCTRL}, {pygame.KSCAN_LALT, pygame.KSCAN_RALT}
# Where the letters lie on an English keyboard.
PLACE_OF_LETTER = {letter: f"key:{getattr(pygame, 'KSCAN_' + letter)}" for letter in ascii_uppercase}
_LETTER_AT = {place: letter.lower() for letter, place in PLACE_OF_LETTER.items()}
# For people who have not chosen: far apart, and printed alike on English and Hungarian keyboards.
SPARE_KEYS = {PLACE_OF_LETTER[letter]: letter for letter in "QPMCALXNWOTBEIVKSUDJG"}
NAMELESS = "•"  # the label of a key that SDL has no name for, such as a dead key; no key has it printed on it


def key_name(key: int) -> str:
    return pygame.key.name(key, use_compat=False).lower()


def key_label(name: str) -> str:
    if len(name) == 1 and name.upper().lower() != name:
        return name  # ß has no capital of its own, and that of Turkish's dotless i is another key's
    return SHORT_NAMES.get(name, name.replace("keypad ", "#").title()) or NAMELESS


def _script(name: str) -> str:
    """Return a letter's script, such as "LATIN". The text is empty for a key that is no letter."""
    return unicodedata.name(name, "").partition(" ")[0] if len(name) == 1 and name.isalpha() else ""


def _seat_label(name: str, letter: str) -> str:
    """The font has two scripts. Keyboards for the others have the Latin letters printed on them too."""
    return key_label(letter if name.isalpha() and _script(name) not in ("", "LATIN", "CYRILLIC") else name)


def _letter(name: str, button: str) -> str:
    """A key without a Latin letter stands for the one that an English keyboard has in its place."""
    return name if _script(name) == "LATIN" or name in SHORT_NAMES else _LETTER_AT.get(button, name)


def names_by_place() -> dict[str, str]:
    """Ask the system's layout what is printed on the keys, for the Latin, Greek and Cyrillic scripts."""
    # The wrapper is indexed by a key's code, and gives the item at that key's scancode.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {f"key:{scancodes[code]}": chr(code).lower() for code in range(ord("!"), 0x500)} | KEYPAD_NAMES


def pasted(at: float) -> Intent:
    text = read_clipboard()
    return Typed(text, at=at, source=KEYBOARD) if text else PasteFailed(at=at, source=KEYBOARD)


class Keyboard:
    def __init__(self) -> None:
        self.bindings = dict(SHARED_KEYS)
        self.typing = False  # letters and the space bar are text
        self.raw = False  # every key is only itself
        self._down: set[int] = set()
        self._on_a_mac = sys.platform == "darwin"
        self._names: dict[str, str] = {}  # by button: what the layout says, until a press shows better
        self._seat_keys: dict[str, str] = {}

    def forget_layout(self) -> None:
        self._names, self._seat_keys = {}, {}

    def _name_at(self, button: str) -> str:
        self._names = self._names or names_by_place()
        return self._names.get(button, "")

    def _learn(self, button: str, name: str) -> None:
        """Layouts mostly swap two letters, so the key that was supposed to have this name gets the other one."""
        if (supposed := self._name_at(button)) != name:
            self._names = {key: supposed if name and known == name else known for key, known in self._names.items()}
            self._names[button], self._seat_keys = name, {}

    def is_shared(self, button: str) -> bool:
        """Return whether the key in that place gives a command, as far as the layout is known."""
        name = self._name_at(button)
        return bool(self.command_of(name) or self.command_of(_letter(name, button)))

    def seat_keys(self) -> Mapping[str, str]:
        """Map each key that may be handed to a seat to its supposed label."""
        self._seat_keys = self._seat_keys or {
            button: _seat_label(self._name_at(button), _letter(self._name_at(button), button))
            for button in PLACES
            if button not in UNRELIABLE and not self.is_shared(button)
        }
        return self._seat_keys

    def rebind(self, changed: Mapping[str, str]) -> None:
        """Changes that would leave a command without a key of its own, as in a file edited by hand, are not used."""
        bindings = {command: changed.get(command, name) for command, name in SHARED_KEYS.items()}
        self.bindings = (
            bindings if len({*bindings.values()} - {"", *ALSO_CONFIRM}) == len(bindings) else dict(SHARED_KEYS)
        )
        self._seat_keys = {}

    def label(self, command: Command) -> str:
        if self._on_a_mac and command is Command.FULLSCREEN and self.bindings[command] == SHARED_KEYS[command]:
            return "Ctrl+Cmd+F"  # F11 shows the desktop there
        shifted = {with_shift: plain for plain, with_shift in WITH_SHIFT.items()}
        return f"Shift+{self.label(shifted[command])}" if command in shifted else key_label(self.bindings[command])

    def command_of(self, name: str) -> Command | None:
        bound = next((command for command, key in self.bindings.items() if key == name), None)
        return Command.CONFIRM if name in ALSO_CONFIRM else bound

    def press(self, event: pygame.Event, at: float) -> Intent | None:
        if event.scancode in self._down:
            return None  # the system's repeat
        self._down.add(event.scancode)
        name, button = key_name(event.key), f"key:{event.scancode}"
        self._learn(button, name)
        letter = _letter(name, button)
        meant = letter if self.command_of(letter) and not self.command_of(name) else name
        command, with_alt = self.command_of(meant), event.mod & pygame.KMOD_ALT
        if (letter == "q" or event.scancode == pygame.KSCAN_Q) and self._down & CTRL and self._down & ALT:
            return OperatorChord(at=at, source=KEYBOARD)
        if self._on_a_mac and event.mod & pygame.KMOD_GUI and button not in SYSTEM_KEYS:
            return self._with_cmd(letter, event.mod, at)
        if self.raw:
            return KeyDown(button, meant, at=at, source=KEYBOARD)
        if with_alt and name in ("return", "keypad enter"):
            return Order(Command.FULLSCREEN, button, at=at, source=KEYBOARD)
        if with_alt and name in ("tab", "f4"):
            return None  # these are for the desktop
        if self.typing and (len(name) <= 1 or name == "space"):
            pasting = letter == "v" and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not with_alt
            return pasted(at) if pasting else None
        if command:
            command = WITH_SHIFT.get(command, command) if event.mod & pygame.KMOD_SHIFT else command
            return Order(command, button, at=at, source=KEYBOARD)
        return None if button in SYSTEM_KEYS else OwnButton(button, _seat_label(name, letter), at=at, source=KEYBOARD)

    def _with_cmd(self, letter: str, held: int, at: float) -> Intent | None:
        """Any other key with Cmd is the system's: Cmd+H hides the window, and must not spend a hint as well."""
        if letter == "q":
            return QuitChord(at=at, source=KEYBOARD)
        if letter == "f" and held & pygame.KMOD_CTRL:
            return Order(Command.FULLSCREEN, at=at, source=KEYBOARD)
        return pasted(at) if letter == "v" and self.typing else None

    def release(self, event: pygame.Event, at: float) -> Intent:
        self._down.discard(event.scancode)
        return Release(f"key:{event.scancode}", at=at, source=KEYBOARD)
