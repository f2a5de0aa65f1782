"""Says what a sync has done, and lets the teacher choose the folder and the classes."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from ....language import Texts
from ....match import alphabet_order
from ....storage import Notice, SchoolClass
from ....storage.sync import Report, classes_in, find_folder, forget, sync
from ....ui import FILL, theme
from ....ui.tree import Art, Column, Grid, Item, Label, Node, Pages, Row, Words, can_be_drawn, fitted
from ... import Context, Dialog, Screen
from ...dialogs.question import Answer, ask_to_destroy
from ...dialogs.teachers_pin import as_teacher


def class_label(t: Texts, one: SchoolClass) -> str:
    label = t("classes.sized", name=fitted(one.name, 250) or t("classes.unnamed"), count=len(one.people))
    return t("classes.archived", name=label) if one.archived else label


def in_list_order(t: Texts, classes: Iterable[SchoolClass]) -> list[SchoolClass]:
    order = alphabet_order(t("language.alphabet"))
    return sorted(classes, key=lambda one: (one.archived, order(one.name)))


def sync_if_there(app: Context) -> Report | None:
    folder = find_folder(app.store)
    return sync(app.store, folder) if folder else None


def take_in(app: Context, path: Path) -> None:
    t, report = app.texts, sync(app.store, path)
    lines = "\n".join([*report.trouble_lines(t, short=True)[:2], *report.news_lines(t)])
    app.store.notices.append(Notice("class_taken", path.name, lines, good=not report.troubles))


def take_in_as_teacher(app: Context, path: Path) -> None:
    if not app.is_kiosk:
        as_teacher(app, partial(take_in, app, path))()


class Sync(Dialog):
    """With no report, no folder has been chosen or it is not there."""

    panel_size = 1160, 700
    upright_height = 1200

    def __init__(self, app: Context, report: Report | None) -> None:
        super().__init__(app)
        self._show(report)

    def _show(self, report: Report | None) -> None:
        self.report, self._folder = report, find_folder(self.app.store)
        self.pages.clear()
        self.focus.id = "folder" if not report else "share" if self._offers_to_share else "ok"

    @property
    def _offers_to_share(self) -> bool:
        in_use = self.app.store.people.in_use
        return bool(self._folder) and not (in_use.shared or in_use.is_blank)

    def heading(self) -> str:
        return self.t("sync.heading")

    def _sync(self, folder: Path, *also: str) -> None:
        self._show(sync(self.app.store, folder, also))

    def _lines(self, report: Report) -> list[tuple[str, str, str]]:
        t, classes = self.t, self.app.store.people.classes
        news = report.news_lines(t) if report.news.total() or any(one.shared for one in classes) else []
        return [
            *(("warning", line, theme.ROSE) for line in report.trouble_lines(t, short=True)),
            *([("warning", t("sync.not_shared"), theme.CREAM)] if self._offers_to_share else []),
            *(("tick", line, theme.MINT) for line in news),
            *(("clock", line, theme.CREAM) for line in report.laptop_lines(t)),
        ]

    def _line(self, line: tuple[str, str, str]) -> Node:
        art, text, colour = line
        text = "".join(letter if can_be_drawn(letter) else "?" for letter in text)
        return Row(Art(art, size=30), Words(text, 20, align="left"), pad=(12, 0), colour=colour)

    def build(self) -> Node:
        t, store, folder, opening = self.t, self.app.store, self._folder, self.scenes.opening
        place = fitted(os.fsdecode(folder or store.laptop.folder)[::-1], 560)[::-1]
        if self.report:
            nothing = Words(t("sync.empty"), 24)
            body: Node = Pages(self._lines(self.report), self._line, 76 if self.upright else 44, gap=6, empty=nothing)
        else:
            body = Column(Words(t("sync.away" if store.laptop.folder else "sync.how"), 24, size=FILL), pad=30)
        tools = [Item("folder", t("sync.folder"), opening(Screen.FILES, t("sync.folder"), (), self._sync), "folder")]
        if folder:
            tools.append(Item("sharing", t("sync.sharing"), opening(Screen.SHARING, folder, self._show), "people"))
        if folder and self._offers_to_share:
            share = partial(self._sync, folder, store.profiles.class_id)
            tools.append(Item("share", t("sync.share"), share, "plus", theme.SUN))
        if left := [Path(os.fsdecode(path)) for path in store.laptop.left]:
            look = opening(Screen.LEFT_FILES, left)
            tools.append(Item("left", t("sync.left", count=len(left)), look, "bin", theme.ROSE))
        tools.append(Item("ok", t("word.ok"), self.back, "tick"))
        across = 1 if self.upright else 2 if len(tools) == 4 else min(3, len(tools))
        return Column(Label(place, 20, theme.FADED_INK), body, Grid(tools, across, most=(600, 54), gap=10), gap=8)


class Sharing(Dialog):
    """Lists this laptop's classes and the folder's, each with what can be done to it."""

    panel_size = 1000, 660

    def __init__(self, app: Context, folder: Path, done: Callable[[Report], object]) -> None:
        super().__init__(app)
        self._folder, self._done = folder, done
        self._here = {one.id: one for one in app.store.people.classes if not one.is_blank}
        there = {one.id: SchoolClass(one.id, one.name) for one in classes_in(app.store, folder)}
        self._classes = in_list_order(self.t, (there | self._here).values())

    def heading(self) -> str:
        return self.t("sync.sharing")

    def _share(self, id: str) -> None:
        self.scenes.close()
        self._done(sync(self.app.store, self._folder, [id]))

    def _forget(self, id: str) -> None:
        self.scenes.close()
        self._done(forget(self.app.store, self._folder, id))

    def _ask(self, id: str) -> None:
        answer = Answer("forget", self.t("sync.forget"), "leave", partial(self._forget, id))
        ask_to_destroy(self.app, class_label(self.t, self._here[id]), self.t("sync.forget_means"), answer)

    def _class(self, one: SchoolClass) -> Node:
        t, is_here = self.t, one.id in self._here
        what, art = ("forget", "leave") if one.shared else ("share" if is_here else "take", "plus")
        action = partial(self._ask if one.shared else self._share, one.id)
        name = class_label(t, one) if is_here else fitted(one.name, 250) or t("classes.unnamed")
        label = Row(
            Art("turn", size=30) if one.shared else None,
            Label(name, align="left"),
            pad=(14, 0),
            colour=theme.MINT if one.shared else theme.WHITE,
        )
        return Row(label, Item(f"{what} {one.id}", t(f"sync.{what}"), action, art, text_size=20, size=330), gap=8)

    def build(self) -> Node:
        return Pages(self._classes, self._class, 54, empty=Words(self.t("sync.empty"), 24))
