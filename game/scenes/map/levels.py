"""The level files in the data folder."""

from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from ...art.drawing import icon
from ...art.garden import planted_bed_art
from ...rules.garden.puzzle import Puzzle
from ...storage.levels import level_files, load_level
from ...storage.progress import Task, has_solved
from ...storage.store import Notice
from ...storage.toml_file import BadFile
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, placed, rows, tiled
from ...ui.widgets import Button, tag
from ..context import Context
from ..puzzle.tasks import open_task
from ..scene import Menu
from ..screens import Screen

PER_PAGE = 8


def _load(path: Path) -> Puzzle | BadFile:
    try:
        return load_level(path)
    except BadFile as error:
        return error


class Levels(Menu):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.folder = app.store.folder / "levels" if app.store.folder else None
        self.page = 0
        self._list()

    def _list(self) -> None:
        self.paths = level_files(self.folder) if self.folder else []
        self.pages = max(1, ceil(len(self.paths) / PER_PAGE))
        self._turn_to(min(self.page, self.pages - 1))

    def _turn_to(self, page: int) -> None:
        self.page = page % self.pages
        self.levels = {path: _load(path) for path in self.paths[self.page * PER_PAGE :][:PER_PAGE]}

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(inset(self.parts.body, 8, 6, 0), FILL, 54, 80 if self.upright else 56, gap=12)

    def heading(self) -> str:
        return self.t("more.levels")

    def buttons(self) -> list[Button]:
        buttons = [
            Button(
                f"level {path.name}",
                rect,
                partial(self._open, path),
                paint=partial(self._paint_level, path),
                colour=theme.ROSE if isinstance(level, BadFile) else theme.CREAM,
            )
            for (path, level), rect in zip(self.levels.items(), tiled(self._thirds[0], PER_PAGE, (5, 1)), strict=False)
        ]
        if self.pages > 1:
            earlier, _, later = columns(self._thirds[1], 110, 150, 110)
            buttons.append(Button("earlier", earlier, partial(self._turn_to, self.page - 1), icon="back"))
            buttons.append(Button("later", later, partial(self._turn_to, self.page + 1), icon="arrow"))
        return [*buttons, self.back_button(self.scenes.going(Screen.MORE))]

    def _open(self, path: Path) -> None:
        level = self.levels[path]
        if isinstance(level, BadFile):
            self.app.store.notices.append(Notice("bad_level", path.name, level.cause))
        else:
            open_task(self.app, Task(level))

    def _paint_level(self, path: Path, canvas: Canvas, rect: FRect) -> None:
        level, picture = self.levels[path], FRect(rect.x + 10, rect.y + 8, 110, rect.height - 16)
        bad = isinstance(level, BadFile)
        canvas.art_in(
            icon("warning") if isinstance(level, BadFile) else planted_bed_art(level.plot, level.fixed),
            picture.inflate(-24 * bad, -24 * bad),
        )
        if not isinstance(level, BadFile) and has_solved(self.app.profile, level):
            tag(canvas, "", (rect.right - 12, rect.y + 10), theme.MINT, icon("tick"))
        title, line = (path.name, level.cause) if isinstance(level, BadFile) else (level.title or path.stem, path.name)
        canvas.text(title, (rect.x + 132, rect.centery - 24), 24, align="left", width=rect.width - 148)
        canvas.paragraph(
            line,
            FRect(rect.x + 132, rect.centery - 4, rect.width - 148, 48),
            theme.SMALL,
            theme.FADED_INK,
            align="left",
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        levels, pages, where = self._thirds
        if not self.paths:
            picture, words = rows(levels, 180, 60)
            canvas.art_in(icon("folder"), picture)
            canvas.paragraph(self.t("levels.none"), words, theme.LARGE)
        if self.pages > 1:
            canvas.text(f"{self.page + 1} / {self.pages}", pages.center, 26)
        canvas.paragraph(self._where(), where, 20)

    def _where(self) -> str:
        return self.t("levels.where", folder=self.folder or "–")
