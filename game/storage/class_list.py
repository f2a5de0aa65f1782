"""A list of names, one to a line, as it comes from a word processor, a spreadsheet or an e-mail."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from .people import LONGEST_FULL_NAME
from .toml_file import MOST_BYTES, BadFile, read_text

_NUMBERING = re.compile(r"^(?:[#(]?\d+(?:[.):,]+|(?= )|$)|[•·◦▪]|[-–—*](?= |$))[ ,]*(?:[-–—] )?")
_NAME_COLUMN = re.compile(
    r"(?:(?:first|last|given|family|full|pupil|student|child)(?:'s)? )?(?:sur)?names?|pupils?|students?"
    r"|(?:vezeték|kereszt|család|utó|teljes )?név|nevek|tanulók?|(?:tanuló|gyermek|gyerek|diák) neve"
)
_HEADER_WITHIN = 10  # lines
_NO_NAME = re.compile(r"sep=|```|# |.*:$")  # what programs put above a list, and a title


class BadList(ValueError):
    """`kind` names its text, which may give the `line`."""

    def __init__(self, kind: str, line: int = 0) -> None:
        super().__init__(f"{kind} (line {line})" if line else kind)
        self.kind, self.line = kind, line


def read_class_list(path: Path) -> list[str]:
    try:
        return names_in(read_text(path, MOST_BYTES))
    except BadFile as error:
        cause = error.__cause__
        kind = "not_utf8" if isinstance(cause, UnicodeDecodeError) else "unreadable" if cause else "too_large"
        raise BadList(kind) from error


def names_in(text: str) -> list[str]:
    if len(text) > MOST_BYTES:
        raise BadList("too_large")
    if "\0" in text:  # UTF-16 with no mark, or no text at all
        raise BadList("not_utf8")
    lines = [(number, line) for number, line in _name_cells(normalize("NFC", text).splitlines()) if _name_in(line)]
    numbered = [bool(_NUMBERING.match(_plain(line))) for _, line in lines]
    if len(lines) > 2 and not numbered[0] and all(numbered[1:]):  # the list's title
        del lines[0]
    names = []
    for number, line in lines:
        if len(name := _name_in(line)) > LONGEST_FULL_NAME:
            raise BadList("long_name", number)
        names.append(name)
    if not names:
        raise BadList("empty")
    return names


def _name_cells(lines: list[str]) -> Iterator[tuple[int, str]]:
    """With their lines' numbers. Under a header only the name's columns count, and without one the whole line."""
    for top, line in enumerate(lines[:_HEADER_WITHIN]):
        separator = max(";\t,", key=line.count)
        header = (_plain(cell).strip('":').casefold() for cell in line.split(separator))
        if wanted := [column for column, cell in enumerate(header) if _NAME_COLUMN.fullmatch(cell)]:
            for number, row in enumerate(lines[top + 1 :], top + 2):
                cells = next(csv.reader([row], delimiter=separator)) if separator in line else [row]
                yield number, " ".join(cells[column] for column in wanted if column < len(cells))
            return
    yield from enumerate(lines, 1)


def _plain(line: str) -> str:
    return " ".join("".join(letter for letter in line if letter.isprintable() or letter.isspace()).split())


def _name_in(line: str) -> str:
    """A spreadsheet's cells are taken together, as a family name and a given one may have a column each."""
    name = _NUMBERING.sub("", _plain(line.replace(";", " "))).strip(", ")
    if _NO_NAME.match(name):
        return ""
    return name[1:-1].replace('""', '"').strip() if re.fullmatch(r'"(?:[^"]|"")*"', name) else name
