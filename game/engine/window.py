"""The window. Layout is in logical units, on a stage that is scaled to fit and centred."""

import os
from dataclasses import dataclass

import pygame

WIDTH, HEIGHT = 1280, 720
SMALLEST = (320, 180)


@dataclass(frozen=True)
class Viewport:
    scale: float
    left: int
    top: int

    @classmethod
    def fitting(cls, size: tuple[int, int]) -> "Viewport":
        scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        return cls(scale, round((size[0] - WIDTH * scale) / 2), round((size[1] - HEIGHT * scale) / 2))


class NoDisplay(OSError):
    pass


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None, last_size: tuple[int, int] | None = None) -> None:
        """`size` is taken as it is; `last_size` only as far as today's screen has room for it."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplay("no display was found")  # SDL would go on, with a window that nobody can see
        desktop = pygame.display.get_desktop_sizes()[0]
        if size is None and last_size:
            size = min(desktop[0], last_size[0]), min(desktop[1], last_size[1])
        elif size is None:
            shrink = min(1, Viewport.fitting(desktop).scale * 0.94)
            size = round(WIDTH * shrink), round(HEIGHT * shrink)
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self.accept_text(False)
        self.keep_awake(False)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def to_logical(self, position: tuple[float, float]) -> tuple[float, float]:
        view = Viewport.fitting(self.native.size)
        return (position[0] - view.left) / view.scale, (position[1] - view.top) / view.scale

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.native.set_windowed()
        self.fullscreen = on

    def keep_awake(self, on: bool) -> None:
        if on == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not on)

    def accept_text(self, on: bool) -> None:
        """Off except while typing, or input methods and accent pop-ups would get in the way of seat keys."""
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
