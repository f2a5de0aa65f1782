"""The editor's screens for one's own levels: opening and deleting one, and saving over one."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from ....engine import Command
from ....rules import Refusal
from ....rules.puzzles.puzzle import Puzzle
from ....rules.puzzles.sketch import Sketch
from ....storage import Notice, load_kit
from ....storage.own_levels import delete_level, restore_level
from ....ui import theme
from ....ui.tree import Column, Item, Node, Row
from ... import Context, Screen
from ...dialogs.question import Answer
from ..map.levels import Levels


class OpenLevel(Levels):
    def __init__(self, app: Context, take: Callable[[Sketch], None]) -> None:
        super().__init__(app)
        self._take = take
        self._deleted: list[tuple[Path, str]] = []  # where each is now, and the name that it had

    @property
    def inner_screen(self) -> Hashable:
        """A deletion counts as a new screen, so that a double click does not also delete the level that moves up."""
        return len(self._deleted)

    def back(self) -> None:
        self.scenes.close()

    def entry(self, path: Path) -> Node:
        delete = Item(f"delete {path.name}", "", partial(self._delete, path), "bin")
        return Row(super().entry(path), Column(delete, size=64), gap=8)

    def footnote(self) -> Node:
        if not self._deleted:
            return super().footnote()
        label = self.t("editor.restore", file=self._deleted[-1][1])
        return Item("undo", label, self._restore, "undo", theme.SUN, shortcut=Command.UNDO, text_size=20, size=54)

    def open(self, path: Path, level: Puzzle) -> None:
        try:
            sketch = Sketch.of(level, load_kit().plot().tiles, path.name if path.name.isprintable() else "")
        except Refusal as refusal:
            self.app.store.notices.append(Notice(refusal.reason, path.name))
        else:
            self._take(sketch)
            self.scenes.close()

    def _delete(self, path: Path) -> None:
        if moved := delete_level(self.app.store, path):
            self._deleted.append((moved, path.name))
        else:
            self.app.store.notices.append(Notice("not_moved", path.name))
        self.list_files()

    def _restore(self) -> None:
        moved, name = self._deleted.pop()
        if path := restore_level(self.app.store, moved, name):
            self.focus.id, self.focus.hovered = f"level {path.name}", ""
        else:
            self.app.store.notices.append(Notice("not_moved", str(moved)))
        self.list_files()


def ask_to_replace(app: Context, old: Path, save: Callable[[Path | None], None]) -> None:
    """Ask whether to replace the file that a puzzle already has. `save` gets the file to replace, or None."""
    t = app.texts
    answers = [
        Answer("new", t("editor.as_new"), "plus", partial(save, None)),
        Answer("replace", t("editor.replace"), "turn", partial(save, old)),
    ]
    app.scenes.open(Screen.QUESTION, t("editor.save"), t("editor.has_file", file=old.name), answers)
