"""`Devices` turns pygame's events, from every input device, into intents."""

from math import dist

import pygame
from msgspec.structs import replace

from .cabinet import Cabinet
from .intents import (
    CABINET,
    DIRECTIONS,
    FINGER,
    KEYBOARD,
    MOUSE,
    PAD,
    STEPS,
    Command,
    Dropped,
    Intent,
    Interrupted,
    Order,
    Pointer,
    Release,
    Touch,
    Typed,
    is_deliberate,
)
from .keyboard import Keyboard
from .pads import Pads
from .window import Window

_SOON = 0.3  # seconds
_SAME_PLACE = 30  # logical units


class Echoes:
    """The click may come before the touch or after it. Whichever comes second is the echo, until it is let go."""

    def __init__(self) -> None:
        self._recent: list[Pointer] = []
        self._echoing: set[str] = set()  # sources

    def is_echo(self, pointer: Pointer) -> bool:
        self._recent = [other for other in self._recent if pointer.at - other.at < _SOON]
        repeats = any(
            other.device != pointer.device and dist(other.position, pointer.position) < _SAME_PLACE
            for other in self._recent
        )
        if pointer.touch is Touch.DOWN:
            (self._echoing.add if repeats else self._echoing.discard)(pointer.source)
        echo = pointer.source in self._echoing or (repeats and pointer.device == MOUSE and pointer.touch is Touch.MOVE)
        if pointer.touch is Touch.UP:
            self._echoing.discard(pointer.source)
        if not echo and (pointer.device == FINGER or pointer.touch is Touch.DOWN):
            self._recent.append(pointer)
        return echo


_FIRST_AFTER, _THEN_EVERY = 0.4, 0.12


class Repeats:
    def __init__(self) -> None:
        self._next: dict[str, Order] = {}  # by source, each stamped with the time when it is due

    def note(self, intent: Intent) -> None:
        held = self._next.get(intent.source)
        match intent:
            case Order(command) if command in DIRECTIONS or (command in STEPS and intent.device == CABINET):
                self._next[intent.source] = replace(
                    intent, at=intent.at + _FIRST_AFTER, unattended=True, repeated=True, corner=None
                )
            case Release(button) if held and button == held.button:
                del self._next[intent.source]
            case Interrupted():
                self.stop()

    def stop(self) -> None:
        self._next = {}

    def due(self, now: float) -> list[Order]:
        orders = [replace(order, at=now) for order in self._next.values() if order.at <= now]
        self._next |= {order.source: replace(order, at=now + _THEN_EVERY) for order in orders}
        return orders


WHEEL_REST = 0.25  # a touchpad sends dozens of wheel events for one flick, which is over only after such a rest
_MOUSE = {pygame.MOUSEBUTTONDOWN: Touch.DOWN, pygame.MOUSEMOTION: Touch.MOVE, pygame.MOUSEBUTTONUP: Touch.UP}
_FINGER = {pygame.FINGERDOWN: Touch.DOWN, pygame.FINGERMOTION: Touch.MOVE, pygame.FINGERUP: Touch.UP}


class Devices:
    def __init__(self, window: Window) -> None:
        self.keyboard, self.pads, self.cabinet = Keyboard(), Pads(), Cabinet()
        self.repeats = Repeats()
        self.in_use = KEYBOARD  # the kind of device that prompts should name
        self._window = window
        self._echoes = Echoes()
        self._wheel_at = -WHEEL_REST

    def label(self, command: Command) -> str:
        """Return the key to show for a command, or nothing if the device in use has no such key."""
        if self.in_use == PAD:
            return self.pads.label(command)
        return self.keyboard.label(command) if self.in_use == KEYBOARD and command is not Command.ASIDE else ""

    @property
    def pointing(self) -> bool:
        return self.in_use in (MOUSE, FINGER)

    def accept_text(self, on: bool) -> None:
        self.keyboard.typing = on
        self._window.accept_text(on)

    def translate(self, event: pygame.Event, at: float) -> Intent | None:
        intent = self._translate(event, at)
        if isinstance(intent, Pointer) and self._echoes.is_echo(intent):
            return None
        if intent:
            self.repeats.note(intent)
        if intent and (is_deliberate(intent) or isinstance(intent, Order)):
            self.in_use = intent.device
        return intent

    def _translate(self, event: pygame.Event, at: float) -> Intent | None:
        joystick = self.pads.number_of(getattr(event, "instance_id", -1))
        if self.cabinet.owns(event, joystick):
            return self.cabinet.translate(event, joystick, at)
        if getattr(event, "touch", False):
            return None  # the mouse event that echoes a finger's
        match event.type:
            case pygame.KEYDOWN:
                return self.keyboard.press(event, at)
            case pygame.KEYUP:
                return self.keyboard.release(event, at)
            case pygame.KEYMAPCHANGED:
                self.keyboard.forget_layout()
            case pygame.TEXTINPUT:
                return Typed(event.text, at=at, source=KEYBOARD)
            case pygame.WINDOWFOCUSLOST:
                return Interrupted(at=at, source=KEYBOARD)
            case pygame.DROPFILE:
                return Dropped(event.file, at=at, source=MOUSE)
            case pygame.MOUSEWHEEL:
                rested, self._wheel_at = at - self._wheel_at >= WHEEL_REST, at
                return Order(Command.TURN, at=at, source=MOUSE) if rested else None
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Order(Command.TURN, at=at, source=MOUSE)
        if event.type in _MOUSE and getattr(event, "button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
            return Pointer(_MOUSE[event.type], self._window.to_logical(event.pos), at=at, source=MOUSE)
        if event.type in _FINGER:
            width, height = self._window.native.size
            position = self._window.to_logical((event.x * width, event.y * height))
            return Pointer(_FINGER[event.type], position, at=at, source=f"{FINGER}:{event.finger_id}")
        return self.pads.translate(event, at)
