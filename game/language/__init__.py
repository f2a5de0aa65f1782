"""Texts are looked up by key, in the chosen language. A language is one file in assets/locale."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeAlias

from ..folders import ASSETS

Language: TypeAlias = str  # its file's name, such as "hu"

_ENGLISH = "en"
_FILES = {path.stem.lower(): path for path in (ASSETS / "locale").glob("[!.]*.toml")}
LANGUAGES: tuple[Language, ...] = tuple(sorted(_FILES, key=lambda language: (language != _ENGLISH, language)))


class BadLanguage(OSError):
    """A language's file cannot be used."""


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def texts_of(language: str, only_table: str = "") -> dict[str, str]:
    """Return only the texts that the language's own file has."""
    try:
        text = _FILES[language].read_text(encoding="utf-8-sig")
        table = re.search(rf"^\[{only_table}\].*?(?=^\[|\Z)", text, re.MULTILINE | re.DOTALL) if only_table else None
        return dict(_flatten(tomllib.loads(table[0] if table else text)))
    except ValueError as error:
        raise BadLanguage(f"{_FILES[language]}: not valid TOML in UTF-8: {error}") from error


def language_name(language: Language) -> str:
    """Return the name that the language's own speakers call it. The launch has no time to parse all of its file."""
    return texts_of(language, "language").get("language.own", language)


class Text(str):
    """A translated text remembers its key and values, so that it can be spoken, or put into another language."""

    key: str
    values: Mapping[str, object]


def as_sentence(text: str) -> str:
    """The text gets a capital first letter. A `Text` stays a `Text`."""
    sentence = type(text)(text[:1].upper() + text[1:])
    if isinstance(text, Text):
        vars(sentence).update(vars(text))
    return sentence


class _Decimal(NamedTuple):
    number: float
    digits: int


class _Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def animal(self) -> str: ...


class Texts:
    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> Text:
        """With n=1, a text under key + "_one" is preferred. English stands in for one that is missing or mistyped."""
        try:
            text = Text(self._filled_in(texts_of(self.language), key, values))
        except (LookupError, ValueError, AttributeError):
            text = Text(self._filled_in(texts_of(_ENGLISH), key, values))
        text.key, text.values = key, values
        return text

    def _filled_in(self, texts: Mapping[str, str], key: str, values: Mapping[str, object]) -> str:
        text = texts.get(f"{key}_one", texts[key]) if values.get("n") == 1 else texts[key]
        return text.format_map({name: self._written(value) for name, value in values.items()})

    def _written(self, value: object) -> object:
        if isinstance(value, _Decimal):
            return f"{value.number:.{value.digits}f}".replace(".", self("unit.decimal_mark"))
        if isinstance(value, int):
            return str(value).replace("-", "−")
        return self.again(value) if isinstance(value, str) else value

    def again(self, text: str) -> str:
        """A `Text` that was made earlier is put into the language that is on now. Any other string stays as it is."""
        return self(text.key, **text.values) if isinstance(text, Text) else text

    def seconds(self, seconds: float) -> Text:
        digits = 3 if 0 < seconds < 0.01 else 2  # a photo finish must not read as a tie
        return self("unit.seconds", n=_Decimal(seconds, digits))

    def name(self, seat: _Named) -> str:
        """A name that somebody typed is spoken as their animal's, with what it wears, unless they have recorded it."""
        person = getattr(seat, "person", "")
        animal = self(f"animal.{seat.animal}", person=person)
        if outfit := getattr(seat, "outfit", ""):
            dressed = self(f"animal.{outfit}", animal=animal)
            return self("seat.named", name=seat.name or animal, animal=dressed, person=person)
        return self("seat.named", name=seat.name, animal=animal, person=person) if seat.name else animal
