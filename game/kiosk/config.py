"""The operator's file."""

import re
from datetime import time
from pathlib import Path
from typing import Annotated, Any
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from ..language import LANGUAGES
from ..language.errors import ENGLISH, at, cause_of
from ..match import MOST_SEATS
from ..match.catalog import CATALOG, PUZZLES
from ..match.timing import PACES
from ..storage import LONGEST_PIN, SHORTEST_PIN, BadFile, Volume, can_be_pin, read_toml

EVERYTHING = (PUZZLES, *CATALOG)
_LONGEST_WELCOME = 80
_LARGEST_LOGO = 2 * 2**20
_FOUR_BUTTONS = "next", "previous", "turn", "confirm"
_PICTURE_STARTS = b"\x89PNG\r\n", b"\xff\xd8\xff"


def mistake(path: Path, place: str, key: str, /, **values: object) -> BadFile:
    return BadFile(path, at(place, ENGLISH(f"bad_file.{key}", **values)))


def _each(texts: str | tuple[str, ...]) -> list[str]:
    parts = (part.strip() for text in ([texts] if isinstance(texts, str) else texts) for part in re.split("[,;]", text))
    return list(filter(None, parts))


def _span(text: str) -> tuple[time, time] | None:
    clock = r"([01]?[0-9]|2[0-3]|24(?![:.](?!00)))(?:[:.]([0-5][0-9]))?"
    if not (found := re.fullmatch(rf"{clock}\s*[-–—−]\s*{clock}", text)):
        return None
    start_hour, start_minute, end_hour, end_minute = (int(number or 0) for number in found.groups())
    return time(start_hour % 24, start_minute), time(end_hour % 24, end_minute)


class CabinetSeat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    next: str
    previous: str
    turn: str
    confirm: str
    pause: str | None = None
    corners: tuple[str, ...] = ()  # which of the four buttons points at each corner, in reading order

    @property
    def buttons(self) -> dict[str, str]:
        """Return the name of each command's button."""
        named = {command: getattr(self, command) for command in (*_FOUR_BUTTONS, "pause")}
        return {command: name for command, name in named.items() if name is not None}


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
    languages: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)] | None = None  # None is all of them
    welcome: str | dict[str, str] = ""  # one line, or one for each language
    logo: str = ""  # a picture's path
    quiet_hours: str | tuple[str, ...] = ()  # such as "12:30-14:00"

    def is_quiet_at(self, now: time) -> bool:
        """A span that ends before it starts runs through midnight."""
        spans = filter(None, map(_span, _each(self.quiet_hours)))
        return any(start <= now < end if start < end else not end <= now < start for start, end in spans)

    @property
    def welcomes(self) -> dict[str, str]:
        """Each language has a welcome. One that has no line of its own gets the first."""
        lines = self.welcome if isinstance(self.welcome, dict) else {"": self.welcome}
        return {language: lines.get(language, next(iter(lines.values()), "")) for language in LANGUAGES}


def _cabinet_seat(path: Path, number: int, seat: CabinetSeat, *, can_pause: bool) -> CabinetSeat:
    corners = tuple(name.strip().lower() for name in seat.corners)
    if corners and sorted(corners) != sorted(_FOUR_BUTTONS):
        raise mistake(path, f"cabinet {number}, corners", "corners")
    if corners and not can_pause:
        raise mistake(path, f"cabinet {number}, corners", "no_pause")
    # A button's name that was copied from a page can hold a no-break space.
    names: dict[str, Any] = {command: " ".join(name.split()) for command, name in seat.buttons.items()}
    return replace(seat, corners=corners, **names)


def _welcome_line(path: Path, key: str, text: str) -> str:
    line = " ".join("".join(filter(str.isprintable, word)) for word in normalize("NFC", text).split())
    if len(line) > _LONGEST_WELCOME:
        raise mistake(path, key, "too_long", n=len(line), most=_LONGEST_WELCOME)
    return line


def _logo_path(path: Path, name: str) -> str:
    """A relative one starts at the operator's file."""
    logo = path.parent / name
    try:
        with logo.open("rb") as file:
            start = file.read(8)
        size = logo.stat().st_size
    except (OSError, ValueError) as error:
        raise BadFile(path, at(f"logo: {logo}", cause_of(error))) from error
    if size > _LARGEST_LOGO:
        raise mistake(path, f"logo: {logo}", "too_large", size=f"{_LARGEST_LOGO // 2**20} MiB")
    if not start.startswith(_PICTURE_STARTS):
        raise mistake(path, f"logo: {logo}", "no_picture")
    return str(logo.absolute())


def load_kiosk_file(path: Path) -> KioskConfig:
    config = read_toml(path, KioskConfig)

    def one_of(key: str, value: str, known: tuple[str, ...]) -> str:
        if value.strip().lower() not in known:
            raise mistake(path, key, "not_one_of", value=repr(value), known=", ".join(known))
        return value.strip().lower()

    pin = str(config.pin).strip()
    if pin and not can_be_pin(pin):
        raise mistake(path, "pin", "pin", least=SHORTEST_PIN, most=LONGEST_PIN)
    named = (one_of(f"languages {n}", name, LANGUAGES) for n, name in enumerate(config.languages or (), 1))
    languages = tuple(dict.fromkeys(named))
    welcome = (
        {
            one_of("welcome", key, LANGUAGES): _welcome_line(path, f"welcome, {key}", line)
            for key, line in config.welcome.items()
        }
        if isinstance(config.welcome, dict)
        else _welcome_line(path, "welcome", config.welcome)
    )
    if wrong := [text for text in _each(config.quiet_hours) if not _span(text)]:
        raise mistake(path, "quiet_hours", "span", value=repr(wrong[0]))
    can_pause = any(seat.pause is not None for seat in config.cabinet)
    return replace(
        config,
        languages=languages or None,
        welcome=welcome,
        logo=config.logo.strip() and _logo_path(path, config.logo.strip()),
        games=tuple(one_of(f"games {number}", game, EVERYTHING) for number, game in enumerate(config.games, 1)),
        language=None if config.language is None else one_of("language", config.language, languages or LANGUAGES),
        pace=one_of("pace", config.pace, PACES),
        pin=pin,
        quiet_hours=tuple(_each(config.quiet_hours)),
        cabinet=tuple(_cabinet_seat(path, n, seat, can_pause=can_pause) for n, seat in enumerate(config.cabinet, 1)),
    )
