"""What was chosen in the operator's menu. The kiosk may not write the operator's file, so this is kept apart."""

from collections.abc import Collection, Iterable
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from ..storage.documents import Document, Settings, Volume
from .config import EVERYTHING, KioskConfig

_T = TypeVar("_T")


class _Choice(msgspec.Struct, Generic[_T], frozen=True):
    chosen: _T
    in_file: _T  # at the time


def _volumes(config: KioskConfig) -> tuple[int, ...]:
    settings = Settings(volume=config.volume, music_volume=config.music_volume, voice_volume=config.voice_volume)
    return tuple(settings.volumes.values())


class OperatorChoices(Document):
    """A choice holds until the same thing is changed in the file."""

    games: _Choice[tuple[str, ...]] | None = None
    volumes: _Choice[tuple[Volume, Volume, Volume]] | None = None  # of the sounds, the music and the voice

    def choose_games(self, file: KioskConfig, games: Collection[str]) -> None:
        self.games = _Choice(tuple(name for name in EVERYTHING if name in games), file.games)

    def choose_volumes(self, file: KioskConfig, volumes: Iterable[int]) -> None:
        (sound, music, voice), (a, b, c) = volumes, _volumes(file)
        self.volumes = _Choice((sound, music, voice), (a, b, c))

    def drop_outdated(self, file: KioskConfig) -> bool:
        """Whether the file has overruled any."""
        before = self.games, self.volumes
        if self.games and self.games.in_file != file.games:
            self.games = None
        if self.volumes and self.volumes.in_file != _volumes(file):
            self.volumes = None
        return before != (self.games, self.volumes)

    def over(self, file: KioskConfig) -> KioskConfig:
        games = tuple(name for name in self.games.chosen if name in EVERYTHING) if self.games else ()
        config = replace(file, games=games or file.games)
        if self.volumes:
            sound, music, voice = self.volumes.chosen
            config = replace(config, volume=sound, music_volume=music, voice_volume=voice)
        return config
