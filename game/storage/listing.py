"""A sheet with its likely name columns marked, and its titles and totals left out. The teacher can change both."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from unicodedata import normalize

from .people import LONGEST_FULL_NAME
from .sheets import MOST_BYTES, BadList, Merged, Sheet, text_file_sheet

_HEADER_WITHIN = 20  # rows
_NUMBERING = re.compile(r"^(?:[#(]?\d+(?:[.):,]+|(?= )|$)|[•·◦▪]|[-–—*](?= |$))[ ,]*(?:[-–—] )?")
_FIGURE = re.compile(r"[\d\s.,:/()#%–-]*")

# These are matched against text in small letters, with no accents or punctuation.
_PUPIL = r"(?:a |az )?(?:tanulo|diak|gyermek|gyerek|pupil|student|child|learner)(?: ?s|k|ek|ok|ren)?"
_WHOSE = rf"(?:{_PUPIL} )?(?:viselt (?:neve? )?|legal |preferred )?"
_WHOLE_NAME = re.compile(rf"{_WHOSE}(?:teljes |full )?(?:nev|nevek?|nevei|nevsor|names?)|{_PUPIL}")
_NAME_PART = re.compile(
    rf"{_WHOSE}(?:(?P<family>(?:vezetek|csaladi?) ?nev(?:e|ek|ei)?|(?:last|family|sur) ?names?)"
    r"|(?P<given>(?:kereszt|uto) ?nev(?:e|ek|ei)?|(?:first|given|fore) ?names?)|(?P<middle>middle ?names?))"
    r"(?P<number> \d)?(?: s| ek| i)?"
)
_ROLE = re.compile(rf"(?P<pupil>{_PUPIL})|mother|father|parent|guardian|teacher|tanar|tanito|szulo|gondviselo")
_OTHER_HEADING = re.compile(
    r"sorszam|szul\w* (?:ido|datum|hely|nev)\w*|(?:anyja|apja|szulo|gondviselo)(?: \w+)? neve|"
    r"(?:oktatasi|om) azonosito|date of birth|dob|(?:mother|father|parent|guardian)(?: ?s)?(?: name)?|e ?mail"
)
_TITLE = re.compile(r"\b(?:osztaly\w*|\w*nevsor\w*|tanev\w*|\w*iskola|csoport|class|school|list|grade|year|20\d\d)\b")
_TOTAL = re.compile(
    r"(?:\d+ )?(?:(?:mind)?osszes(?:en)?|\w*letszam|osztalyfonok|keszult|(?:grand |sub)?total|teacher|"
    r"exported|generated|printed|megjegyzes)\b|\d+ (?:fo|tanulo|pupils|students|rows)$"
)
_REMARK = re.compile(r"(?i:forr[aá]s|kelt|count|source|notes?)\b\s*(.?)")  # or the start of a name
_NO_NAME = re.compile(r"sep=|```|# |.*:$")  # what programs put above a list, and a title


def _folded(text: str) -> str:
    return " ".join(
        re.findall(r"\w+", re.sub("[\u0300-\u036f]", "", normalize("NFD", text.casefold())).replace("_", " "))
    )


def _is_heading(cell: str) -> bool:
    return len(cell) < 60 and any(kind.fullmatch(_folded(cell)) for kind in (_WHOLE_NAME, _NAME_PART, _OTHER_HEADING))


def _role(cell: str) -> re.Match[str] | None:
    return _ROLE.fullmatch(_folded(cell)) if len(cell) < 20 else None


def _most(truths: Iterable[object]) -> bool:
    return sum(1 if truth else -1 for truth in truths) > 0


class Listing:
    """Rows and columns count from 0."""

    def __init__(self, sheet: Sheet) -> None:
        self.name, self.rows = sheet.name, [list(row) for row in sheet.rows]
        self.letters_guessed = sheet.letters_guessed
        headed = filter(self._has_heading, range(len(self.rows))[:_HEADER_WITHIN])
        # A title such as "Pupils" may stand above the real header, which has more cells.
        self.header = max(headed, key=lambda number: sum(map(bool, self.rows[number])), default=None)
        self._numbered = {n for n, row in enumerate(self.rows) if row and _NUMBERING.match(next(filter(None, row)))}
        if self.header is None:
            self._take_off_numbers()
        self.dropped = self._not_pupils().union(sheet.hidden)
        self.dropped |= self._in_other_roles()
        self.columns = self._likely_columns()  # in the order in which they make up a name

    def cell(self, row: int, column: int) -> str:
        return self.rows[row][column] if column < len(self.rows[row]) else ""

    def name_in(self, row: int) -> str:
        cells = list(filter(None, (self.cell(row, column) for column in self.columns)))
        if all(isinstance(cell, Merged) for cell in cells):  # such as the row for a pupil's second parent
            return ""
        name = _NUMBERING.sub("", " ".join(cells))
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

    def _has_heading(self, number: int) -> bool:
        """A word such as "Student" may also say what somebody is, or be their surname."""
        row = self.rows[number]
        headings = [column for column, cell in enumerate(row) if _is_heading(cell)]
        if not headings or not row[1:] or not all(_role(row[column]) for column in headings):
            return bool(headings)
        others = [other for other, cells in enumerate(self.rows) if cells[1:] and cells != row]
        is_first = others and sum(map(bool, self.rows[others[0]] if others[0] < number else ())) < sum(map(bool, row))
        return bool(is_first) and not all(any(_role(self.cell(n, column)) for n in others) for column in headings)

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
            if not row or again or _NO_NAME.match(row[0] or text) or self._is_footer(number, text[:100]):
                dropped.add(number)
        body = [number for number in range(len(self.rows)) if number not in dropped]
        while self.header is None and body[1:] and self._is_title(body[0], body[1:]):
            dropped.add(body.pop(0))
        # What has no number, after a gap below a numbered list, is a signature or a remark.
        last = max(self._numbered.intersection(body), default=0)
        if len(self._numbered) > len(body) / 2 and last + 1 not in body:
            dropped.update(number for number in body if number > last)
        return dropped

    def _is_footer(self, row: int, text: str) -> bool:
        if remark := _REMARK.match(text):  # "Forrás: KRÉTA" is one, and "Forrás Péter" is a pupil
            gaps = [number for number in range(max(0, row - 3), len(self.rows)) if not self.rows[number]]
            stands_apart = row == len(self.rows) - 1 and gaps == [row - 1]
            return stands_apart or not (remark[1].isupper() or remark[1] in (",", "-"))
        return bool(_TOTAL.match(_folded(text)))

    def _in_other_roles(self) -> set[int]:
        """Where a column says who is a pupil, return the rows of teachers and parents, and the titles above them."""
        for column in filter(self._has_roles, self.word_columns):
            roles = {row: role for row in range(len(self.rows)) if (role := _role(self.cell(row, column)))}
            if any(role["pupil"] for role in roles.values()):
                return {row for row, role in roles.items() if not role["pupil"]}.union(range(min(roles)))
        return set()

    def _has_roles(self, column: int) -> bool:
        return _most(map(_role, self._values(column)))

    def _is_title(self, row: int, others: list[int]) -> bool:
        numbered = row not in self._numbered and len(others) > 1 and self._numbered.issuperset(others)
        narrow = len(self.rows[row]) == 1 and all(len(self.rows[other]) > 2 for other in others)
        first = self.rows[row][0]
        return numbered or narrow or bool(_TITLE.search(_folded(first)) and not _FIGURE.fullmatch(first))

    def _values(self, column: int) -> list[str]:
        return [self.cell(row, column) for row in range(len(self.rows)) if row not in self.dropped]

    @property
    def word_columns(self) -> list[int]:
        """Return the columns that hold mostly words, and not numbers, dates or nothing."""
        columns = range(max(map(len, self.rows), default=1))
        return [column for column in columns if _most(not _FIGURE.fullmatch(cell) for cell in self._values(column))]

    def _likely_columns(self) -> list[int]:
        words = [column for column in self.word_columns if not self._has_roles(column)]
        if self.header is None:
            is_pair = len(words) == 2 and self._are_single(words[0]) and self._are_names(words[1])
            return words if len(words) == 1 or is_pair else []
        headings = [_folded(cell) for cell in self.rows[self.header]]
        parts = self._parts(headings)
        wholes = [column for column, heading in enumerate(headings) if _WHOLE_NAME.fullmatch(heading)]
        if not wholes:
            return list(parts.values())
        # "Student" may be a number, and "Preferred name" is often empty or only a given name.
        whole = min(wholes, key=lambda column: (column not in words, self._gaps(column), self._are_single(column)))
        if "family" in parts:
            pairs = zip(self._values(parts["family"]), self._values(whole), strict=True)
            if _most(part.casefold() in name.casefold() for part, name in pairs) and not self._gaps(whole):
                return [whole]
            # "Name" beside "Surname" is only the given name.
            return list(parts.values()) if "given" in parts else self._completed(whole, parts)
        if not self._are_single(whole):
            return [whole]
        is_surname = not parts and _role(headings[whole]) and whole in words[1:]  # as in "Tom, Child"
        return [] if is_surname else self._completed(whole, parts)

    def _completed(self, whole: int, parts: dict[str, int]) -> list[int]:
        """Return the column, with the parts that it does not have in it."""
        names = self._values(whole)
        lacking = (n for n in parts.values() if not _most(map(str.__contains__, names, self._values(n))))
        return sorted([whole, *lacking])

    def _parts(self, headings: list[str]) -> dict[str, int]:
        """Return one column for each part of a name. The preferred form is taken if it has no more gaps."""
        forms: dict[str, list[int]] = {}
        for column, heading in enumerate(headings):
            if found := _NAME_PART.fullmatch(heading):
                part = next(part for part in ("family", "given", "middle") if found[part])
                forms.setdefault(part + (found["number"] or "").removesuffix(" 1"), []).append(column)
        return {
            part: min(columns, key=lambda n: (self._gaps(n), not re.search("preferred|viselt", headings[n])))
            for part, columns in forms.items()
        }

    def _gaps(self, column: int) -> int:
        return self._values(column).count("")

    def _are_single(self, column: int) -> bool:
        return all(" " not in _NUMBERING.sub("", cell) for cell in self._values(column))

    def _are_names(self, column: int) -> bool:
        """A word that all share is rather the name of their class."""
        cells = self._values(column)
        varies = len(cells) < 3 or len(set(cells)) > 1
        return varies and all(cell[:1].isupper() and cell[1:] and not re.search(r"[\d@]", cell) for cell in cells)


def read_sheets(path: Path) -> list[Sheet]:
    """The content decides what kind of file it is, since a school's register may save text as .xls."""
    from .workbooks import XLS, ZIP, workbook_sheets  # its libraries load only when a list is read

    try:
        if not path.is_file():  # a pipe would never end
            raise BadList("unreadable")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadList("unreadable") from error
    if len(content) > MOST_BYTES:
        raise BadList("too_large")
    return workbook_sheets(path, content) if content.startswith((ZIP, XLS)) else [text_file_sheet(content)]


def listings_of(sheets: Sequence[Sheet]) -> list[Listing]:
    """Empty sheets are left out. Those with a likely column come first."""
    listings = [Listing(sheet) for sheet in sheets if sheet.rows]
    if not listings:
        raise BadList("empty")
    return sorted(listings, key=lambda listing: (listing.header is None, not listing.columns))
