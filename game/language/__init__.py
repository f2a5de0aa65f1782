"""Texts by key, in the chosen language."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from ..folders import ASSETS
from ..play.seats import Seat
from ..rules.garden.sums import numeral
from ..storage.documents import LANGUAGES as LANGUAGES
from ..storage.documents import Language as Language


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def texts_of(language: str) -> dict[str, str]:
    return dict(_flatten(tomllib.loads((ASSETS / "locale" / f"{language}.toml").read_text(encoding="utf-8"))))


class Texts:
    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        """With n=1, a text under key + "_one" is preferred."""
        texts = texts_of(self.language)
        text = texts.get(f"{key}_one", texts[key]) if values.get("n") == 1 else texts[key]
        return text.format_map({name: numeral(v) if isinstance(v, int) else v for name, v in values.items()})

    def seconds(self, seconds: float) -> str:
        digits = 3 if 0 < seconds < 0.01 else 2  # a photo finish must not read as a tie
        return self("unit.seconds", n=f"{seconds:.{digits}f}".replace(".", self("unit.decimal_mark")))

    def name(self, seat: Seat) -> str:
        return seat.name or self(f"animal.{seat.animal}")
