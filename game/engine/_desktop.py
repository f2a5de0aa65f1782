"""The screen decides how large a window should be. On Windows and under X a size is in real pixels."""

import os

import pygame

_USUAL = 1920, 1080
_MOST_OF_THE_SCREEN = 0.94  # the rest is for the title bar and the task bar


class NoDisplay(OSError):
    pass


def open_desktop() -> tuple[int, int]:
    """It connects to the display, and returns the size of the first screen."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise NoDisplay("no display was found")  # SDL would go on, with a window that nobody can see
    return pygame.display.get_desktop_sizes()[0]


def suited(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """A size that was chosen for 1920 × 1080 grows with a finer screen, and shrinks to fit a small one."""
    finer = max(1, min(max(desktop) / max(_USUAL), min(desktop) / min(_USUAL)))
    scale = min(finer, _MOST_OF_THE_SCREEN * desktop[0] / size[0], _MOST_OF_THE_SCREEN * desktop[1] / size[1])
    return round(size[0] * scale), round(size[1] * scale)
