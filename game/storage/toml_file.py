"""Reading a TOML file that a person wrote, into a typed structure."""

import re
import tomllib
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

T = TypeVar("T")
MOST_BYTES = 64 * 1024
_LONGEST_QUOTE = 80
_QUOTATION_MARKS = "„“”‚‘’«»"  # noqa: RUF001 (those that word processors put in)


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
        # With a line end after it, a mistake in the last line is reported with its number too.
        return msgspec.convert(_lower_keys(tomllib.loads(text + "\n")), shape)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(path, _with_its_line(str(error), text, shape)) from error
    except msgspec.ValidationError as error:
        raise BadFile(path, _with_its_key(str(error))) from error
    except ValueError as error:
        raise BadFile(path, f"not valid TOML: {error}") from error
    except RecursionError as error:
        raise BadFile(path, "lists or tables are nested too deeply") from error


def _with_its_line(message: str, text: str, shape: type) -> str:
    """Quotes the line that tomllib names, since its message alone does not say what to write."""
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message)
    if not found:
        return f"not valid TOML: {message}; is a bracket or a quotation mark left open?"
    cause, number = found[1], int(found[2])
    line = text.split("\n")[number - 1].expandtabs(1).strip(" \r")[:_LONGEST_QUOTE]
    if not line.isprintable():  # such as a no-break space from a web page
        line = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in line)
        cause = "it has an invisible character, shown here by its \\ code; type the line again"
    elif not cause.startswith("Cannot overwrite"):  # with a key that is given twice, the value is not at fault
        cause = _advice(line, shape) or cause
    return f"line {number}, `{line}`: not valid TOML: {cause}"


def _advice(line: str, shape: type) -> str | None:
    """Says how the value of this line's key is written. The value is never guessed: 0468 is no PIN of 468."""
    key, _, value = (part.strip() for part in line.partition("#")[0].partition("="))
    kind = get_type_hints(shape).get(key.lower())
    if kind is bool:
        return f"{key} takes true or false, in small letters"
    if kind in (int, float):
        return f"{key} takes a plain number, such as {'5' if kind is int else '5 or 7.5'}"
    if get_origin(kind) in (Union, UnionType) and get_origin(get_args(kind)[0]) is tuple:
        kind = get_args(kind)[0]  # a list that may be left out
    if get_origin(kind) in (list, tuple):
        return f'{key} takes a list of texts in quotes, such as ["a", "b"]' if str in get_args(kind) else None
    if str in (kind, *get_args(kind)) and value and '"' not in value:
        return f'write {key} = "{value.strip(_QUOTATION_MARKS)}", in straight quotes'
    return None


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


def _with_its_key(message: str) -> str:
    """Puts the key before msgspec's message, counted from 1 as people do: `$.planted[0].row` is "planted 1, row"."""
    cause, _, place = message.partition(" - at `$.")
    place = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", place.rstrip("`")).replace(".", ", ")
    return f"{place}: {cause}" if place else cause
