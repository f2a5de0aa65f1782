"""The level files in the data folder."""

from functools import partial
from pathlib import Path

from ....art import planted_bed_art
from ....rules.puzzles.puzzle import Puzzle
from ....storage import BadFile, Notice, Task, has_solved, level_files, load_level
from ....ui import theme
from ....ui.tree import Art, Badge, Column, Item, Node, Pages, Words, line, small_print
from ... import Context, Screen
from ...host.outdoors import Outdoors
from ..puzzle.tasks import open_task


class Levels(Outdoors):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.folder = app.store.folder / "levels" if app.store.folder else None
        self.list_files()

    def list_files(self) -> None:
        self.paths = level_files(self.folder) if self.folder else []
        self._loaded: dict[Path, Puzzle | BadFile] = {}

    def level(self, path: Path) -> Puzzle | BadFile:
        if path not in self._loaded:
            try:
                self._loaded[path] = load_level(path)
            except BadFile as error:
                self._loaded[path] = error
        return self._loaded[path]

    def heading(self) -> str:
        return self.t("more.levels")

    def back(self) -> None:
        self.scenes.go(Screen.MORE)

    def open(self, path: Path, level: Puzzle) -> None:
        open_task(self.app, Task(level))

    def entry(self, path: Path) -> Node:
        id, level = f"level {path.name}", self.level(path)
        if isinstance(level, BadFile):
            explain = partial(self.app.store.notices.append, Notice("bad_level", path.name, level.cause))
            return Item(
                id,
                "",
                explain,
                None,
                theme.ROSE,
                face=line(path.name, "warning", about=small_print(self.t.again(level.cause))),
            )
        solved = Badge("tick") if has_solved(self.app.profile, level) else None
        face = line(
            level.title or path.stem, planted_bed_art(level.plot, level.fixed), solved, about=small_print(path.name)
        )
        return Item(id, "", partial(self.open, path, level), face=face)

    def footnote(self) -> Node:
        return Words(self.t("levels.where", folder=self.folder or "–"), 20)

    def build(self) -> Node:
        empty = Column(Art("folder", size=180), Words(self.t("levels.none"), theme.LARGE))
        return Column(
            Pages(self.paths, self.entry, 104, 1 if self.upright else 2, gap=14, empty=empty), self.footnote(), pad=8
        )
