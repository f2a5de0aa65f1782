"""A built program has to be timed from outside, until the X server shows its first picture."""

import ctypes
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import c_ulong, c_void_p
from pathlib import Path

_MIDDLE = 1920, 1080
_ALL_PLANES, _Z_PIXMAP = c_ulong(0xFFFFFF), 2
_PATIENCE = 20


@contextmanager
def _watching() -> Iterator[Callable[[], bool]]:
    """Yield a function that says whether the middle of the screen is anything but black."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = x11.XGetImage.restype = c_void_p
    x11.XDefaultRootWindow.restype = c_ulong
    display = c_void_p(x11.XOpenDisplay(None))
    root = c_ulong(x11.XDefaultRootWindow(display))

    def lit() -> bool:
        image = c_void_p(x11.XGetImage(display, root, *_MIDDLE, 1, 1, _ALL_PLANES, _Z_PIXMAP))
        pixel = x11.XGetPixel(image, 0, 0)
        x11.XDestroyImage(image)
        return bool(pixel)

    try:
        yield lit
    finally:
        x11.XCloseDisplay(display)


def milliseconds_to_picture(command: Sequence[str | Path]) -> float:
    with _watching() as lit:
        while lit():  # the window of the program before
            time.sleep(0.002)
        started = time.perf_counter()
        with subprocess.Popen(command) as program:
            try:
                while not lit():
                    if program.poll() is not None or time.perf_counter() - started > _PATIENCE:
                        raise RuntimeError(f"{command[0]} showed no picture")
                    time.sleep(0.002)
                return 1000 * (time.perf_counter() - started)
            finally:
                program.kill()
