"""The game says what erasing deletes, asks, and then says how it went."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from ....engine import open_file
from ....storage import Notice, Profile, delete_for_good
from ....storage.erasing import erase, erase_class, old_copies
from ....storage.tables import look_name
from ....ui import theme
from ....ui.tree import Column, Grid, Item, Node, Pages, Row, Words, fitted, sign
from ... import Context, Dialog, Screen
from ...dialogs.question import Answer, ask_to_destroy
from .syncing import sync_if_there


def ask_to_erase(app: Context, people: Sequence[Profile] | None = None, missing: Sequence[str] = ()) -> None:
    """With no `people` it is the whole class in use. `missing` has the ids of people whose files are lost."""
    t, store = app.texts, app.store
    ids = set(store.people.in_use.everybody) if people is None else {*(person.id for person in people), *missing}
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
    words = t("erase.several", count=len(ids), means=t("erase.means")) if len(ids) > 1 else t("erase.means")
    if is_shared := store.profiles.shared:
        words = t("erase.shared", first=words)
    if copies := old_copies(store):
        words = t("erase.also", first=words, count=len(copies))

    def go_ahead() -> None:
        try:
            left = erase_class(store) if people is None else erase(store, ids)
        except OSError as error:
            store.notices.append(Notice("not_erased", str(error.filename or store.folder)))
            return
        report = sync_if_there(app)
        if lines := report.trouble_lines(t) if report else []:
            store.notices.append(Notice("not_synced", cause=lines[0]))
        elif is_shared and not report:
            store.notices.append(Notice("stick_not_erased"))
        if left := list(dict.fromkeys([*left, *(report.old_files if report else ())])):
            app.scenes.open(Screen.LEFT_FILES, left)
        if store.failing:
            store.notices.append(Notice("erasing_waits"))
        elif not left:
            store.notices.append(Notice("erased", good=True))

    ask_to_destroy(app, heading, words, Answer("erase", t("erase.yes"), "bin", go_ahead))


class LeftFiles(Dialog):
    """After an erasure, lists the user's files that may name the person, and deletes those that get a mark."""

    panel_size = 1100, 700
    upright_height = 1200

    def __init__(self, app: Context, paths: Sequence[Path]) -> None:
        super().__init__(app)
        self._paths = list(paths)
        app.store.laptop.left = [path for path in app.store.laptop.left if Path(os.fsdecode(path)) not in paths]
        self._marked: set[Path] = set()
        self.focus.id = "keep"

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    def heading(self) -> str:
        return self.t("erase.left")

    def _mark(self, paths: set[Path]) -> None:
        self._marked = self._marked - paths if paths <= self._marked else self._marked | paths

    def _ask(self) -> None:
        delete = Answer("delete", self.t("erase.delete", count=len(self._marked)), "bin", self._delete)
        ask_to_destroy(self.app, self.t("erase.files"), self.t("erase.files_means"), delete)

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

    def _file(self, path: Path) -> Node:
        label = fitted(f"{path.parent.name}/{path.name}"[::-1], 360)[::-1]
        art, colour = ("bin", theme.ROSE) if path in self._marked else (None, theme.WHITE)
        mark = Item(f"file {path}", label, partial(self._mark, {path}), art, colour, text_size=20)
        return Row(mark, sign(f"open {path}", self.t("erase.look"), partial(open_file, path), "eye", size=56), gap=4)

    def build(self) -> Node:
        t, marked = self.t, len(self._marked)
        tools = [
            Item("all", t("erase.all"), partial(self._mark, set(self._paths)), "plus"),
            Item("delete", t("erase.delete", count=marked), self._ask, "bin", enabled=bool(marked)),
            Item("keep", t("erase.keep"), self.scenes.close, "tick", theme.SUN),
        ]
        files = Pages(self._paths, self._file, 48, 1 if self.upright else 2)
        return Column(Words(t("erase.left_means"), 22), files, Grid(tools, 1 if self.upright else 3))
