"""The editor's screens for one's own levels: opening and deleting one, and saving over one."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from ...art.drawing import icon
from ...engine.intents import Command
from ...rules.contract import Refusal
from ...rules.garden.sketch import Sketch
from ...storage.levels import load_kit
from ...storage.own_levels import delete_level, restore_level
from ...storage.store import Notice
from ...storage.toml_file import BadFile
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..map.levels import Levels
from ..scene import Dialog


class OpenLevel(Levels):
    def __init__(self, app: Context, take: Callable[[Sketch], None]) -> None:
        super().__init__(app)
        self._take = take
        self._deleted: list[tuple[Path, str]] = []  # where each is now, and the name that it had

    @property
    def inner_screen(self) -> Hashable:
        """A deletion counts as a new screen, so that a double click does not also delete the level that moves up."""
        return len(self._deleted)

    def buttons(self) -> list[Button]:
        listed = {button.id: button for button in super().buttons()}
        buttons = []
        for path in self.levels:
            level = listed.pop(f"level {path.name}")
            face, bin = columns(level.rect, FILL, 64, gap=8)
            delete = Button(
                f"delete {path.name}", bin.inflate(0, 64 - bin.height), partial(self._delete, path), icon="bin"
            )
            buttons += [replace(level, rect=face), delete]
        listed["back"] = self.back_button(self.scenes.close)
        if self._deleted:
            label = self.t("editor.restore", file=self._deleted[-1][1])
            place = self._thirds[2].inflate(0, 54 - self._thirds[2].height)
            buttons.append(Button("undo", place, self._restore, label, "undo", Command.UNDO, theme.SUN, size=20))
        return [*buttons, *listed.values()]

    def _open(self, path: Path) -> None:
        level = self.levels[path]
        if isinstance(level, BadFile):
            super()._open(path)
            return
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
        self._list()

    def _restore(self) -> None:
        moved, name = self._deleted.pop()
        if path := restore_level(self.app.store, moved, name):
            self.focus.id, self.focus.hovered = f"level {path.name}", ""
        else:
            self.app.store.notices.append(Notice("not_moved", str(moved)))
        self._list()

    def _where(self) -> str:
        return "" if self._deleted else super()._where()


class ReplaceLevel(Dialog):
    """Asks whether to replace the file that a puzzle already has. `save` gets the file to replace, or None."""

    panel_size = 900, 400

    def __init__(self, app: Context, old: Path, save: Callable[[Path | None], None]) -> None:
        super().__init__(app)
        self._old, self._save = old, save

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(self.parts.body, 80, FILL, 76)

    def heading(self) -> str:
        return self.t("editor.save")

    def _choose(self, in_place_of: Path | None) -> None:
        self.scenes.close()
        self._save(in_place_of)

    def buttons(self) -> list[Button]:
        left, right = columns(self._thirds[2], FILL, FILL, gap=20)
        return [
            Button("new", left, partial(self._choose, None), self.t("editor.as_new"), "plus"),
            Button("replace", right, partial(self._choose, self._old), self.t("editor.replace"), "turn"),
            self.close_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.art_in(icon("folder"), self._thirds[0])
        canvas.paragraph(self.t("editor.has_file", file=self._old.name), self._thirds[1], 24)
