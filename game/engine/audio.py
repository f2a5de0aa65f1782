"""`Audio` plays the sound effects, and keeps the music, the voice and the sound device going."""

from math import inf
from pathlib import Path

import pygame

from ._sound_device import open_sound_device
from .music import Music
from .speech import Speech

_TRY_EVERY = 3.0  # seconds between two tries to open a sound device
_EXPECTED_BACK_FOR = 30.0  # seconds after a device was lost
_ON_SCREEN = pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED


class Audio:
    def __init__(self, folder: Path) -> None:
        self.volume = 1.0  # of the effects
        self.muted = False
        self.may_stall = True  # a failed try to open a device can take 0.1 s, which would spoil a race
        self.speech, self.music = Speech(), Music(folder)
        self._folder = folder
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._waiting: list[str] = []  # effects that came while a clip was being decoded
        self._minimised = self._lost = False
        self._since_try, self._since_loss = 0.0, inf
        open_sound_device()

    @property
    def _silent(self) -> bool:
        return self.muted or self._minimised or not pygame.mixer.get_init()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED or event.type in _ON_SCREEN:
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self._lost = True

    def update(self, seconds: float) -> None:
        """The sound moves on by so many seconds."""
        if self._silent:
            self.speech.stop()
        if self.speech.decoding:
            return  # the decoder holds the mixer's lock, so any call to the mixer would wait for it
        self._keep_a_device(seconds)
        if pygame.mixer.get_init():
            self._play_waiting()
            self.music.update(seconds, silent=self._silent, ducked=self.speech.busy)
            self.speech.update()  # last, since it may start the decoder

    def _keep_a_device(self, seconds: float) -> None:
        self._since_try += seconds
        self._since_loss += seconds
        if self._lost:
            self.close()
            self._lost, self._since_try, self._since_loss = False, inf, 0.0
        wanted = not self.muted and (self.may_stall or self._since_loss < _EXPECTED_BACK_FOR)
        if wanted and self._since_try > _TRY_EVERY and not pygame.mixer.get_init():
            self._since_try = 0.0
            open_sound_device()

    def close(self) -> None:
        """Close every sound device, the microphone too."""
        self.speech.close()
        self._sounds.clear()  # the next device may want another format
        pygame.mixer.quit()

    def play(self, name: str) -> None:
        self._waiting.append(name)
        if not self.speech.decoding:
            self._play_waiting()

    def _play_waiting(self) -> None:
        names, self._waiting = self._waiting, []
        for name in names if pygame.mixer.get_init() else ():
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(self._folder / f"{name}.wav")
            if not self._silent:
                self._sounds[name].set_volume(self.volume)
                self._sounds[name].play()
