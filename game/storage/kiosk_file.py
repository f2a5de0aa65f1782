"""The operator's file."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import astuple, replace

from ..play.catalog import CATALOG, PUZZLES
from ..play.seats import MOST_SEATS
from ..play.timing import PACES
from .documents import LANGUAGES, Volume
from .toml_file import BadFile, read_toml

EVERYTHING = (PUZZLES, *CATALOG)
LONGEST_PIN = 12


class CabinetSeat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    next: str
    previous: str
    turn: str
    confirm: str


class KioskConfig(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    games: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)] = EVERYTHING
    language: str | None = None
    volume: Volume = 7
    pace: str = "normal"
    idle_seconds: Annotated[float, msgspec.Meta(ge=5, le=3600)] = 60
    visit_minutes: Annotated[float, msgspec.Meta(ge=0, le=1440)] = 0  # 0 is no limit
    pin: str | int = ""
    cabinet: Annotated[tuple[CabinetSeat, ...], msgspec.Meta(max_length=MOST_SEATS)] = ()
    music_volume: Volume | None = None  # None is the same as `volume`
    voice_volume: Volume | None = None


def _with_plain_spaces(seat: CabinetSeat) -> CabinetSeat:
    """A button's name that was copied from a page can hold a no-break space."""
    return CabinetSeat(*(" ".join(name.split()) for name in astuple(seat)))


def load_kiosk_file(path: Path) -> KioskConfig:
    config = read_toml(path, KioskConfig)

    def one_of(key: str, value: str, known: tuple[str, ...]) -> str:
        if value.strip().lower() not in known:
            raise BadFile(path, f"{key}: {value!r} is not one of {', '.join(known)}")
        return value.strip().lower()

    pin = str(config.pin).strip()
    if pin and not re.fullmatch(f"[0-9]{{4,{LONGEST_PIN}}}", pin):
        raise BadFile(path, f'pin: it must be 4 to {LONGEST_PIN} digits, such as "2468"')
    return replace(
        config,
        games=tuple(one_of(f"games {number}", game, EVERYTHING) for number, game in enumerate(config.games, 1)),
        language=None if config.language is None else one_of("language", config.language, LANGUAGES),
        pace=one_of("pace", config.pace, PACES),
        pin=pin,
        cabinet=tuple(map(_with_plain_spaces, config.cabinet)),
    )
