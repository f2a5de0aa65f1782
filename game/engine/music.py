"""The music is one loop at a time, which fades into the next and gets quieter under the voice."""

from pathlib import Path

import pygame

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
