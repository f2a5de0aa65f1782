"""The puzzle editor: shape the bed, lay bugs, choose tiles, and see at once how many answers there are."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import icon
from ...art.garden import bug, rule_art, tile_art
from ...play.timing import SLICES_PER_STEP
from ...rules.garden.bed import COLOURS, Cell
from ...rules.garden.sketch import COLUMNS, NO_SOIL, ROWS, SOIL, Sketch, answers_up_to_two
from ...rules.search import Job, OutOfBudget, within
from ...storage.levels import level_text, load_kit
from ...storage.progress import EDITED, Task
from ...storage.store import Notice
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, Share, along, columns, grid, inset, placed, rows, shaped, tiled
from ...ui.widgets import Button, switch, tag
from ..context import Context
from ..happenings import TileHandled
from ..menu.text_entry import LETTERS, Entry
from ..scene import Menu
from ..screens import Screen
from .garden_layout import bars_of

SEARCH_SLICES = 20_000
LONGEST_TITLE = 40


class _Layout(NamedTuple):
    lawn: FRect
    cells: dict[Cell, FRect]
    brushes: FRect
    tiles: FRect
    rule: FRect
    actions: FRect


class Editor(Menu):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.kit, self.brush = load_kit().plot().tiles, SOIL
        self._cleared: Sketch | None = None  # what Start afresh took away, until the next change
        self._examine()

    @placed
    def _layout(self) -> _Layout:
        bars = bars_of(self.stage)
        left, right = along(bars.body, FILL, Share(0.7 if self.upright else 1.2), gap=20)
        (above, brushes), (tiles, rule) = (rows(half, FILL, 62, gap=12) for half in (left, right))
        lawn = shaped(above, COLUMNS, ROWS)
        cells = zip(product(range(ROWS), range(COLUMNS)), grid(inset(lawn, 8), ROWS * COLUMNS, COLUMNS, 4), strict=True)
        return _Layout(lawn, dict(cells), brushes, tiles, rule, bars.footer)

    @property
    def sketch(self) -> Sketch:
        return self.app.store.settings.sketch or Sketch()

    def _change(self, sketch: Sketch) -> None:
        self.app.store.settings.sketch, self._cleared = sketch, None
        self.app.save_settings()
        self._examine()

    def _clear(self) -> None:
        cleared = self.sketch
        self._change(Sketch())
        self._cleared, self.focus.id = cleared, "undo"

    def _examine(self) -> None:
        self.puzzle = self.sketch.puzzle(self.kit)
        self._search = Job(within(SEARCH_SLICES, answers_up_to_two(self.puzzle))) if self.puzzle else None
        self.verdict = "no_soil" if not self.puzzle else "counting" if self.sketch.tiles else "begin"
        self.update()

    @property
    def moving(self) -> bool:
        return self.verdict == "counting"

    def update(self) -> None:
        try:
            if self.moving and self._search and self._search.work(2 * SLICES_PER_STEP):
                self.verdict = ("none", "one", "several")[self._search.result]
        except OutOfBudget:
            self.verdict = "unknown"

    def buttons(self) -> list[Button]:
        t, sketch, layout = self.t, self.sketch, self._layout
        buttons = [
            Button(f"cell {cell}", rect, partial(self._paint_cell, cell), bare=True, radius=10)
            for cell, rect in layout.cells.items()
        ]
        for brush, rect in zip(SOIL + COLOURS, grid(layout.brushes, 5, 5, 12), strict=True):
            buttons.append(
                Button(
                    f"brush {brush}",
                    rect,
                    partial(setattr, self, "brush", brush),
                    colour=theme.SUN if brush == self.brush else theme.CREAM,
                    paint=partial(self._paint_brush, brush),
                )
            )
        for tile, rect in enumerate(tiled(layout.tiles, len(self.kit), (4, 3), 12)):
            one_more = partial(self._change, sketch.with_one_more(tile))
            buttons.append(
                Button(
                    f"tile {tile}",
                    rect,
                    one_more,
                    colour=theme.SUN if tile in sketch.tiles else theme.SAND,
                    paint=partial(self._paint_tile, tile),
                )
            )
        rule = partial(self._change, replace(sketch, neighbours=not sketch.neighbours))
        buttons.append(Button("rule", layout.rule, rule, paint=self._paint_rule))
        ready = bool(self.puzzle and sketch.tiles)
        actions: list[tuple[str, str, Callable[[], None], bool]] = [
            ("undo", t("tool.undo"), partial(self._change, self._cleared), True)
            if self._cleared
            else ("bin", t("editor.clear"), self._clear, sketch != Sketch()),
            ("pencil", t("editor.title"), self._type_title, True),
            ("print", t("editor.share"), lambda: self.scenes.open(Screen.SHARE, self._task), ready),
            ("folder", t("editor.save"), self._save, ready),
            ("play", t("editor.play"), lambda: self.scenes.go(Screen.PUZZLE, self._task), ready),
        ]
        for (id, label, action, enabled), rect in zip(
            actions, grid(layout.actions, 5, 3 if self.upright else 5, 10), strict=True
        ):
            buttons.append(Button(id, rect, action, label, id, enabled=enabled, size=20))
        return [*buttons, self.back_button(self.scenes.going(Screen.MORE))]

    @property
    def _task(self) -> Task:
        assert self.puzzle
        return Task(self.puzzle, series=EDITED)

    def _paint_cell(self, cell: Cell) -> None:
        self.tell(TileHandled("planted"))
        self._change(self.sketch.painted(cell, self.brush))

    def _type_title(self) -> None:
        def keep(text: str) -> None:
            self._change(replace(self.sketch, title=" ".join(text.split())))
            self.scenes.close()

        self.scenes.open(Screen.TYPING, Entry("editor.title", LETTERS, LONGEST_TITLE, keep, self.sketch.title))

    def _save(self) -> None:
        store = self.app.store
        path = store.add_file("levels", "puzzle-{:03}.toml", level_text(self.puzzle)) if self.puzzle else None
        store.notices.append(Notice("level_saved", str(path), good=True) if path else Notice("cannot_save"))

    def _paint_brush(self, brush: str, canvas: Canvas, rect: FRect) -> None:
        canvas.art(icon("trowel") if brush == SOIL else bug(brush), rect.center, 54)

    def _paint_tile(self, tile: int, canvas: Canvas, rect: FRect) -> None:
        canvas.art(
            tile_art(self.kit[tile]), rect.center, min(rect.width / 4.4, rect.height / 2.4) * self.kit[tile].columns
        )
        if copies := self.sketch.tiles.count(tile):
            tag(canvas, f"{copies}×", (rect.right - 30, rect.y + 20), theme.WHITE)

    def _paint_rule(self, canvas: Canvas, rect: FRect) -> None:
        canvas.art(rule_art("neighbours"), (rect.x + 84, rect.centery), 126)
        canvas.text(self.t("option.neighbours"), (rect.x + 166, rect.centery), 24, align="left")
        switch(canvas, (rect.right - 62, rect.centery), self.sketch.neighbours)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        plot = self.puzzle.plot if self.puzzle else None
        bars = bars_of(self.stage)
        verdict = bars.line or bars.header
        canvas.panel(
            verdict, {"one": theme.MINT, "none": theme.ROSE, "several": theme.SUN}.get(self.verdict, theme.CREAM), 20
        )
        picture, line, numbers = columns(inset(verdict, 18, 3), 44, FILL, 0 if bars.line else 260, gap=12)
        canvas.art_in(icon({"one": "tick", "none": "cross"}.get(self.verdict, "pencil")), picture)
        canvas.paragraph(self.t(f"editor.{self.verdict}"), line, align="left")
        if plot:
            counts = self.t("editor.counts", soil=len(plot.bed.soil), flowers=sum(tile.value for tile in plot.tiles))
            canvas.text(counts, (bars.header if bars.line else numbers).midright, align="right", width=260)
        canvas.panel(self._layout.lawn, theme.GRASS, 18)
        for (row, column), rect in self._layout.cells.items():
            mark = self.sketch.cells[row][column]
            canvas.box(rect, theme.LAWN if mark == NO_SOIL else theme.SOIL, 10)
            if mark in COLOURS:
                canvas.art(bug(mark), rect.center, rect.width * 0.86)
