"""Spoken clips, one after another. They are read on another thread, since one takes longer than a frame."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

import pygame

LARGEST_CLIP = 2 * 1024 * 1024


class Speech:
    def __init__(self) -> None:
        self.volume = 1.0
        self.saying = ""  # the name of the clip that is sounding
        self.unreadable: list[Path] = []  # for somebody to report
        self._channel = pygame.mixer.Channel(0)
        pygame.mixer.set_reserved(1)
        self._line: deque[tuple[str, pygame.mixer.Sound]] = deque()
        self._reader: Thread | None = None
        self._passed_over: set[Path] = set()

    @property
    def busy(self) -> bool:
        return bool(self.saying or self._line or (self._reader and self._reader.is_alive()))

    def say(self, names: Sequence[str], folders: Sequence[Path]) -> None:
        """In place of whatever is being said. Each clip comes from the first folder that has it."""
        self.stop()
        self._reader = Thread(target=self._read, args=(names, folders, self._line))
        self._reader.start()

    def stop(self) -> None:
        self._line, self._reader, self.saying = deque(), None, ""
        self._channel.stop()

    def _read(self, names: Sequence[str], folders: Sequence[Path], line: deque[tuple[str, pygame.mixer.Sound]]) -> None:
        for name in names:
            if line is not self._line:
                return
            if sound := next(filter(None, (self._clip(folder / f"{name}.ogg") for folder in folders)), None):
                line.append((name, sound))

    def _clip(self, path: Path) -> pygame.mixer.Sound | None:
        if path in self._passed_over:
            return None
        try:
            if path.stat().st_size <= LARGEST_CLIP:
                return pygame.mixer.Sound(path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (pygame.error, OSError):
            pass
        self._passed_over.add(path)
        self.unreadable.append(path)
        return None

    def update(self) -> None:
        if not self._channel.get_busy():
            self.saying, sound = self._line.popleft() if self._line else ("", None)
            if sound:
                self._channel.play(sound)
        self._channel.set_volume(self.volume)
