"""The screen decides how large a window should be. On Windows and under X a size is in real pixels."""

import os
import subprocess
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import pygame

_USUAL = 1920, 1080
_MOST_OF_THE_SCREEN = 0.94  # the rest is for the title bar and the task bar


class NoDisplay(OSError):
    pass


def open_desktop() -> tuple[int, int]:
    """Connect to the display, and return the size of the first screen."""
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


_WAITS = 0.01, 0.03, 0.06


def read_clipboard() -> str:
    """The result is empty if there is no text. SDL waits for a busy clipboard itself, and then calls it empty."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write_clipboard(text: str) -> None:
    """Raises pygame.error if the clipboard stays busy."""
    for wait in _WAITS:
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
            return
        time.sleep(wait)
    pygame.scrap.put_text(text)


def open_in_browser(page: Path) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        # A built program searches its own folder for DLLs, and the browser would inherit that.
        windll.kernel32.SetDllDirectoryW(None)
        webbrowser.open(str(page.absolute()))  # Windows misreads the accented letters of a file: address
        windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
    else:  # some browsers do not answer until they are closed
        Thread(target=webbrowser.open, args=[page.absolute().as_uri()], daemon=True).start()


def open_file(path: Path) -> None:
    """The file opens as by a double click. The screen has named it, in case nothing here can open it."""

    def run() -> None:
        with suppress(OSError):
            subprocess.call(["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())])

    if sys.platform == "win32":
        open_in_browser(path)  # there that is the double click, for any kind of file
    else:
        Thread(target=run, daemon=True).start()
