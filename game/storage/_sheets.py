"""Reads a workbook or a text as rows of cells. The libraries load only when a list is read."""

import csv
import io
import re
import struct
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

MOST_BYTES, MOST_ROWS, MOST_COLUMNS = 2 * 1024 * 1024, 2000, 100
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)


class BadList(ValueError):
    """`kind` names its text, which may give the `line`."""

    def __init__(self, kind: str, line: int = 0) -> None:
        super().__init__(f"{kind} (line {line})" if line else kind)
        self.kind, self.line = kind, line


class Sheet(NamedTuple):
    name: str
    rows: list[list[str]]


def read_sheets(path: Path) -> list[Sheet]:
    """The content decides what kind of file it is, since a school's register may save text as .xls."""
    try:
        if not path.is_file():  # a pipe would never end
            raise BadList("unreadable")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadList("unreadable") from error
    if len(content) > MOST_BYTES:
        raise BadList("too_large")
    return _workbook(content) if content.startswith((_ZIP, _XLS)) else [text_sheet(_decoded(content))]


def _decoded(content: bytes) -> str:
    import chardet

    encoding = chardet.detect(content, include_encodings=["utf-8", "utf-8-sig", "utf-16", "cp1250"])["encoding"]
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise BadList("not_utf8") from error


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
    """It is the sign that most lines have. A lone comma before a space is a name's own, as in "Smith, John"."""
    signs = {"\t": r"\t", ";": ";", ",": r",(?! )|,.*,|^\W*(?i:n[aé]\w+|\w+ ?n(?:ame|év)|surname), "}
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
            _check_size(number, len(cells))
            kept += [[] for _ in range(number - 1 - len(kept))] + [cells]
    return Sheet(name, kept)


def _plain(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, date | time | timedelta):
        return str(value)
    text = normalize("NFC", str(value)[:1000])
    return " ".join("".join(letter for letter in text if letter.isprintable() or letter.isspace()).split())


def _check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS:
        raise BadList("too_large_sheet")


def _workbook(content: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    # The library makes room for every cell up to a sheet's last, so one far cell in a tiny file could use all memory.
    for rows, columns in _zipped_extents(content) if content.startswith(_ZIP) else _xls_extents(content):
        _check_size(rows, columns)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
        return [_sheet(_plain(name), book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in names]
    except PasswordError as error:
        raise BadList("password") from error
    except CalamineError as error:
        raise BadList("not_utf8") from error
    except BaseException as error:
        if type(error).__name__ == "PanicException":  # the library's answer to some damage, and it cannot be imported
            raise BadList("not_utf8") from error
        raise


def _xls_extents(content: bytes) -> Iterator[tuple[int, int]]:
    """A sheet's stated size includes empty cells that have a format, so only a large area counts here."""
    for found in _XLS_DIMENSIONS.finditer(content):
        _, rows, _, columns = struct.unpack("<IIHH", found[1])
        if rows * columns > 5 * MOST_ROWS * MOST_COLUMNS:
            yield rows, columns


def _zipped_extents(content: bytes) -> Iterator[tuple[int, int]]:
    """It yields the row and the column of each cell that holds something, in an .xlsx or an .ods."""
    import zlib
    from xml.etree import ElementTree
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
                raise BadList("too_large")
            parts = {part.filename: archive.open(part).read(MOST_BYTES) for part in archive.infolist()}
        if "xl/workbook.bin" in parts:
            raise BadList("not_utf8")
        for xml in (xml for xml in parts.values() if b"sheetData" in xml or b"table-row" in xml):
            root = ElementTree.fromstring(xml)
            for sheet in *root.iterfind(".//{*}sheetData"), *root.iterfind(".//{*}table"):
                row = 0
                for line in (one for one in sheet.iter() if one.tag.rpartition("}")[2] in ("row", "table-row")):
                    row, column = _reached(row, line.attrib), 0
                    for cell in line:
                        column = _reached(column, cell.attrib)
                        if "".join(cell.itertext()) or any(key.endswith("value-type") for key in cell.attrib):
                            yield max(row, int(re.sub(r"\D", "", cell.get("r", "")) or 0)), column
    except BadList:
        raise
    except (BadZipFile, ElementTree.ParseError, zlib.error, EOFError, RuntimeError, LookupError, ValueError) as error:
        raise BadList("not_utf8") from error


def _reached(before: int, attributes: dict[str, str]) -> int:
    """An .xlsx numbers a row or a cell, as in r="7" or r="AB7". An .ods says how often it repeats."""
    place = attributes.get("r", "").upper()
    if letters := place.rstrip("0123456789"):
        return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1][:9]))
    repeats = (value for key, value in attributes.items() if key.endswith("-repeated"))
    return int(place) if place else before + max(1, int(next(repeats, 1)))
