"""The game says what erasing deletes, asks, and then says how it went."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from ....engine.desktop import open_file
from ....storage.class_table import look_name
from ....storage.documents import Profile
from ....storage.erasing import erase, erase_class, old_copies
from ....storage.files import Notice, delete_for_good
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, columns, grid, placed, rows
from ....ui.widgets import Button
from ...context import Context
from ...dialogs.pages import Pages, fitted
from ...dialogs.printing import folder_for_pages
from ...dialogs.question import Answer
from ...scene import Dialog
from ...screens import Screen

_ROW = 56


def ask_to_erase(app: Context, people: Sequence[Profile] | None = None, missing: Sequence[str] = ()) -> None:
    """With no `people` it is the whole class in use. `missing` has the ids of people whose files are lost."""
    t, store = app.texts, app.store
    everybody = [*store.profiles.profiles, *store.profiles.removed, *store.people.absent_ids]
    count = len(everybody if people is None else [*people, *missing])
    if people is None:
        name = store.profiles.class_name
        heading = t("erase.class", name=name) if name else t("erase.everybody")
    elif missing:
        heading = t("erase.missing")
    elif people[1:]:
        heading = t("erase.removed")
    else:
        who = t.name(people[0].seat)
        has_namesake = any(one is not people[0] and t.name(one.seat) == who for one in store.profiles.profiles)
        heading = t("erase.person", who=t("word.whose", what=who, who=look_name(people[0], t)) if has_namesake else who)
    words = t("erase.several", count=count, means=t("erase.means")) if count > 1 else t("erase.means")
    if copies := old_copies(store):
        words = t("erase.also", first=words, count=len(copies))

    def go_ahead() -> None:
        pages = Path(folder_for_pages(store.folder))
        outside = pages if pages.is_absolute() else None
        try:
            left = erase_class(store, outside) if people is None else erase(store, people, outside, missing)
        except OSError as error:
            store.notices.append(Notice("not_erased", str(error.filename or store.folder)))
            return
        if left:
            app.scenes.open(Screen.LEFT_FILES, left)
        if store.failing:
            store.notices.append(Notice("erasing_waits"))
        elif not left:
            store.notices.append(Notice("erased", good=True))

    answers = [Answer("keep", t("erase.no"), "back"), Answer("erase", t("erase.yes"), "bin", go_ahead, theme.ROSE)]
    app.scenes.open(Screen.QUESTION, heading, words, answers)


class LeftFiles(Dialog):
    """After an erasure, this lists the user's files that may name the person, and deletes those that get a mark."""

    panel_size = 1100, 700
    upright_height = 1200

    def __init__(self, app: Context, paths: Sequence[Path]) -> None:
        super().__init__(app)
        self._paths, self._pages = list(paths), Pages()
        self._marked: set[Path] = set()
        self.focus.id = "keep"

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    @placed
    def _rows(self) -> list[FRect]:
        """The words, the files, the pages, and the buttons."""
        return rows(self.parts.body, 150 if self.upright else 92, FILL, 48, 212 if self.upright else 60, gap=10)

    def heading(self) -> str:
        return self.t("erase.left")

    def _mark(self, paths: set[Path]) -> None:
        self._marked = self._marked - paths if paths <= self._marked else self._marked | paths

    def _ask(self) -> None:
        t = self.t
        answers = [
            Answer("keep", t("erase.no"), "back"),
            Answer("delete", t("erase.delete", count=len(self._marked)), "bin", self._delete, theme.ROSE),
        ]
        self.scenes.open(Screen.QUESTION, t("erase.files"), t("erase.files_means"), answers)

    def _delete(self) -> None:
        for path in sorted(self._marked):
            with suppress(OSError):
                delete_for_good(path)
                self._paths.remove(path)
                self._marked.remove(path)
        if self._marked:
            self.app.store.notices.append(Notice("not_deleted", str(min(self._marked))))
        self.focus.id = "keep"
        if not self._paths:
            self.scenes.close()

    def buttons(self) -> list[Button]:
        t, across = self.t, 1 if self.upright else 2
        count, buttons = across * int(self._rows[1].height / _ROW), []
        for path, place in zip(
            self._pages.shown(self._paths, count), grid(self._rows[1], count, across, 8), strict=False
        ):
            name, look = columns(place, FILL, 56, gap=4)
            label = fitted(f"{path.parent.name}/{path.name}"[::-1], name.width - 90)[::-1]
            art, colour = ("bin", theme.ROSE) if path in self._marked else (None, theme.WHITE)
            buttons += [
                Button(f"file {path}", name, partial(self._mark, {path}), label, art, colour=colour, size=20),
                Button(f"open {path}", look, partial(open_file, path), t("erase.look"), "eye", terse=True),
            ]
        every, delete, keep = grid(self._rows[3], 3, 1 if self.upright else 3, 14)
        marked = len(self._marked)
        return [
            *buttons,
            *self._pages.buttons(self._rows[2]),
            Button("all", every, partial(self._mark, set(self._paths)), t("erase.all"), "plus"),
            Button("delete", delete, self._ask, t("erase.delete", count=marked), "bin", enabled=bool(marked)),
            Button("keep", keep, self.scenes.close, t("erase.keep"), "tick", colour=theme.SUN),
            self.close_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.t("erase.left_means"), self._rows[0], 22)

    def paint_over(self, canvas: Canvas) -> None:
        self._pages.paint(canvas, self._rows[2])
