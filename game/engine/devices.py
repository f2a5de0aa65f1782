"""All input devices: pygame's events in, intents out."""

import pygame

from .intents import FINGER, KEYBOARD, MOUSE, Command, Intent, Interrupted, Order, Pointer, Touch, Typed
from .keyboard import Keyboard
from .window import Window

WHEEL_REST = 0.15  # a touchpad sends dozens of wheel events for one flick
_MOUSE = {pygame.MOUSEBUTTONDOWN: Touch.DOWN, pygame.MOUSEMOTION: Touch.MOVE, pygame.MOUSEBUTTONUP: Touch.UP}


class Devices:
    def __init__(self, window: Window) -> None:
        self.keyboard = Keyboard()
        self.in_use = KEYBOARD  # the kind of device that prompts should name
        self._window = window
        self._wheel_at = -WHEEL_REST

    def label(self, command: Command) -> str:
        """The key to show for a command; empty if the device in use has none."""
        return self.keyboard.label(command) if self.in_use == KEYBOARD and command is not Command.ASIDE else ""

    @property
    def pointing(self) -> bool:
        return self.in_use in (MOUSE, FINGER)

    def accept_text(self, on: bool) -> None:
        self.keyboard.typing = on
        self._window.accept_text(on)

    def translate(self, event: pygame.Event, at: float) -> Intent | None:
        intent = self._translate(event, at)
        if intent and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.in_use = intent.device
        return intent

    def _translate(self, event: pygame.Event, at: float) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN:
                return self.keyboard.press(event, at)
            case pygame.KEYUP:
                return self.keyboard.release(event, at)
            case pygame.TEXTINPUT:
                return Typed(event.text, at=at, source=KEYBOARD)
            case pygame.WINDOWFOCUSLOST:
                return Interrupted(at=at, source=KEYBOARD)
            case pygame.MOUSEWHEEL if at - self._wheel_at >= WHEEL_REST:
                self._wheel_at = at
                return Order(Command.TURN, at=at, source=MOUSE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Order(Command.TURN, at=at, source=MOUSE)
        if event.type in _MOUSE and getattr(event, "button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
            return Pointer(_MOUSE[event.type], self._window.to_logical(event.pos), at=at, source=MOUSE)
        return None
