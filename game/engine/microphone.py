"""The microphone. pygame declares its capture module unstable, so only this file uses it."""

from array import array

import pygame
from pygame._sdl2 import audio, sdl2

from .audio import Audio, open_sound_device


def has_microphone() -> bool:
    try:
        return bool(audio.get_audio_device_names(True))
    except (pygame.error, sdl2.error):
        return False


class Microphone:
    """Open from when it is made until `close`. Raises an OSError if the system refuses."""

    def __init__(self, rate: int, sound: Audio) -> None:
        self.samples, self._sound = array("h"), sound
        try:
            self._device = audio.AudioDevice(None, True, rate, audio.AUDIO_S16, 1, 512, 0, self._take)
        except (pygame.error, sdl2.error) as error:
            raise OSError(str(error)) from error
        self._device.pause(0)

    def _take(self, _: audio.AudioDevice, chunk: memoryview) -> None:
        self.samples.frombytes(chunk)

    def close(self) -> None:
        # The device's own `close` holds the GIL while it waits for `_take`, which needs the GIL. The mixer's lets go.
        self._sound.close()
        self._device.close()  # now, before its number goes to another device
        open_sound_device()
