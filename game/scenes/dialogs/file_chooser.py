"""Chooses a file to open, or a folder to save in, with any controller."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from ...match import alphabet_order
from ...storage.places import own_folders, sticks
from ...ui import theme
from ...ui.tree import Column, Grid, Item, Label, Node, Pages, Words, fitted
from .. import Context, Dialog

_MOST_PLACES = 8


class FileChooser(Dialog):
    """Starts on a stick, or at home. With no `endings` it chooses a folder."""

    panel_size = 1200, 700
    upright_height = 1200

    def __init__(self, app: Context, heading: str, endings: Collection[str], chosen: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._heading, self._endings, self._chosen = heading, endings, chosen
        self._looked_at = self.motion.now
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
        self._folder, self.pages["list"] = folder.absolute(), 0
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

    def heading(self) -> str:
        return self.t.again(self._heading)

    def _entry(self, entry: tuple[str, bool]) -> Item:
        name, is_folder = entry
        action = partial(self._enter if is_folder else self._choose, self._folder / name)
        art, colour = ("folder", theme.CREAM) if is_folder else ("people", theme.MINT)
        return Item(f"entry {name}", name, action, art, colour, foreign=True)

    def _place(self, path: Path) -> Item:
        colour = theme.SKY if path == self._folder else theme.WHITE
        return Item(f"place {path}", path.name or str(path), partial(self._enter, path), None, colour, foreign=True)

    def build(self) -> Node:
        t, folder, across = self.t, self._folder, 1 if self.upright else 2
        up = Item("up", t("files.up"), partial(self._enter, folder.parent), "undo", enabled=folder.parent != folder)
        here = None if self._endings else Item("here", t("files.here"), partial(self._choose, folder), None, theme.SUN)
        end = fitted(str(folder)[::-1], self.parts.body.width - 10)[::-1]
        nothing = Words(t("files.nothing"), colour=theme.FADED_INK) if self._endings else None
        return Column(
            Grid(map(self._place, self._places), 2 * across, most=(400, 50), gap=10),
            Label(end, 20, theme.FADED_INK, align="left"),
            Pages(self._entries, self._entry, 48, across, beside=(up, here), empty=nothing),
        )
