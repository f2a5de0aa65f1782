"""Sound effects, and the music and the voice beside them."""

import os
import sys
from pathlib import Path

import pygame

from .music import Music
from .speech import Speech


def _skip_the_wait_for_loudspeakers() -> None:
    """On Windows with none plugged in, SDL would wait eight seconds for some, behind a frozen window."""
    if sys.platform == "win32":
        from ctypes import windll

        if not windll.winmm.waveOutGetNumDevs():
            os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


class Audio:
    def __init__(self, folder: Path) -> None:
        self.volume = 1.0  # of the effects
        self.muted = False
        self._folder = folder
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        _skip_the_wait_for_loudspeakers()
        try:
            pygame.mixer.init()
        except pygame.error:
            os.environ["SDL_AUDIODRIVER"] = "dummy"  # no sound device: play into nothing
            pygame.mixer.init()
        self.speech, self.music = Speech(), Music(folder)

    def update(self, seconds: float) -> None:
        """So much time has passed."""
        if self.muted:
            self.speech.stop()
        self.speech.update()
        self.music.update(seconds, silent=self.muted, ducked=self.speech.busy)

    def close(self) -> None:
        self.speech.stop()
        pygame.mixer.music.stop()

    def play(self, name: str) -> None:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(self._folder / f"{name}.wav")
        if not self.muted:
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
