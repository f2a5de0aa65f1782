"""Reading a TOML file that a person wrote, into a typed structure."""

import re
import tomllib
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

from ..language.errors import ENGLISH, at, cause_of, recognised

T = TypeVar("T")
MOST_BYTES = 64 * 1024
_LONGEST_QUOTE = 80
_QUOTATION_MARKS = "„“”‚‘’«»"  # noqa: RUF001 (those that word processors put in)


class BadFile(Exception):
    """A file cannot be used. The message is one line: the file, the place and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(at(path, cause))
        self.cause = cause


def _said(key: str, /, **values: object) -> str:
    """Return the cause in English, as a text that can be put into another language."""
    return ENGLISH(f"bad_file.{key}", **values)


def read_toml(path: Path, shape: type[T]) -> T:
    return parse_toml(read_text(path, MOST_BYTES), shape, path)


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
        if len(content) > most_bytes:
            raise BadFile(path, _said("too_large", size=f"{most_bytes // 1024} KiB"))
        return content.decode("utf-8-sig")
    except OSError as error:
        raise BadFile(path, cause_of(error)) from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(path, _said("not_utf8", n=line)) from error


def parse_toml(text: str, shape: type[T], path: Path) -> T:
    """`path` is where the text came from, for errors."""
    try:
        # With a line end after it, a mistake in the last line is reported with its number too.
        return msgspec.convert(_lower_keys(tomllib.loads(text + "\n")), shape)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(path, _with_its_line(str(error), text, shape)) from error
    except msgspec.ValidationError as error:
        raise BadFile(path, with_its_key(str(error))) from error
    except ValueError as error:
        raise BadFile(path, _said("not_toml", cause=cause_of(error))) from error
    except RecursionError as error:
        raise BadFile(path, _said("nested")) from error


def _with_its_line(message: str, text: str, shape: type) -> str:
    """Quote the line that tomllib names, since its message alone does not say what to write."""
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message)
    if not found:
        return _said("left_open", cause=recognised(message))
    cause, number = recognised(found[1]), int(found[2])
    line = text.split("\n")[number - 1].expandtabs(1).strip(" \r")[:_LONGEST_QUOTE]
    if not line.isprintable():  # such as a no-break space from a web page
        line = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in line)
        cause = _said("invisible")
    elif not cause.startswith("Cannot overwrite"):  # with a key that is given twice, the value is not at fault
        cause = _advice(line, shape) or cause
    return _said("in_line", n=number, line=line, cause=cause)


def _advice(line: str, shape: type) -> str | None:
    """Say how the value of this line's key is written. The value is never guessed: 0468 is no PIN of 468."""
    key, _, value = (part.strip() for part in line.partition("#")[0].partition("="))
    kind = get_type_hints(shape).get(key.lower())
    if kind is bool:
        return _said("takes_bool", name=key)
    if kind in (int, float):
        return _said("takes_whole" if kind is int else "takes_number", name=key)
    if get_origin(kind) in (Union, UnionType) and get_origin(get_args(kind)[0]) is tuple:
        kind = get_args(kind)[0]  # a list that may be left out
    if get_origin(kind) in (list, tuple):
        return _said("takes_list", name=key) if str in get_args(kind) else None
    if kind is str and "\\" in value:  # a path from Windows
        return _said("takes_text", name=key, value=value.strip(f'"{_QUOTATION_MARKS}').replace("\\", "/"))
    if str in (kind, *get_args(kind)) and value and '"' not in value:
        return _said("takes_text", name=key, value=value.strip(_QUOTATION_MARKS))
    return None


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    lowered = {}
    for key, item in value.items():
        if key.lower() in lowered:
            raise ValueError(_said("twice", name=key))
        lowered[key.lower()] = _lower_keys(item)
    return lowered


def with_its_key(message: str) -> str:
    """Put the key before msgspec's message, counted from 1 as people do: `$.planted[0].row` is "planted 1, row"."""
    cause, _, place = message.partition(" - at `$.")
    place = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", place.rstrip("`")).replace(".", ", ")
    return at(place, recognised(cause)) if place else recognised(cause)
