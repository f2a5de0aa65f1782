"""Shows a class list as a table. The teacher checks its columns and rows before anybody is added."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from pathlib import Path

from pygame import FRect

from ....art.drawing import icon
from ....engine.intents import Dropped, Intent, PasteFailed, Typed
from ....engine.keyboard import pasted
from ....match.seats import ANIMALS, LONGEST_NAME, Age
from ....storage import people
from ....storage.documents import MOST_PEOPLE, Profile
from ....storage.listing import Listing, listings_of
from ....storage.sheets import BadList, Sheet, read_sheets, text_sheet
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, columns, grid, inset, placed, rows
from ....ui.widgets import Button
from ...context import Context
from ...dialogs.pages import Pages, can_be_drawn, fitted
from ...dialogs.question import Answer
from ...dialogs.text_entry import LETTERS, Entry, TypingDialog
from ...happenings import Refused
from ...host.marks import AGE_ICONS
from ...screens import Screen

_ENDINGS = ".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt"
_ROW = 38


class ClassList(TypingDialog):
    panel_size = 1248, 704
    upright_height = 1240
    takes_files = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.names: list[str] = []  # that Add would add
        self.error = ""
        self._listings = [Listing(Sheet("", []))]  # the one that is shown comes first
        self._on_screen: dict[int, str] = {}  # by the row of each of `names`; empty where it has to be asked for
        self._pages, self._column_pages = Pages(), Pages()
        self._filled_rows: list[int] = []
        self._filled_columns: list[int] = []

    @property
    def _listing(self) -> Listing:
        return self._listings[0]

    @placed
    def _rows(self) -> list[FRect]:
        """Return the places of the advice, the columns' buttons, the rows, the pages, and the tools."""
        advice, tools = (130, 124) if self.upright else (72, 54)
        return rows(inset(self.parts.body, 0, -14, 0), advice, 42, FILL, 44, tools, gap=8)

    @placed
    def _pager(self) -> list[FRect]:
        return columns(self._rows[3], FILL, 230, FILL, gap=8)

    @property
    def _across(self) -> int:
        return 2 if self.upright else 4

    def _cells(self, row: FRect) -> list[FRect]:
        """The row's mark comes first, then the sheet's cells, and then the name on screen."""
        return columns(row, 70, *[FILL] * len(self._columns), 170, gap=6)

    @property
    def _columns(self) -> Sequence[int]:
        return self._column_pages.shown(self._filled_columns, self._across)

    def heading(self) -> str:
        return self.t("corner.add")

    def handle(self, intent: Intent) -> None:
        match intent:
            case Dropped(path):
                self._open(Path(path))
            case Typed(text) if text[1:]:  # a single letter is a key, and not a paste
                self._read(lambda: [text_sheet(text)])
            case PasteFailed():
                self._refuse(self.t("typing.not_pasted"))
            case _:
                super().handle(intent)

    def _refuse(self, why: str) -> None:
        self.error = why
        self.tell(Refused(why))

    def _why(self, error: BadList) -> str:
        return self.t(f"class_list.{error.kind}", line=error.line, most=people.LONGEST_FULL_NAME)

    def _open(self, path: Path) -> None:
        self._read(partial(read_sheets, path))

    def _read(self, sheets: Callable[[], list[Sheet]]) -> None:
        try:
            self._listings = listings_of(sheets())
        except BadList as error:
            self._listings = [Listing(Sheet("", []))]
            self._review()
            self._refuse(self._why(error))
        else:
            self._begin()

    def _begin(self) -> None:
        self._review()
        first = next((place for place, one in enumerate(self._filled_columns) if one in self._listing.columns), 0)
        self._pages.number, self._column_pages.number, self.focus.id = 0, first // self._across, "add"

    def _next_sheet(self) -> None:
        self._listings = [*self._listings[1:], self._listing]
        self._begin()
        self.focus.id = "sheet"

    def _review(self) -> None:
        """Work out who would be added, after each change."""
        store, listing = self.app.store, self._listing
        self._filled_rows = [number for number, row in enumerate(listing.rows) if row]
        self._filled_columns = sorted({column for row in listing.rows for column, cell in enumerate(row) if cell})
        self.names, self.error, self._on_screen = [], "", {}
        try:
            new = people.not_yet_there(store, listing.names()) if listing.rows else None
        except BadList as error:
            self.error = self._why(error)
            return
        if new == []:
            self.error = self.t("class_list.all_there")
        elif new and not people.room_for(store, len(new)):
            room = max(0, MOST_PEOPLE - len(store.profiles.profiles))
            self.error = self.t("class_list.too_many", count=len(new), room=room, most=MOST_PEOPLE)
        elif new:
            self.names, wanted, coming = new, Counter(new), {}
            for row in reversed(listing.pupils):
                if wanted[name := listing.name_in(row)]:
                    wanted[name] -= 1
                    coming[row] = Profile(animal=ANIMALS[0], name=name)
            people.tell_apart([*map(copy, store.profiles.profiles), *reversed(coming.values())])
            self._on_screen = {row: one.seat.name * can_be_drawn(one.name) for row, one in sorted(coming.items())}

    def _switch_column(self, column: int) -> None:
        chosen = self._listing.columns
        chosen.remove(column) if column in chosen else chosen.append(column)
        self._review()

    def _switch_row(self, row: int) -> None:
        self._listing.dropped ^= {row}
        self._review()

    def _paste(self) -> None:
        intent = pasted(self.motion.now)
        if isinstance(intent, Typed):
            self._read(lambda: [text_sheet(intent.text)])
        else:
            self.handle(intent)

    def _type_name(self) -> None:
        def keep(text: str) -> None:
            if text.strip():
                self._listing.add_name(" ".join(text.split()))
                self._begin()
                self._pages.number = -1
            self.scenes.close()

        self.scenes.open(Screen.TYPING, Entry("seat.name", LETTERS, people.LONGEST_FULL_NAME, keep))

    def _ask(self, given: dict[int, str]) -> None:
        """Ask for a name to show for each one that the font cannot draw, and then for the age."""
        row = next((row for row, shown in self._on_screen.items() if not shown and row not in given), None)
        if row is None:
            ages = [Answer(age, self.t(f"age.{age}"), AGE_ICONS[age], partial(self._add, given, age)) for age in Age]
            self.scenes.open(Screen.QUESTION, self.t("class_list.age"), self.t("class_list.age_means"), ages)
            return

        def keep(text: str) -> str | None:
            if not text.strip():
                return self.t("class_list.needs_name")
            self.scenes.close()
            self._ask(given | {row: text})
            return None

        heading = self.t("class_list.name_to_show", line=row + 1)
        self.scenes.open(Screen.TYPING, Entry(heading, LETTERS, LONGEST_NAME, keep))

    def _add(self, given: dict[int, str], age: Age) -> None:
        store = self.app.store
        store.profiles.class_name = store.profiles.class_name or self._class_name
        for row in self._on_screen:
            person = people.add_person(store, self._listing.name_in(row))
            person.age = age
            if row in given:
                people.show_as(store, person, given[row])
        self.scenes.close()

    @property
    def _class_name(self) -> str:
        """A workbook with a sheet for each class names the class."""
        name = self._listing.name
        return name if self._listings[1:] and can_be_drawn(name) and not self.app.store.profiles.profiles else ""

    def _table(self) -> list[Button]:
        listing, count = self._listing, int(self._rows[2].height / _ROW)
        buttons = []
        for column, place in zip(self._columns, self._cells(self._rows[1])[1:], strict=False):
            name = "" if listing.header is None else listing.cell(listing.header, column)
            label = fitted(name, place.width - 70) or self.t("class_list.column", n=column + 1)
            art, colour = ("tick", theme.LEAF) if column in listing.columns else (None, theme.CREAM)
            action = partial(self._switch_column, column)
            buttons.append(Button(f"column {column}", place, action, label, art, colour=colour, size=20, radius=10))
        for row, place in zip(
            self._pages.shown(self._filled_rows, count), grid(self._rows[2], count, 1, 6), strict=False
        ):
            colour = theme.STONE if row in listing.dropped else theme.WHITE
            paint = partial(self._paint_row, row)
            buttons.append(
                Button(f"row {row}", place, partial(self._switch_row, row), colour=colour, paint=paint, radius=8)
            )
        return buttons

    def buttons(self) -> list[Button]:
        t, count = self.t, len(self.names)
        file, paste, one, add = grid(self._rows[4], 4, 2 if self.upright else 4, 12)
        choose = self.scenes.opening(Screen.FILES, t("class_list.file"), _ENDINGS, self._open)
        room = people.room_for(self.app.store, count + 1)
        ask = partial(self._ask, {})
        buttons = [
            Button("file", file, choose, t("class_list.file"), "folder"),
            Button("paste", paste, self._paste, t("class_list.paste"), "code"),
            Button("type", one, self._type_name, t("class_list.type"), "pencil", enabled=room),
            Button("add", add, ask, t("class_list.add", n=count), "tick", colour=theme.SUN, enabled=bool(count)),
            *self._table(),
            *self._pages.buttons(self._pager[1]),
        ]
        sheet, _, more = self._pager
        if self._listings[1:]:
            label = t("class_list.sheet", name=fitted(self._listing.name, sheet.width - 130))
            buttons.append(Button("sheet", sheet, self._next_sheet, label, size=20))
        if len(self._filled_columns) > self._across:
            buttons.append(Button("columns", more, self._more_columns, t("class_list.more_columns"), size=20))
        return [*buttons, self.close_button()]

    def _more_columns(self) -> None:
        self._column_pages.number += 1

    def _paint_row(self, row: int, canvas: Canvas, rect: FRect) -> None:
        listing, (mark, *cells, result) = self._listing, self._cells(rect)
        is_pupil = row not in listing.dropped and bool(listing.name_in(row))
        canvas.art(icon("tick" if is_pupil else "minus"), (mark.x + 18, mark.centery), 22)
        canvas.text(str(row + 1), mark.midright, theme.SMALL, theme.FADED_INK, align="right")
        for column, cell in zip(self._columns, cells, strict=True):
            marked = is_pupil and column in listing.columns
            if marked:
                canvas.box(inset(cell, 0, 2), theme.MINT, 6)
            text, colour = fitted(listing.cell(row, column), cell.width - 16), theme.INK if marked else theme.FADED_INK
            canvas.text(text, cell.move(8, 0).midleft, 20, colour, align="left", width=cell.width - 12)
        if shown := self._on_screen.get(row):
            canvas.text(shown, result.midleft, 20, align="left", width=result.width - 4)
        elif is_pupil and self.names:
            key, colour = ("to_ask", theme.ALARM) if row in self._on_screen else ("is_there", theme.FADED_INK)
            canvas.text(self.t(f"class_list.{key}"), result.midleft, 20, colour, align="left", width=result.width - 4)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        t, (advice, head, table, *_) = self.t, self._rows
        if not self._listing.rows:
            colour = theme.ALARM if self.error else theme.FADED_INK
            canvas.paragraph(t.again(self.error) or t("class_list.how"), inset(table, 40, 0), theme.LARGE, colour)
            return
        asks = "check" if all(self._on_screen.values()) else "other_letters"
        guessed = self._listing.letters_guessed
        words = t.again(self.error) or t(f"class_list.{asks}")
        words = f"{words}\n{t('class_list.letters_guessed')}" if guessed else words
        canvas.paragraph(words, advice, 20, theme.ALARM if self.error or guessed else theme.INK)
        last = self._cells(head)[-1]
        canvas.text(t("class_list.on_screen"), last.midleft, 20, theme.FADED_INK, align="left", width=last.width)

    def paint_over(self, canvas: Canvas) -> None:
        self._pages.paint(canvas, self._pager[1])
