"""Reading a TOML file that a person wrote, into a typed structure."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")
MOST_BYTES = 64 * 1024
PLAIN_WORDS = {
    "Object contains unknown field": "unknown key",
    "Object missing required field": "missing key",
    "Expected": "expected",
    "`str`": "text in quotes",
    "`int`": "a whole number",
    "`float`": "a decimal number",
    "`bool`": "true or false",
    "`str | int`": "digits in quotes",
    "`array`": "a list",
    "`object`": "a table",
}


class BadFile(Exception):
    """A file cannot be used. The message is one line: the file, the place and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


def read_toml(path: Path, shape: type[T]) -> T:
    return parse_toml(read_text(path, MOST_BYTES), shape, path)


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
        if len(content) > most_bytes:
            raise BadFile(path, f"the file is larger than {most_bytes // 1024} KiB")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise BadFile(path, error.strerror or "cannot be read") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(path, f"line {line} is not UTF-8 text; save the file as UTF-8") from error


def parse_toml(text: str, shape: type[T], path: Path) -> T:
    """`path` is where the text came from, for errors."""
    try:
        return msgspec.convert(_lower_keys(tomllib.loads(text)), shape)
    except msgspec.ValidationError as error:
        raise BadFile(path, _in_plain_words(str(error))) from error
    except ValueError as error:
        raise BadFile(path, f"not valid TOML: {error}") from error
    except RecursionError as error:
        raise BadFile(path, "lists or tables are nested too deeply") from error


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    lowered = {}
    for key, item in value.items():
        if key.lower() in lowered:
            raise ValueError(f"the key `{key}` is given twice")
        lowered[key.lower()] = _lower_keys(item)
    return lowered


def _in_plain_words(message: str) -> str:
    """From "Expected `int` - at `$.planted[0].row`" make "planted 1, row: expected a whole number"."""
    cause, _, place = message.partition(" - at `$.")
    cause = cause.replace(" | null", "")
    for jargon, plain in PLAIN_WORDS.items():
        cause = cause.replace(jargon, plain)
    place = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", place.rstrip("`")).replace(".", ", ")
    return f"{place}: {cause}" if place else cause
