"""The window holds a stage of its own shape, on which everything is laid out in logical units."""

from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from .desktop import open_desktop, suited

WIDTH, HEIGHT = 1280, 720
SMALLEST = (320, 180)
_LONGEST = 2.4  # a stage's long side to its short one; a window that is longer still has a margin


@dataclass(frozen=True)
class Viewport:
    scale: float
    left: int
    top: int
    stage: pygame.FRect = field(default_factory=lambda: pygame.FRect(0, 0, WIDTH, HEIGHT), compare=False)

    @staticmethod
    @lru_cache(maxsize=8)
    def fitting(size: tuple[int, int]) -> "Viewport":
        """The stage has the window's shape, and room for 1280 × 720, or upright for 720 × 1280."""
        width, height = size
        least = (WIDTH, HEIGHT) if width >= height else (HEIGHT, WIDTH)
        scale = min(width / least[0], height / least[1])
        stage = [min(round(side / scale), round(HEIGHT * _LONGEST)) for side in size]
        return Viewport.centring(pygame.FRect((0, 0), stage), size, scale)

    @classmethod
    def centring(cls, stage: pygame.FRect, size: tuple[int, int], scale: float) -> "Viewport":
        return cls(scale, round((size[0] - stage.w * scale) / 2), round((size[1] - stage.h * scale) / 2), stage)


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None, last_size: tuple[int, int] | None = None) -> None:
        """`size` is taken as it is; `last_size` only as far as today's screen has room for it."""
        desktop = open_desktop()
        if size is None and last_size:
            size = min(desktop[0], last_size[0]), min(desktop[1], last_size[1])
        elif size is None:
            size = suited((WIDTH, HEIGHT), desktop)
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.fullscreen = False
        self._opened_at = self.native.position
        self._windowed: tuple[tuple[int, int], tuple[int, int]] | None = None  # the size and place to go back to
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
            self._cover_bare_screen()
            self.native.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.native.set_windowed()
            if self._windowed:
                (self.native.size, self.native.position), self._windowed = self._windowed, None
        self.fullscreen = on

    def _cover_bare_screen(self) -> None:
        """Under X, full screen is a request to the window manager, and there may be none."""
        first, *others = pygame.display.get_desktop_sizes()
        if pygame.display.get_driver() == "x11" and (not others or self.native.position == self._opened_at):
            self._windowed = self.native.size, self.native.position
            self.native.size = first
            self.native.position = pygame.WINDOWPOS_CENTERED

    def keep_awake(self, on: bool) -> None:
        if on == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not on)

    def accept_text(self, on: bool) -> None:
        """Text input is on only for typing, since input methods and accent pop-ups get in the way of seat keys."""
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
