"""Shows a class list as a table. The teacher checks its columns and rows before anybody is added."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from pathlib import Path

from ....engine import Dropped, Intent, Typed, pasted
from ....match import ANIMALS, LONGEST_NAME, Age
from ....storage import MOST_PEOPLE, Profile, people
from ....storage.listing import Listing, listings_of, read_sheets
from ....storage.sheets import BadList, Sheet, text_sheet
from ....ui import FILL, theme
from ....ui.tree import Art, Column, Grid, Item, Label, Node, Pages, Row, Words, can_be_drawn, table
from ... import Context, Screen
from ...dialogs.question import Answer
from ...dialogs.text_entry import TypingDialog, ask_name
from ...host.marks import AGE_ICONS

_ENDINGS = ".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt"


class ClassListDialog(TypingDialog):
    panel_size = 1248, 704
    upright_height = 1240
    takes_files = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.names: list[str] = []  # that Add would add
        self._listings = [Listing(Sheet("", []))]  # the one that is shown comes first
        self._on_screen: dict[int, str] = {}  # by the row of each of `names`; empty where it has to be asked for
        self._column_page = 0
        self._filled_rows: list[int] = []
        self._filled_columns: list[int] = []

    @property
    def _listing(self) -> Listing:
        return self._listings[0]

    @property
    def _across(self) -> int:
        return 2 if self.upright else 4

    @property
    def _columns(self) -> Sequence[int]:
        return self._filled_columns[self._column_page * self._across :][: self._across]

    def heading(self) -> str:
        return self.t("corner.add")

    def handle(self, intent: Intent) -> None:
        match intent:
            case Dropped(path):
                self._open(Path(path))
            case Typed(text) if text[1:]:  # a single letter is a key, and not a paste
                self._read(lambda: [text_sheet(text)])
            case _:
                super().handle(intent)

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
            self.refuse(self._why(error))
        else:
            self._begin()

    def _begin(self) -> None:
        self._review()
        first = next((place for place, one in enumerate(self._filled_columns) if one in self._listing.columns), 0)
        self.pages["list"], self._column_page, self.focus.id = 0, first // self._across, "add"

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
            self._on_screen = {
                row: one.seat.name if can_be_drawn(one.name) else "" for row, one in sorted(coming.items())
            }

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
        def keep(name: str) -> None:
            if name:
                self._listing.add_name(name)
                self._begin()
                self.pages["list"] = len(self._filled_rows)

        ask_name(self.app, "seat.name", people.LONGEST_FULL_NAME, keep, needed=False)

    def _ask(self, given: dict[int, str]) -> None:
        """Ask for a name to show for each one that the font cannot draw, and then for the age."""
        row = next((row for row, shown in self._on_screen.items() if not shown and row not in given), None)
        if row is None:
            ages = [Answer(age, self.t(f"age.{age}"), AGE_ICONS[age], partial(self._add, given, age)) for age in Age]
            self.scenes.open(Screen.QUESTION, self.t("class_list.age"), self.t("class_list.age_means"), ages)
        else:
            heading = self.t("class_list.name_to_show", line=row + 1)
            ask_name(self.app, heading, LONGEST_NAME, lambda name: self._ask(given | {row: name}))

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

    def _more_columns(self) -> None:
        self._column_page = (self._column_page + 1) % -(-len(self._filled_columns) // self._across)

    def _line(self, mark: Node, cells: Sequence[Node], result: Node, size: float | None = None) -> Node:
        return table([70, *[FILL] * len(cells), 170], mark, *cells, result, size=size)

    def _column(self, column: int) -> Item:
        listing, switch = self._listing, partial(self._switch_column, column)
        name = "" if listing.header is None else listing.cell(listing.header, column)
        art, colour = ("tick", theme.LEAF) if column in listing.columns else (None, theme.CREAM)
        label = name or self.t("class_list.column", n=column + 1)
        return Item(f"column {column}", label, switch, art, colour, text_size=20, foreign=True)

    def _row(self, row: int) -> Item:
        listing = self._listing
        is_pupil = row not in listing.dropped and bool(listing.name_in(row))

        def cell(column: int) -> Node:
            marked = is_pupil and column in listing.columns
            text = Label(
                listing.cell(row, column), 20, theme.INK if marked else theme.FADED_INK, align="left", foreign=True
            )
            return Row(text, pad=(8, 0), colour=(theme.MINT if marked else ""))

        result, colour = self._on_screen.get(row, ""), theme.INK
        if not result and is_pupil and self.names:
            key, colour = ("to_ask", theme.ALARM) if row in self._on_screen else ("is_there", theme.FADED_INK)
            result = self.t(f"class_list.{key}")
        mark = Row(Art("tick" if is_pupil else "minus", 22), Label(str(row + 1), theme.SMALL, theme.FADED_INK), gap=0)
        face = self._line(mark, [*map(cell, self._columns)], Label(result, 20, colour, align="left"))
        colour = theme.STONE if row in listing.dropped else theme.WHITE
        return Item(f"row {row}", "", partial(self._switch_row, row), None, colour, face=face)

    def _table(self) -> Node:
        t, listing = self.t, self._listing
        if not listing.rows:
            colour = theme.ALARM if self.error else theme.FADED_INK
            return Column(Words(t.again(self.error) or t("class_list.how"), theme.LARGE, colour, size=FILL), pad=40)
        words = t.again(self.error) or t(f"class_list.{'check' if all(self._on_screen.values()) else 'other_letters'}")
        words = f"{words}\n{t('class_list.letters_guessed')}" if listing.letters_guessed else words
        sheet = Item("sheet", t("class_list.sheet", name=listing.name), self._next_sheet, text_size=20, foreign=True)
        more = Item("columns", t("class_list.more_columns"), self._more_columns, text_size=20)
        beside = sheet if self._listings[1:] else None, more if len(self._filled_columns) > self._across else None
        on_screen = Label(t("class_list.on_screen"), 20, theme.FADED_INK, align="left")
        colour = theme.ALARM if self.error or listing.letters_guessed else theme.INK
        return Column(
            Words(words, 20, colour, size=130 if self.upright else 60),
            self._line(Node(), [*map(self._column, self._columns)], on_screen, 48),
            Pages(self._filled_rows, self._row, 34, gap=5, beside=beside),
            gap=6,
        )

    def build(self) -> Node:
        t, count = self.t, len(self.names)
        choose = self.scenes.opening(Screen.FILES, t("class_list.file"), _ENDINGS, self._open)
        room = people.room_for(self.app.store, count + 1)
        tools = [
            Item("file", t("class_list.file"), choose, "folder"),
            Item("paste", t("class_list.paste"), self._paste, "code"),
            Item("type", t("class_list.type"), self._type_name, "pencil", enabled=room),
            Item("add", t("class_list.add", n=count), partial(self._ask, {}), "tick", theme.SUN, enabled=bool(count)),
        ]
        return Column(self._table(), Grid(tools, 2 if self.upright else 4, most=(600, 54), gap=12))
