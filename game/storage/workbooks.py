"""Reads a workbook, with what the library does not tell: which rows are hidden, and how much memory it would need."""

import io
import re
import struct
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from .sheets import BadList, Merged, Sheet, plain, sheet_of

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_UNPACKED = 16 * 1024 * 1024
_MOST_CELLS = 2_000_000  # in all sheets, with the hidden ones
_DAMAGE = BadZipFile, ParseError, zlib.error, EOFError, RuntimeError, LookupError, ValueError, OverflowError
_XLS_SHEET = re.compile(rb"\x09\x08\x10\x00\x00\x06[\x10\x40]\x00")
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)
_XLS_ROW = re.compile(rb"\x08\x02\x10\x00(..).{10}(.)", re.DOTALL)
_XLS_FORMAT = re.compile(rb"(\xe0\x00\x14\x00..)..", re.DOTALL)
_XLS_HIDDEN = 0x20


@dataclass
class Outline:
    """The shape of one sheet. Rows and columns count from 0."""

    hidden: list[range] = field(default_factory=list)  # of rows
    merged: dict[tuple[int, int], int] = field(default_factory=dict)  # an .ods's: the last row, by the first cell
    rows: int = 0
    columns: int = 0
    letters: int = 0  # with every repeat written out


def workbook_sheets(path: Path, content: bytes) -> list[Sheet]:

    outlines = _checked_outlines(content)
    try:
        try:
            with CalamineWorkbook.from_path(path) as book:  # only with a path does it tell of a password
                return _visible_sheets(book, outlines)
        except PasswordError:
            raise
        except (CalamineError, OverflowError):  # the name has the wrong ending, or a long number is shown as a time
            return _visible_sheets(CalamineWorkbook.from_filelike(io.BytesIO(_without_formats(content))), outlines)
    except PasswordError as error:
        raise BadList("password") from error
    except (CalamineError, OverflowError, OSError) as error:
        raise BadList("not_utf8") from error
    except BaseException as error:
        if type(error).__name__ == "PanicException":  # the library's answer to some damage, and it cannot be imported
            raise BadList("not_utf8") from error
        raise


def _checked_outlines(content: bytes) -> list[Outline]:
    """The library makes room for every cell up to a sheet's last, and for every repeat of a text."""

    try:
        outlines = _outlines_of(content) if _unpacked_size(content) <= MOST_UNPACKED else None
    except _DAMAGE as error:
        raise BadList("not_utf8") from error
    if outlines and sum(one.rows * one.columns for one in outlines) > _MOST_CELLS:
        raise BadList("too_large_sheet")
    if outlines is None or sum(one.letters for one in outlines) > MOST_UNPACKED:
        raise BadList("too_large")
    return outlines


def _visible_sheets(book: CalamineWorkbook, outlines: list[Outline]) -> list[Sheet]:

    sheets = []
    for number, about in enumerate(book.sheets_metadata):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            cells = book.get_sheet_by_index(number)
            name, rows, *_ = sheet_of(plain(about.name), cells.to_python(skip_empty_area=False))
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


def _unpacked_size(content: bytes) -> int:
    if not content.startswith(ZIP):
        return len(content)
    with ZipFile(io.BytesIO(content)) as archive:
        return sum(part.file_size for part in archive.infolist())


def _outlines_of(content: bytes) -> list[Outline]:
    """Return one for each sheet, in order, or none if the workbook is locked. Raise one of `_DAMAGE`."""
    if content.startswith(XLS):
        return [_xls_outline(sheet) for sheet in _XLS_SHEET.split(content)[1:]]
    parts = {name.lower().replace("\\", "/"): xml for name, xml in _parts(content).items()}
    if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
        return []
    if "content.xml" in parts:
        return [_outline(sheet, []) for sheet in fromstring(parts["content.xml"]).iterfind(".//{*}table")]
    files = {PurePosixPath(name).name: xml for name, xml in parts.items()}
    targets = {link.get("Id"): link.attrib["Target"].lower() for link in fromstring(files["workbook.xml.rels"])}
    shared = [_letters(text) for text in fromstring(files.get("sharedstrings.xml", b"<none/>"))]
    names = (targets[_attributes(one)["id"]] for one in fromstring(files["workbook.xml"]).iterfind(".//{*}sheet"))
    sheets = ["xl/" + name.lstrip("/").removeprefix("xl/") for name in names]
    outlines = {name: _outline(fromstring(parts[name]), shared) for name in set(sheets)}
    return [outlines[name] for name in sheets]


def _without_formats(content: bytes) -> bytes:
    """Return the same .xls or .xlsx, with its dates and times as the numbers that they are stored as."""
    if content.startswith(XLS):
        return _XLS_FORMAT.sub(lambda found: found[1] + b"\0\0", content)
    with ZipFile(copy := io.BytesIO(), "w") as archive:
        for name, xml in _parts(content).items():
            if not name.lower().endswith("styles.xml"):
                archive.writestr(name, xml)
    return copy.getvalue()


def _parts(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        return {part.filename: archive.open(part).read(MOST_UNPACKED) for part in archive.infolist()}


def _xls_outline(sheet: bytes) -> Outline:
    hidden = (int.from_bytes(row, "little") for row, flags in _XLS_ROW.findall(sheet) if flags[0] & _XLS_HIDDEN)
    outline = Outline([range(row, row + 1) for row in hidden])
    if found := _XLS_DIMENSIONS.search(sheet):
        _, outline.rows, _, outline.columns = struct.unpack("<IIHH", found[1])
    return outline


def _outline(sheet: Element, shared: list[int]) -> Outline:
    """`shared` has the length of each text that an .xlsx's cells refer to by number."""
    outline = Outline()
    for line, about_row, rows in _numbered(one for one in sheet.iter() if _name(one.tag) in ("row", "table-row")):
        if about_row.get("hidden") in ("1", "true") or about_row.get("visibility") in ("filter", "collapse"):
            outline.hidden.append(rows)
        for cell, about, columns in _numbered(iter(line)):
            letters = shared[int(cell.findtext("{*}v") or 0)] if about.get("t") == "s" else _letters(cell)
            if letters or "value-type" in about or "formula" in about:
                outline.rows = max(outline.rows, rows.stop, int(re.sub(r"\D", "", about.get("r", "")) or 0))
                outline.columns = max(outline.columns, columns.stop)
                outline.letters += len(rows) * len(columns) * (letters + max(map(len, about.values()), default=0))
            if span := about.get("number-rows-spanned"):
                outline.merged[rows.start, columns.start] = rows.start + int(span) - 1
    return outline


def _numbered(elements: Iterator[Element]) -> Iterator[tuple[Element, dict[str, str], range]]:
    """An .xlsx numbers a row or a cell, as in r="7" or r="AB7". An .ods says how often it repeats."""
    end = 0
    for element in elements:
        about = _attributes(element)
        place = about.get("r", "").upper()
        if letters := place.rstrip("0123456789"):
            end = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1][:9])) - 1
        elif place:
            end = int(place) - 1
        repeats = max(1, int(about.get("number-rows-repeated") or about.get("number-columns-repeated") or 1))
        yield element, about, range(end, end := end + repeats)


def _letters(element: Element) -> int:
    """An .ods gives a run of spaces by its length."""
    spaces = sum(abs(int(_attributes(run).get("c", 1))) for run in element.iter() if run.tag.endswith("}s"))
    return spaces + sum(map(len, element.itertext()))


def _attributes(element: Element) -> dict[str, str]:
    return {_name(key): value for key, value in element.attrib.items()}


def _name(qualified: str) -> str:
    return qualified.rpartition("}")[2]
