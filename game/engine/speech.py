"""`Speech` plays clips one after another. Another thread decodes each, since that takes longer than a frame."""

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
        self._names: deque[str] = deque()  # of the clips that are not decoded yet
        self._folders: Sequence[Path] = ()
        self._next: list[tuple[str, pygame.mixer.Sound]] = []  # one clip at most is decoded ahead
        self._reader: Thread | None = None
        self._passed_over: set[Path] = set()

    @property
    def _channel(self) -> pygame.mixer.Channel:
        return pygame.mixer.Channel(0)

    @property
    def decoding(self) -> bool:
        return bool(self._reader and self._reader.is_alive())

    @property
    def busy(self) -> bool:
        return bool(self.decoding or self.saying or self._names or self._next)

    def say(self, names: Sequence[str], folders: Sequence[Path]) -> None:
        """Say these clips in place of whatever is being said. Each comes from the first folder that has it."""
        self.stop()
        self._names, self._folders = deque(names), folders

    def stop(self) -> None:
        self._names, self._next, self.saying = deque(), [], ""
        if pygame.mixer.get_init() and not self.decoding:
            self._channel.stop()

    def wait(self) -> None:
        """Wait until the decoder has its clip ready."""
        if self._reader:
            self._reader.join()

    def close(self) -> None:
        self.wait()  # the decoder must not outlive the mixer
        self.stop()

    def _read(self, name: str, folders: Sequence[Path], into: list[tuple[str, pygame.mixer.Sound]]) -> None:
        file = name if name.endswith(".wav") else f"{name}.ogg"
        if sound := next(filter(None, (self._clip(folder / file) for folder in folders)), None):
            into.append((name, sound))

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
        if self.decoding or not pygame.mixer.get_init():
            return
        if not (self.saying and self._channel.get_busy()):
            self._channel.stop()  # `stop` could not, if it came while a clip was being decoded
            self.saying, sound = self._next.pop() if self._next else ("", None)
            if sound:
                self._channel.play(sound)
        self._channel.set_volume(self.volume)
        if self._names and not self._next:
            self._reader = Thread(target=self._read, args=(self._names.popleft(), self._folders, self._next))
            self._reader.start()
