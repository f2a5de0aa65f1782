"""Sound effects."""

import os
from pathlib import Path

import pygame


class Audio:
    def __init__(self, folder: Path) -> None:
        self.volume = 1.0
        self.muted = False
        self._folder = folder
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init()
        except pygame.error:
            os.environ["SDL_AUDIODRIVER"] = "dummy"  # no sound device: play into nothing
            pygame.mixer.init()

    def play(self, name: str) -> None:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(self._folder / f"{name}.wav")
        if not self.muted:
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
