"""A sheet with its likely name columns marked, and its titles and totals left out. The teacher can change both."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from ._sheets import BadList, Sheet
from .people import LONGEST_FULL_NAME

_HEADER_WITHIN = 20  # rows
_NUMBERING = re.compile(r"^(?:[#(]?\d+(?:[.):,]+|(?= )|$)|[•·◦▪]|[-–—*](?= |$))[ ,]*(?:[-–—] )?")
_FIGURE = re.compile(r"[\d\s.,:/()#%–-]*")

# These are matched against text in small letters, with no accents or punctuation.
_PUPIL = r"(?:a |az )?(?:tanulo|diak|gyermek|gyerek|pupil|student|child|learner)(?: ?s|k|ek|ok|ren)?"
_WHOSE = rf"(?:{_PUPIL} )?(?:viselt (?:neve? )?|legal |preferred )?"
_WHOLE_NAME = re.compile(rf"{_WHOSE}(?:teljes |full )?(?:nev|nevek?|nevei|nevsor|names?)|{_PUPIL}")
_NAME_PART = re.compile(
    rf"{_WHOSE}(?:(?:vezetek|csaladi?|kereszt|uto) ?nev(?:e|ek|ei)?"
    r"|(?:first|last|given|family|middle|sur|fore) ?names?)"
    r"(?: \d| s| ek| i)?"
)
_OTHER_HEADING = re.compile(
    r"sorszam|szul\w* (?:ido|datum|hely|nev)\w*|(?:anyja|apja|szulo|gondviselo)(?: \w+)? neve|"
    r"(?:oktatasi|om) azonosito|date of birth|dob|(?:mother|father|parent|guardian)(?: ?s)?(?: name)?|e ?mail"
)
_TITLE = re.compile(r"\b(?:osztaly\w*|\w*nevsor\w*|tanev\w*|\w*iskola|csoport|class|school|list|grade|year|20\d\d)\b")
_TOTAL = re.compile(
    r"(?:\d+ )?(?:(?:mind)?osszes(?:en)?|\w*letszam|osztalyfonok|kelt|keszult|(?:grand |sub)?total|count|teacher|"
    r"exported|generated|printed|source|forras|megjegyzes|notes?)\b|\d+ (?:fo|tanulo|pupils|students|rows)$"
)
_NO_NAME = re.compile(r"sep=|```|# |.*:$")  # what programs put above a list, and a title


def _folded(text: str) -> str:
    return " ".join(
        re.findall(r"\w+", re.sub("[\u0300-\u036f]", "", normalize("NFD", text.casefold())).replace("_", " "))
    )


def _is_heading(cell: str) -> bool:
    return len(cell) < 60 and any(kind.fullmatch(_folded(cell)) for kind in (_WHOLE_NAME, _NAME_PART, _OTHER_HEADING))


class Listing:
    """Rows and columns count from 0."""

    def __init__(self, sheet: Sheet) -> None:
        self.name, self.rows = sheet.name, [list(row) for row in sheet.rows]
        headed = [number for number, row in enumerate(self.rows[:_HEADER_WITHIN]) if any(map(_is_heading, row))]
        # A title such as "Pupils" may stand above the real header, which has more cells.
        self.header = max(headed, key=lambda number: sum(map(bool, self.rows[number])), default=None)
        self._numbered = {n for n, row in enumerate(self.rows) if row and _NUMBERING.match(next(filter(None, row)))}
        if self.header is None:
            self._take_off_numbers()
        self.dropped = self._not_pupils()
        self.columns = self._likely_columns()  # in the order in which they make up a name

    def cell(self, row: int, column: int) -> str:
        return self.rows[row][column] if column < len(self.rows[row]) else ""

    def name_in(self, row: int) -> str:
        name = _NUMBERING.sub("", " ".join(filter(None, (self.cell(row, column) for column in self.columns))))
        return "" if _FIGURE.fullmatch(name) else name.strip(",; ")

    @property
    def pupils(self) -> list[int]:
        return [row for row in range(len(self.rows)) if row not in self.dropped and self.name_in(row)]

    def names(self) -> list[str]:
        if long := [row for row in self.pupils if len(self.name_in(row)) > LONGEST_FULL_NAME]:
            raise BadList("long_name", long[0] + 1)
        if not self.pupils:
            raise BadList("empty" if self.columns or not self.word_columns else "no_column")
        return list(map(self.name_in, self.pupils))

    def add_name(self, name: str) -> None:
        self.columns = self.columns or [0]
        self.rows.append([""] * self.columns[0] + [name])

    def _take_off_numbers(self) -> None:
        """With no header, a row's number may or may not have a cell of its own."""
        for row in self.rows:
            if row[1:] and row[0] and not _NUMBERING.sub("", row[0]):
                del row[0]

    def _not_pupils(self) -> set[int]:
        first = 0 if self.header is None else self.header + 1
        dropped = set(range(first))
        for number, row in enumerate(self.rows[first:], first):
            text = " ".join(filter(None, row))
            again = self.header is not None and row == self.rows[self.header]
            if not row or again or _NO_NAME.match(row[0] or text) or _TOTAL.match(_folded(text[:100])):
                dropped.add(number)
        body = [number for number in range(len(self.rows)) if number not in dropped]
        while self.header is None and body[1:] and self._is_title(body[0], body[1:]):
            dropped.add(body.pop(0))
        # What has no number, after a gap below a numbered list, is a signature or a remark.
        last = max(self._numbered.intersection(body), default=0)
        if len(self._numbered) > len(body) / 2 and last + 1 not in body:
            dropped.update(number for number in body if number > last)
        return dropped

    def _is_title(self, row: int, others: list[int]) -> bool:
        numbered = row not in self._numbered and len(others) > 1 and self._numbered.issuperset(others)
        narrow = len(self.rows[row]) == 1 and all(len(self.rows[other]) > 2 for other in others)
        first = self.rows[row][0]
        return numbered or narrow or bool(_TITLE.search(_folded(first)) and not _FIGURE.fullmatch(first))

    def _values(self, column: int) -> list[str]:
        return [self.cell(row, column) for row in range(len(self.rows)) if row not in self.dropped]

    @property
    def word_columns(self) -> list[int]:
        """These columns hold mostly words, and not numbers, dates or nothing."""
        values = {column: self._values(column) for column in range(max(map(len, self.rows), default=1))}
        return [n for n, cells in values.items() if 2 * sum(not _FIGURE.fullmatch(one) for one in cells) > len(cells)]

    def _likely_columns(self) -> list[int]:
        if self.header is None:
            words = self.word_columns
            single = all(" " not in _NUMBERING.sub("", cell) for cell in self._values(words[0])) if words else False
            return words if len(words) == 1 or (len(words) == 2 and single and self._are_names(words[1])) else []
        headings = [_folded(cell) for cell in self.rows[self.header]]
        firsts = [column for column, heading in enumerate(headings) if headings.index(heading) == column]
        parts = [column for column in firsts if _NAME_PART.fullmatch(headings[column])]
        wholes = [column for column in firsts if _WHOLE_NAME.fullmatch(headings[column])]
        wholes = sorted(wholes, key=lambda column: column not in self.word_columns)[:1]  # "Student" may be a number
        if wholes and len(parts) == 1:  # "Name" beside "Surname" is only the given name
            pairs = zip(self._values(parts[0]), self._values(wholes[0]), strict=True)
            return wholes if all(part in whole for part, whole in pairs) else sorted(wholes + parts)
        return wholes or parts

    def _are_names(self, column: int) -> bool:
        return all(cell[:1].isupper() and cell[1:] and not re.search(r"[\d@]", cell) for cell in self._values(column))


def listings_of(sheets: Sequence[Sheet]) -> list[Listing]:
    """Empty sheets are left out. Those with a likely column come first."""
    listings = [Listing(sheet) for sheet in sheets if sheet.rows]
    if not listings:
        raise BadList("empty")
    return sorted(listings, key=lambda listing: (listing.header is None, not listing.columns))
