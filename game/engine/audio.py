"""`Audio` plays the sound effects, and keeps the music, the voice and the sound device going."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path

import pygame

from .speech import Speech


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


_DUCKED = 0.3
_FADE_IN, _FADE_OUT = 1.0, 0.25  # seconds


class Music:
    def __init__(self, folder: Path) -> None:
        self.volume = 1.0
        self.tune = ""  # the one that is wanted
        self.level = 0.0  # the share of the volume that it has just now
        self._folder, self._playing = folder, ""

    def update(self, seconds: float, *, silent: bool, ducked: bool) -> None:
        if not pygame.mixer.music.get_busy():  # such as on a device that has just been opened
            self._playing, self.level = "", 0.0
        wanted = "" if silent or not self.volume else self.tune
        goal = 0 if wanted != self._playing or not wanted else _DUCKED if ducked else 1
        self.level = min(self.level + seconds / _FADE_IN, max(goal, self.level - seconds / _FADE_OUT))
        pygame.mixer.music.set_volume(self.volume * self.level)
        if wanted != self._playing and not self.level:
            self._playing = wanted
            pygame.mixer.music.stop()
            if wanted:
                pygame.mixer.music.load(self._folder / f"music-{wanted}.ogg")
                pygame.mixer.music.play(loops=-1)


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
        """Move the sound on by so many seconds."""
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
