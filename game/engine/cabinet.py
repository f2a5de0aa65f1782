"""`Cabinet` turns an arcade cabinet's buttons, four for each seat, into intents."""

import re
from collections.abc import Sequence

import pygame

from .intents import CABINET, Command, Intent, Order, Release
from .keyboard import key_name

JOYSTICK_BUTTON = re.compile(r"joystick ?([1-9][0-9]?) ?button ?([1-9][0-9]?)")
KEY_NAMES = {"enter": "return", "esc": "escape"}
_CORNER_LABELS = ("A", "B", "C", "D")


def _name(button: object) -> str:
    return "joystick {} button {}".format(*button) if isinstance(button, tuple) else str(button or "")


class BadButton(ValueError):
    """The name is no button's, or that button is already this seat's command."""

    def __init__(self, seat: int = 0, command: str = "") -> None:
        self.kind, self.seat, self.command = "button_taken" if seat else "no_button", seat, command


class Cabinet:
    def __init__(self) -> None:
        self._buttons: dict[object, tuple[int, Command]] = {}  # by key name, or by joystick and button number
        self._down: set[object] = set()
        self._corners: dict[str, dict[Command, int]] = {}  # by source

    def wire_corners(self, seat: int, commands: Sequence[Command]) -> None:
        """The seat's buttons for these commands also point at the table's corners, in reading order."""
        self._corners[f"{CABINET}:{seat}"] = {command: corner for corner, command in enumerate(commands)}

    def corner_labels(self, source: str) -> tuple[str, ...]:
        return _CORNER_LABELS if self._corners.get(source) else ()

    def wire(self, seat: int, command: Command, name: str) -> None:
        name = " ".join(name.lower().split())
        button: object
        if found := JOYSTICK_BUTTON.fullmatch(name):
            button = int(found[1]), int(found[2])
        else:
            try:
                button = key_name(pygame.key.key_code(KEY_NAMES.get(name, name)))
            except ValueError:
                raise BadButton from None
        if button in self._buttons:
            raise BadButton(*self._buttons[button])
        self._buttons[button] = seat, command

    @property
    def wiring(self) -> dict[str, tuple[int, Command]]:
        """Each button's name maps to its seat and its command."""
        return {_name(button): meaning for button, meaning in self._buttons.items()}

    def name_of(self, event: pygame.Event, joystick: int | None) -> str:
        """Return the name that `wire` takes for this event's key or button. Any other event's name is empty."""
        return _name(self._button(event, joystick))

    def _button(self, event: pygame.Event, joystick: int | None) -> object:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return key_name(event.key)
        return (joystick, event.button + 1) if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) else None

    def owns(self, event: pygame.Event, joystick: int | None) -> bool:
        """A joystick with any button of the cabinet's is wholly the cabinet's."""
        wired = any(isinstance(button, tuple) and button[0] == joystick for button in self._buttons)
        return (wired and event.type != pygame.JOYDEVICEREMOVED) or self._button(event, joystick) in self._buttons

    def translate(self, event: pygame.Event, joystick: int | None, at: float) -> Intent | None:
        button = self._button(event, joystick)
        if button not in self._buttons:
            return None
        seat, command = self._buttons[button]
        source = f"{CABINET}:{seat}"
        if event.type in (pygame.KEYUP, pygame.JOYBUTTONUP):
            self._down.discard(button)
            return Release(source, at=at, source=source)
        repeat = button in self._down
        self._down.add(button)
        corner = self._corners.get(source, {}).get(command)
        return None if repeat else Order(command, source, corner=corner, at=at, source=source)
