"""Reads a workbook or a text as rows of cells. The libraries load only when a list is read."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date, time, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

    from .workbooks import Outline

MOST_BYTES, MOST_ROWS, MOST_COLUMNS = 2 * 1024 * 1024, 2000, 100
_MOST_CELLS = 2_000_000  # in all sheets, with the hidden ones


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


def read_sheets(path: Path) -> list[Sheet]:
    """The content decides what kind of file it is, since a school's register may save text as .xls."""
    from .workbooks import XLS, ZIP

    try:
        if not path.is_file():  # a pipe would never end
            raise BadList("unreadable")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadList("unreadable") from error
    if len(content) > MOST_BYTES:
        raise BadList("too_large")
    return _workbook(path, content) if content.startswith((ZIP, XLS)) else [_text_file(content)]


def _text_file(content: bytes) -> Sheet:
    import chardet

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
        return _sheet("", csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=True))
    except csv.Error:  # a quotation mark that is part of a name
        return _sheet("", ([cell.strip().strip('"') for cell in line.split(separator)] for line in text.split("\n")))


def _separator(lines: list[str]) -> str:
    """Return the sign that most lines have. A lone comma before a space is a name's own, as in "Smith, John"."""
    signs = {
        "\t": r"\t",
        ";": ";",
        ",": r",(?! )|,.*,|^\W*(?i:n[aé]\w+|\w+ ?n(?:ame|év)|surname), |, (?i:student|pupil|tanuló|diák)$",
    }
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    return max(signs, key=lambda sign: sum(bool(re.search(signs[sign], line)) for line in unquoted))


def _sheet(name: str, rows: Iterable[Iterable[object]]) -> Sheet:
    """Empty cells at the end of a row, and empty rows at the end of the sheet, do not count towards the limits."""
    kept: list[list[str]] = []
    for number, row in enumerate(rows, 1):
        cells = [_plain(value) if value != "" else "" for value in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            if number > MOST_ROWS or len(cells) > MOST_COLUMNS:
                raise BadList("too_large_sheet")
            kept += [[] for _ in range(number - 1 - len(kept))] + [cells]
    return Sheet(name, kept)


def _plain(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, date | time | timedelta):
        return str(value)
    text = normalize("NFC", str(value)[:1000])
    return " ".join("".join(letter for letter in text if letter.isprintable() or letter.isspace()).split())


def _workbook(path: Path, content: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    from .workbooks import without_formats

    outlines = _checked_outlines(content)
    try:
        try:
            with CalamineWorkbook.from_path(path) as book:  # only with a path does it tell of a password
                return _visible_sheets(book, outlines)
        except PasswordError:
            raise
        except (CalamineError, OverflowError):  # the name has the wrong ending, or a long number is shown as a time
            return _visible_sheets(CalamineWorkbook.from_filelike(io.BytesIO(without_formats(content))), outlines)
    except PasswordError as error:
        raise BadList("password") from error
    except (CalamineError, OverflowError, OSError) as error:
        raise BadList("not_utf8") from error
    except BaseException as error:
        if type(error).__name__ == "PanicException":  # the library's answer to some damage, and it cannot be imported
            raise BadList("not_utf8") from error
        raise


def _checked_outlines(content: bytes) -> list["Outline"]:
    """The library makes room for every cell up to a sheet's last, and for every repeat of a text."""
    from .workbooks import DAMAGE, MOST_UNPACKED, outlines_of, unpacked_size

    try:
        outlines = outlines_of(content) if unpacked_size(content) <= MOST_UNPACKED else None
    except DAMAGE as error:
        raise BadList("not_utf8") from error
    if outlines and sum(one.rows * one.columns for one in outlines) > _MOST_CELLS:
        raise BadList("too_large_sheet")
    if outlines is None or sum(one.letters for one in outlines) > MOST_UNPACKED:
        raise BadList("too_large")
    return outlines


def _visible_sheets(book: "CalamineWorkbook", outlines: list["Outline"]) -> list[Sheet]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = []
    for number, about in enumerate(book.sheets_metadata):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            cells = book.get_sheet_by_index(number)
            name, rows, *_ = _sheet(_plain(about.name), cells.to_python(skip_empty_area=False))
            merged, hidden = {first: last for first, (last, _) in cells.merged_cell_ranges or ()}, set[int]()
            for outline in outlines[number : number + 1]:
                merged |= outline.merged
                hidden = {row for run in outline.hidden for row in range(len(rows))[run.start : run.stop]}
            _fill_down(rows, merged)
            sheets.append(Sheet(name, rows, hidden))
    return sheets


def _fill_down(rows: list[list[str]], merged: Mapping[tuple[int, int], int]) -> None:
    for (first, column), last in merged.items():
        if first < len(rows) and (text := "".join(rows[first][column : column + 1])):
            for row in filter(None, rows[first + 1 : last + 1]):
                row += [""] * (column + 1 - len(row))
                row[column] = Merged(text)
