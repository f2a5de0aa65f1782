"""The system's sound device is opened here, if there is one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame


def open_sound_device() -> None:
    """`pygame.mixer.get_init()` says afterwards whether it worked."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        from ctypes import windll

        if not windll.winmm.waveOutGetNumDevs():
            return  # SDL would wait eight seconds for loudspeakers, behind a frozen window
    with suppress(pygame.error), _without_alsas_complaints():
        pygame.mixer.init()
        pygame.mixer.set_reserved(1)  # the voice's channel


@contextmanager
def _without_alsas_complaints() -> Iterator[None]:
    """With no sound card, ALSA writes eight lines to standard error at every try."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    with Path(os.devnull).open("wb") as nowhere, os.fdopen(os.dup(2), "wb") as before:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(before.fileno(), 2)
