"""What was chosen in the operator's menu. The kiosk may not write the operator's file, so this is kept apart."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from ..storage import Choice, OperatorChoices, Settings
from .config import EVERYTHING, KioskConfig


def _volumes(config: KioskConfig) -> tuple[int, ...]:
    settings = Settings(volume=config.volume, music_volume=config.music_volume, voice_volume=config.voice_volume)
    return tuple(settings.volumes.values())


def choose_games(choices: OperatorChoices, file: KioskConfig, games: Collection[str]) -> None:
    choices.games = Choice(tuple(name for name in EVERYTHING if name in games), file.games)


def choose_volumes(choices: OperatorChoices, file: KioskConfig, volumes: Iterable[int]) -> None:
    (sound, music, voice), (a, b, c) = volumes, _volumes(file)
    choices.volumes = Choice((sound, music, voice), (a, b, c))


def drop_outdated(choices: OperatorChoices, file: KioskConfig) -> None:
    if choices.games and choices.games.in_file != file.games:
        choices.games = None
    if choices.volumes and choices.volumes.in_file != _volumes(file):
        choices.volumes = None


def with_choices(choices: OperatorChoices, file: KioskConfig) -> KioskConfig:
    games = tuple(name for name in choices.games.chosen if name in EVERYTHING) if choices.games else ()
    config = replace(file, games=games or file.games)
    if choices.volumes:
        sound, music, voice = choices.volumes.chosen
        config = replace(config, volume=sound, music_volume=music, voice_volume=voice)
    return config
