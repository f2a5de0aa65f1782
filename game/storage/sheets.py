"""A class list as rows of cells, and how a text becomes one."""

import csv
import io
import re
from collections.abc import Collection, Iterable
from datetime import date, time, timedelta
from typing import NamedTuple
from unicodedata import normalize

MOST_BYTES, MOST_ROWS, MOST_COLUMNS = 2 * 1024 * 1024, 2000, 100


class BadList(ValueError):
    """`kind` names its text, which may give the `line`."""

    def __init__(self, kind: str, line: int = 0) -> None:
        super().__init__(f"{kind} (line {line})" if line else kind)
        self.kind, self.line = kind, line


class Merged(str):
    """The text of a cell that is merged with the one above it."""


class Sheet(NamedTuple):
    name: str
    rows: list[list[str]]
    hidden: Collection[int] = ()  # rows, counted from 0
    letters_guessed: bool = False  # it is a text that is not Unicode


def text_file_sheet(content: bytes) -> Sheet:
    import chardet  # it loads only when a list is read

    encoding = chardet.detect(content)["encoding"] or "utf-8"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        raise BadList("not_utf8") from error
    return text_sheet(text)._replace(letters_guessed=not encoding.lower().startswith(("utf", "ascii")))


def text_sheet(text: str) -> Sheet:
    if len(text) > MOST_BYTES:
        raise BadList("too_large")
    if "\0" in text or re.match(r"\s*(%PDF|\{\\rtf|<[!?a-zA-Z])", text):
        raise BadList("not_utf8")
    text = re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", text.lstrip("\ufeff")).rstrip()
    named = re.match(r'"?sep=(.)', text)
    separator = named[1] if named and named[1] != '"' else _separator(text.split("\n", 50)[:50])
    try:
        return sheet_of("", csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=True))
    except csv.Error:  # a quotation mark that is part of a name
        return sheet_of("", ([cell.strip().strip('"') for cell in line.split(separator)] for line in text.split("\n")))


def _separator(lines: list[str]) -> str:
    """Return the sign that most lines have. A lone comma before a space is a name's own, as in "Smith, John"."""
    signs = {
        "\t": r"\t",
        ";": ";",
        ",": r",(?! )|,.*,|^\W*(?i:n[aé]\w+|\w+ ?n(?:ame|év)|surname), |, (?i:student|pupil|tanuló|diák)$",
    }
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    return max(signs, key=lambda sign: sum(bool(re.search(signs[sign], line)) for line in unquoted))


def sheet_of(name: str, rows: Iterable[Iterable[object]]) -> Sheet:
    """Empty cells at the end of a row, and empty rows at the end of the sheet, do not count towards the limits."""
    kept: list[list[str]] = []
    for number, row in enumerate(rows, 1):
        cells = [plain(value) if value != "" else "" for value in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            if number > MOST_ROWS or len(cells) > MOST_COLUMNS:
                raise BadList("too_large_sheet")
            kept += [[] for _ in range(number - 1 - len(kept))] + [cells]
    return Sheet(name, kept)


def plain(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, date | time | timedelta):
        return str(value)
    text = normalize("NFC", str(value)[:1000])
    return " ".join("".join(letter for letter in text if letter.isprintable() or letter.isspace()).split())
