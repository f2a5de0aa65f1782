"""`Pads` turns gamepads and plain joysticks into intents. Each keeps its number when it is plugged in again."""

from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from .intents import DIRECTIONS, PAD, Command, Intent, Interrupted, Order, OwnButton, Release, Replugged

GAMEPAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.UNDO,
    pygame.CONTROLLER_BUTTON_X: Command.TURN,
    pygame.CONTROLLER_BUTTON_Y: Command.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.FLIP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.REDO,
    pygame.CONTROLLER_BUTTON_BACK: Command.HELP,
    pygame.CONTROLLER_BUTTON_START: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
}
# A plain joystick may have few buttons, so the most needed come first. Any other is the seat's own.
JOYSTICK_BUTTONS = dict(
    enumerate(
        (
            Command.CONFIRM,
            Command.UNDO,
            Command.TURN,
            Command.PAUSE,
            Command.HINT,
            Command.NEXT,
            Command.REDO,
            Command.FLIP,
        )
    )
)
GAMEPAD_LABELS = {
    Command.CONFIRM: "A",
    Command.UNDO: "B",
    Command.TURN: "X",
    Command.HINT: "Y",
    Command.FLIP: "RS",
    Command.REDO: "RB",
    Command.HELP: "Back",
    Command.PAUSE: "Start",
}
TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
# The shoulders point at the table's upper corners, and the triggers at its lower ones.
_GAMEPAD_CORNERS = {pygame.CONTROLLER_BUTTON_LEFTSHOULDER: 0, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 1}
_JOYSTICK_CORNERS = {4: 0, 5: 1, 6: 2, 7: 3}  # where most plain pads have those four
PUSHED, RELEASED = 0.6, 0.35  # far apart, so that a stick that trembles at one of them moves once
AXIS_RANGE = 32767
_COMMANDS = {direction: command for command, direction in DIRECTIONS.items()}


@dataclass
class Pad:
    model: str
    instance: int | None  # SDL's number for it, while it is plugged in
    is_gamepad: bool
    handles: tuple[object, ...] = ()  # a device sends events only while these are kept
    pushed: dict[int, int] = field(default_factory=dict)  # by axis: -1, 0 or 1


def open_pad(index: int) -> Pad:
    joystick = pygame.Joystick(index)
    gamepad = controller.Controller(index) if controller.is_controller(index) else None
    return Pad(joystick.get_guid(), joystick.get_instance_id(), gamepad is not None, (joystick, gamepad))


class Pads:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self.pads: list[Pad] = []
        self._last: Pad | None = None

    def number_of(self, instance: int) -> int | None:
        """Pads are numbered from 1. An unknown instance has no number."""
        return next((number for number, pad in enumerate(self.pads, 1) if pad.instance == instance), None)

    @property
    def unplugged(self) -> list[str]:
        """List the sources of the pads that were plugged in and no longer are."""
        return [f"{PAD}:{number}" for number, pad in enumerate(self.pads, 1) if pad.instance is None]

    def label(self, command: Command) -> str:
        if self._last and not self._last.is_gamepad:
            return next((str(button + 1) for button, bound in JOYSTICK_BUTTONS.items() if bound is command), "")
        return GAMEPAD_LABELS.get(command, "")

    def translate(self, event: pygame.Event, at: float) -> Intent | None:
        if event.type == pygame.JOYDEVICEADDED:
            return self._plug_in(event.device_index, at)
        number = self.number_of(getattr(event, "instance_id", -1))
        if number is None:
            return None
        pad, source = self.pads[number - 1], f"{PAD}:{number}"
        if event.type == pygame.JOYDEVICEREMOVED:
            pad.instance, pad.handles = None, ()
            return Interrupted(at=at, source=source)
        # A gamepad's press arrives both as a joystick's and as a controller's.
        down, up, axis, buttons = (
            (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION, GAMEPAD_BUTTONS)
            if pad.is_gamepad
            else (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, JOYSTICK_BUTTONS)
        )
        if event.type == down:
            self._last = pad
            command = buttons.get(event.button)
            corner = (_GAMEPAD_CORNERS if pad.is_gamepad else _JOYSTICK_CORNERS).get(event.button)
            return (
                Order(command, source, corner=corner, at=at, source=source)
                if command
                else OwnButton(source, str(number), at=at, source=source)
            )
        if event.type == up:
            return Release(source, at=at, source=source)
        if event.type == pygame.JOYHATMOTION and not pad.is_gamepad:
            direction, hat = _COMMANDS.get((event.value[0], -event.value[1])), f"{source}:hat"
            return Order(direction, hat, at=at, source=source) if direction else Release(hat, at=at, source=source)
        return self._push(pad, number, event, at) if event.type == axis else None

    def _push(self, pad: Pad, number: int, event: pygame.Event, at: float) -> Intent | None:
        value, source = event.value / AXIS_RANGE if pad.is_gamepad else event.value, f"{PAD}:{number}"
        before = pad.pushed.get(event.axis, 0)
        now = (1 if value > 0 else -1) if abs(value) > PUSHED else 0 if abs(value) < RELEASED else before
        pad.pushed[event.axis] = now
        if now == before:
            return None
        if pad.is_gamepad and event.axis in TRIGGERS:
            return (
                OwnButton(source, str(number), 2 + TRIGGERS.index(event.axis), at=at, source=source)
                if now
                else Release(source, at=at, source=source)
            )
        if event.axis > 1:
            return None
        axis = f"{source}:axis {event.axis}"
        if not now:
            return Release(axis, at=at, source=source)
        return Order(_COMMANDS[(0, now) if event.axis else (now, 0)], axis, unattended=True, at=at, source=source)

    def _plug_in(self, index: int, at: float) -> Intent | None:
        try:
            pad = open_pad(index)
        except pygame.error:  # it is gone again already
            return None
        if any(known.instance == pad.instance for known in self.pads):
            return None  # announced twice
        vacant = [place for place, known in enumerate(self.pads) if known.instance is None]
        place = min(vacant, key=lambda place: self.pads[place].model != pad.model, default=len(self.pads))
        self.pads[place : place + 1] = [pad]
        return Replugged(at=at, source=f"{PAD}:{place + 1}")
