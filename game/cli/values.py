"""Reads and checks the values that flags take."""

import glob
import os.path
import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..language.errors import ENGLISH, cause_of
from ..match import Level

WINDOW_SIDES = range(320, 7681), range(180, 4321)


class BadUsage(Exception):
    """A flag or an argument cannot be used."""


def bad_flag(flag: str, key: str, /, **values: object) -> BadUsage:
    return BadUsage(ENGLISH("cause.argument", flag=flag, cause=ENGLISH(f"bad_flag.{key}", **values)))


@contextmanager
def writing_to(out: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise bad_flag("--out", "unwritable", file=out, cause=cause_of(error)) from error


def word(text: str) -> str:
    return text.strip().lower()


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,18}", text.strip()) or not least <= int(text) <= most:
            raise ArgumentTypeError(ENGLISH("cause.not_whole", value=repr(text), least=str(least), most=most))
        return int(text)

    return read


def seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text.strip()) or not float(text):
        raise ArgumentTypeError(ENGLISH("cause.not_seconds", value=repr(text)))
    return float(text)


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5}) *[x×] *([0-9]{1,5})", word(text))
    if not found or int(found[1]) not in WINDOW_SIDES[0] or int(found[2]) not in WINDOW_SIDES[1]:
        raise ArgumentTypeError(ENGLISH("cause.not_size", value=repr(text)))
    return int(found[1]), int(found[2])


def host_and_port(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([0-9a-f:]+)\]|([0-9a-z.-]*)):([0-9]{1,5})", word(text))
    if not found or int(found[3]) > 65535:
        raise ArgumentTypeError(ENGLISH("cause.not_address", value=repr(text)))
    return found[1] or found[2], int(found[3])


def levels(text: str) -> list[Level]:
    names = word(text).replace(",", " ").split()
    for name in names:
        if name not in tuple(Level):
            raise ArgumentTypeError(ENGLISH("cause.not_bot", value=repr(name), known=", ".join(Level)))
    return [Level(name) for name in names]


def option(text: str) -> tuple[str, str]:
    name, has_value, value = word(text).partition("=")
    return name.strip(), value.strip() if has_value else "on"


def files(text: str) -> list[Path]:
    """The files are sorted by name. A name that exists is no pattern, and square brackets are only letters."""
    if os.path.lexists(text) or not {"*", "?"} & set(text):
        return [Path(text)]
    # Path.glob takes no absolute pattern, and lets * match the ._ files that a Mac leaves on a stick.
    if found := sorted(glob.glob(text.replace("[", "[[]"))):  # noqa: PTH207
        return [*map(Path, found)]
    raise BadUsage(ENGLISH("bad_flag.no_match", pattern=text))


def one_file(text: str) -> Path:
    found = files(text)
    if len(found) > 1:
        raise BadUsage(ENGLISH("bad_flag.many_matches", pattern=text, count=len(found), one=found[0], other=found[1]))
    return found[0]
