"""The microphone. pygame declares its capture module unstable, so only this file uses it."""

from array import array

import pygame
from pygame._sdl2 import audio, sdl2


def has_microphone() -> bool:
    try:
        return bool(audio.get_audio_device_names(True))
    except (pygame.error, sdl2.error):
        return False


class Microphone:
    """It is open from when it is made until `close`. Raises an OSError if the system refuses."""

    def __init__(self, rate: int) -> None:
        self.samples = array("h")
        try:
            self._device = audio.AudioDevice(None, True, rate, audio.AUDIO_S16, 1, 512, 0, self._take)
        except (pygame.error, sdl2.error) as error:
            raise OSError(str(error)) from error
        self._device.pause(0)

    def _take(self, _: audio.AudioDevice, chunk: memoryview) -> None:
        self.samples.frombytes(chunk)

    def close(self) -> None:
        self._device.close()
