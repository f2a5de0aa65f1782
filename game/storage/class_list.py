"""A list of names, one to a line, as it comes from a word processor, a spreadsheet or an e-mail."""

import re
from pathlib import Path
from unicodedata import normalize

from .people import LONGEST_FULL_NAME
from .toml_file import MOST_BYTES, BadFile, read_text

_NUMBERING = re.compile(r"^(?:[#(]?\d+(?:[.):,]+|(?= )|$)|[•·◦▪]|[-–—*](?= |$))[ ,]*(?:[-–—] )?")
_HEADINGS = re.compile(r"(?:(?:sorszám|ssz|no|#)[., ]*)?(?:names?|pupils?|students?|név|nevek|tanulók?(?: neve)?):?")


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
    names: list[str] = []
    for number, line in enumerate(normalize("NFC", text).splitlines(), 1):
        name = _name_in(line)
        if len(name) > LONGEST_FULL_NAME:
            raise BadList("long_name", number)
        if name and (names or not _HEADINGS.fullmatch(name.casefold())):
            names.append(name)
    if not names:
        raise BadList("empty")
    return names


def _name_in(line: str) -> str:
    """A spreadsheet's cells are taken together, as a family name and a given one may have a column each."""
    plain = "".join(letter for letter in line.replace(";", " ") if letter.isprintable() or letter.isspace())
    name = _NUMBERING.sub("", " ".join(plain.split())).strip(", ")
    return name[1:-1].replace('""', '"').strip() if re.fullmatch(r'"(?:[^"]|"")*"', name) else name
