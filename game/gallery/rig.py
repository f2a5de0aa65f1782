"""A rig runs the real program on a virtual clock, for the gallery of screens, the benchmark and the tests."""

import os
from collections.abc import Callable

import pygame
from pygame.typing import Point

from ..app.arcade import Arcade
from ..engine import STEP, Loop, Viewport, VirtualTimeline

LONG_FRAME = 0.2


def without_display() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


def key_event(kind: int, name: str, mod: int = 0) -> pygame.Event:
    """`name` is pygame's name for a key of the US layout."""
    scancode = getattr(pygame, "KSCAN_" + name.upper())
    return pygame.Event(kind, key=pygame.key.key_code(name), scancode=scancode, mod=mod)


class Rig:
    """Draws only when asked to, or with `drawing` at every frame."""

    def __init__(self, arcade: Arcade) -> None:
        self.arcade, self.app, self.scenes = arcade, arcade.context, arcade.scenes
        self.app.phones_at = "127.0.0.1", self.app.phones_at[1]  # a run on a virtual clock opens no door to the network
        self.timeline = VirtualTimeline()
        self.drawing = False
        self.while_drawing = arcade.while_drawing
        self.loop = Loop(self, self.timeline)
        self.running = True
        self.handle, self.update, self.present, self.shown = arcade.handle, arcade.update, arcade.present, arcade.shown

    def draw(self) -> bool:
        return self.drawing and self.arcade.draw()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.loop.frame()

    def skip(self, seconds: float) -> None:
        """Wait as `wait` does, but in a few long frames. Every step of the timestep is still made."""
        for _ in range(round(seconds / LONG_FRAME)):
            self.timeline.stall(LONG_FRAME)
            self.loop.frame()

    def wait_until(self, done: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / STEP)):
            if done():
                return
            self.loop.frame()
        raise TimeoutError(f"still at {self.scenes.state} after {seconds} s")

    def send(self, *events: pygame.Event) -> None:
        for event in events:
            self.timeline.post(event)
        self.loop.frame()

    def tap(self, *names: str, mod: int = 0) -> None:
        for name in names:
            self.send(key_event(pygame.KEYDOWN, name, mod), key_event(pygame.KEYUP, name, mod))

    def mouse(self, kind: int, point: Point, button: int = pygame.BUTTON_LEFT) -> pygame.Event:
        view = Viewport.fitting(self.app.window.native.size)
        position = point[0] * view.scale + view.left, point[1] * view.scale + view.top
        return pygame.Event(kind, pos=position, button=button, touch=False)

    def click(self, point: Point) -> None:
        self.send(
            *(self.mouse(kind, point) for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        )

    def picture(self) -> pygame.Surface:
        self.arcade.render()
        return self.arcade.canvas.surface
