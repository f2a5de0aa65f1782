"""What the workbook library does not tell: which rows are hidden, and how much memory it would need."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_UNPACKED = 16 * 1024 * 1024
DAMAGE = BadZipFile, ParseError, zlib.error, EOFError, RuntimeError, LookupError, ValueError, OverflowError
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


def unpacked_size(content: bytes) -> int:
    if not content.startswith(ZIP):
        return len(content)
    with ZipFile(io.BytesIO(content)) as archive:
        return sum(part.file_size for part in archive.infolist())


def outlines_of(content: bytes) -> list[Outline]:
    """Return one for each sheet, in order, or none if the workbook is locked. Raise one of `DAMAGE`."""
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


def without_formats(content: bytes) -> bytes:
    """Return the same .xls or .xlsx, with its dates and times as the numbers that they are stored as."""
    if content.startswith(XLS):
        return _XLS_FORMAT.sub(lambda found: found[1] + b"\0\0", content)
    with ZipFile(plain := io.BytesIO(), "w") as archive:
        for name, xml in _parts(content).items():
            if not name.lower().endswith("styles.xml"):
                archive.writestr(name, xml)
    return plain.getvalue()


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
