"""Chooses a file to open, or a folder to save in, with any controller."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from pygame import FRect

from ...match.seats import alphabet_order
from ...storage.places import own_folders, sticks
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, grid, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog
from .pages import Pages, fitted

_ROW, _MOST_PLACES = 56, 8


class FileChooser(Dialog):
    """With no `endings` it chooses a folder. It starts on a stick, or at home."""

    panel_size = 1200, 700
    upright_height = 1200

    def __init__(self, app: Context, heading: str, endings: Collection[str], chosen: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._heading, self._endings, self._chosen = heading, endings, chosen
        self._pages, self._looked_at = Pages(), self.motion.now
        self._places = self._find_places()
        self._enter(self._places[0])

    @property
    def moving(self) -> bool:
        return True  # a stick may be plugged in at any moment

    def _find_places(self) -> list[Path]:
        return list(dict.fromkeys([*sticks(), *own_folders()]))[:_MOST_PLACES] or [Path.cwd()]

    def update(self) -> None:
        if self.motion.now - self._looked_at > 2:
            self._places, self._looked_at = self._find_places(), self.motion.now

    def _enter(self, folder: Path) -> None:
        self._folder, self._pages.number = folder.absolute(), 0
        try:
            found = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
        except OSError:
            found = []
        names = {path.name: os.path.isdir(path) for path in found}  # noqa: PTH112 (pathlib raises for a barred link)
        wanted = [name for name, is_folder in names.items() if is_folder or Path(name).suffix.lower() in self._endings]
        wanted.sort(key=alphabet_order(self.t("language.alphabet")))
        self._entries = sorted(((name, names[name]) for name in wanted), key=lambda entry: entry[1])
        self.focus.id = f"entry {self._entries[0][0]}" if self._entries and self._endings else "here"

    def _choose(self, path: Path) -> None:
        self.scenes.close()
        self._chosen(path)

    @placed
    def _rows(self) -> list[FRect]:
        """Return the places of the usual folders, this folder's path, its entries, and the buttons."""
        return rows(self.parts.body, 224 if self.upright else 108, 30, FILL, 60, gap=12)

    @placed
    def _bottom(self) -> list[FRect]:
        return columns(self._rows[3], FILL, 230, FILL, gap=10)

    def heading(self) -> str:
        return self.t.again(self._heading)

    def buttons(self) -> list[Button]:
        across, folder = 1 if self.upright else 2, self._folder
        count = across * int(self._rows[2].height / _ROW)
        buttons = []
        entries = self._pages.shown(self._entries, count)
        for (name, is_folder), at in zip(entries, grid(self._rows[2], count, across, 8), strict=False):
            action = partial(self._enter if is_folder else self._choose, folder / name)
            art, colour = ("folder", theme.CREAM) if is_folder else ("people", theme.MINT)
            buttons.append(Button(f"entry {name}", at, action, fitted(name, at.width - 90), art, colour=colour))
        for path, at in zip(self._places, grid(self._rows[0], _MOST_PLACES, 2 * across, 10), strict=False):
            label, colour = fitted(path.name or str(path), at.width - 40), theme.SKY if path == folder else theme.WHITE
            buttons.append(Button(f"place {path}", at, partial(self._enter, path), label, colour=colour))
        up, pages, here = self._bottom
        go_up = partial(self._enter, folder.parent)
        buttons += [Button("up", up, go_up, self.t("files.up"), "undo", enabled=folder.parent != folder)]
        if not self._endings:
            buttons += [Button("here", here, partial(self._choose, folder), self.t("files.here"), colour=theme.SUN)]
        return [*buttons, *self._pages.buttons(pages), self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        path = self._rows[1]
        end = fitted(str(self._folder)[::-1], path.width - 10)[::-1]
        canvas.text(end, path.midleft, 20, theme.FADED_INK, align="left", width=path.width)
        if self._endings and not self._entries:
            canvas.paragraph(self.t("files.nothing"), self._rows[2], colour=theme.FADED_INK)

    def paint_over(self, canvas: Canvas) -> None:
        self._pages.paint(canvas, self._bottom[1])
