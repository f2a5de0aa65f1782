"""The puzzle editor: shape the bed, lay bugs and butterflies, plant and choose tiles, and see the verdict at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from msgspec import structs
from pygame.typing import Point

from ....art import bug, butterfly, icon, tile_art
from ....engine import Command, Intent, Order, Pointer, Touch
from ....match import timing
from ....rules import Refusal
from ....rules.garden.bed import COLOURS, Cell
from ....rules.garden.planting import fault
from ....rules.garden.tile import TURNS
from ....rules.puzzles.sketch import NO_SOIL, SOIL, Sketch
from ....storage import EDITED, Task, load_kit
from ....ui import Button, Canvas, grid, inset, name_marked_button, placed, theme, tiled
from ....ui.tree import chosen_colour
from ... import Context, Menu, Screen, TileHandled
from ...dialogs.text_entry import LETTERS, TextField
from ..bench.bars import tool
from ..bench.garden_layout import bars_of
from .layout import EditorLayout, editor_layout
from .painter import answer_on_grid, paint_brush, paint_grid, paint_planting, paint_rule, paint_tile
from .sketchbook import Sketchbook
from .verdict import Verdict, paint_verdict

LONGEST_TITLE = 40
_PLANT, _BUTTERFLY = "plant", "butterfly "  # brushes, besides soil and the bugs' colours
_COUNTS_WIDTH = 250


class _Stroke(NamedTuple):
    """A brush that is being dragged. It does to every cell what it did to the first: it paints, or it clears."""

    source: str
    position: Point
    paints: bool


class Editor(Menu):
    settles_in = timing.COMPLAINT + 0.2

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.kit, self.brush = load_kit().plot().tiles, SOIL
        self._in_hand = 0, 0  # the tile that is planted, and its pose
        self._book = Sketchbook(app, self.kit, self._examine)
        self._stroke: _Stroke | None = None
        self._shown = 2  # which of several answers lies on the grid; 0 for neither
        self.focus.id = "" if self.sketch.tiles else "tile 0"  # a new puzzle begins with choosing tiles
        self._examine()

    @placed
    def _layout(self) -> EditorLayout:
        return editor_layout(self.stage)

    @property
    def sketch(self) -> Sketch:
        return self._book.sketch

    @property
    def verdict(self) -> str:
        return self._verdict.answers

    # Changes.

    def _examine(self) -> None:
        self._refused = False  # since the last change
        self._grid, self.puzzle = self.sketch.plot(self.kit), self.sketch.puzzle(self.kit)
        self._in_hand = self._in_hand if self._in_hand[0] < len(self._grid.tiles) else (0, 0)
        self._verdict = Verdict(self.puzzle)
        self.update()

    def _try(self, change: Callable[[], Sketch], button: str) -> None:
        try:
            self._book.change(change())
        except Refusal as refusal:
            reason = "butterfly" if refusal.reason == "picture" else refusal.reason
            self._refused = True
            self.refuse_at(button, self.t(f"refusal.{reason}"), "cross")
        else:
            self.tell(TileHandled("planted"))

    def _brush(self, cell: Cell) -> None:
        row, column = cell  # a refusal stands above a cell, so the top row's would hide the verdict
        self._try(partial(self._brushed, cell), f"cell {(row or 2, column)}")

    def _brushed(self, cell: Cell) -> Sketch:
        if self.brush == _PLANT:
            return self.sketch.with_planted(self.kit, cell, *self._in_hand)
        if self.brush.startswith(_BUTTERFLY):
            return self.sketch.with_butterfly(cell, self.brush[-1])
        return self.sketch.painted(cell, self.brush)

    def _has_brush(self, cell: Cell) -> bool:
        row, column = cell
        if self.brush.startswith(_BUTTERFLY):
            return self.sketch.butterflies[row][column] == self.brush[-1]
        mark = self.sketch.cells[row][column]
        return mark != NO_SOIL if self.brush == SOIL else mark == self.brush

    def _drag(self, pointer: Pointer) -> None:
        stroke, cells = self._stroke, self._layout.cells
        if pointer.touch is Touch.DOWN:
            cell = next((cell for cell, rect in cells.items() if rect.collidepoint(pointer.position)), None)
            self._stroke = None
            if cell and self.brush != _PLANT:
                self._stroke = _Stroke(pointer.source, pointer.position, self._has_brush(cell))
        elif stroke and stroke.source == pointer.source:
            self._stroke = stroke._replace(position=pointer.position) if pointer.touch is Touch.MOVE else None
            for cell, rect in cells.items():  # a quick hand passes several between two events
                crossed = inset(rect, rect.width / 8).clipline(stroke.position, pointer.position)
                if crossed and self._has_brush(cell) != stroke.paints:
                    self._book.amend(self._brushed(cell))
                    self.tell(TileHandled("moved"))

    def cover(self) -> None:
        super().cover()
        self._stroke = None

    def _choose_tile(self, tile: int) -> None:
        """Add a tile to the tray.

        With the planting brush, choose it for planting, or turn it if it is chosen already.
        """
        if self.brush != _PLANT:
            self._try(partial(self.sketch.with_one_more, tile), f"tile {tile}")
            return
        held, pose = self._in_hand
        self._in_hand = tile, (pose + 1) % (2 * TURNS if self.sketch.flip else TURNS) if tile == held else 0
        self.tell(TileHandled("turned" if tile == held else "lifted"))

    def _type_title(self) -> None:
        def keep(text: str) -> None:
            self._book.change(structs.replace(self.sketch, title=" ".join(text.split())))
            self.scenes.close()

        self.scenes.open(Screen.TYPING, TextField("editor.title", LETTERS, LONGEST_TITLE, keep, self.sketch.title))

    @property
    def _task(self) -> Task:
        assert self.puzzle
        return Task(self.puzzle, series=EDITED)

    # Input and time.

    @property
    def moving(self) -> bool:
        return not self._verdict.done

    def update(self) -> None:
        self._verdict.work(timing.SLICES_PER_STEP)

    def handle(self, intent: Intent) -> None:
        """One Undo too many does not leave, as it would in another menu."""
        command = intent.command if isinstance(intent, Order) else None
        if command is Command.TURN and self.brush == _PLANT:
            self._choose_tile(self._in_hand[0])
        elif command is Command.REDO:
            self._book.redo()
        else:
            self.focus.handle(intent, self.buttons())
        if isinstance(intent, Pointer):
            self._drag(intent)

    def buttons(self) -> list[Button]:
        cells = [
            Button(f"cell {cell}", rect, partial(self._brush, cell), bare=True, radius=10)
            for cell, rect in self._layout.cells.items()
        ]
        back = self.back_button(self.scenes.going(Screen.MORE))
        return [*cells, *self._brushes(), *self._tiles(), *self._rules(), *self._tools(), back]

    def _brushes(self) -> list[Button]:
        faces = {SOIL: icon("trowel"), **{colour: bug(colour) for colour in COLOURS}}
        faces |= {_PLANT: tile_art(self.kit[0], "fixed"), **{_BUTTERFLY + c: butterfly(c) for c in COLOURS}}
        return [
            Button(
                f"brush {brush}",
                rect,
                partial(setattr, self, "brush", brush),
                colour=theme.SUN if brush == self.brush else theme.CREAM,
                paint=partial(paint_brush, face),
            )
            for (brush, face), rect in zip(faces.items(), self._layout.brushes, strict=True)
        ]

    def _tiles(self) -> list[Button]:
        buttons, palette, planting = [], self._grid.tiles, self.brush == _PLANT
        for number, rect in enumerate(tiled(self._layout.tiles, len(palette), (4, 2.6), 10)):
            held, copies = planting and number == self._in_hand[0], self.sketch.tiles.count(number)
            face = partial(paint_tile, palette[number].poses[self._in_hand[1] * held], copies, held)
            colour = theme.SUN if (held if planting else copies) else theme.SAND
            buttons.append(
                Button(f"tile {number}", rect, partial(self._choose_tile, number), colour=colour, paint=face)
            )
        return buttons

    def _rules(self) -> list[Button]:
        sketch = self.sketch
        rules = (
            ("rule", "neighbours", sketch.neighbours, structs.replace(sketch, neighbours=not sketch.neighbours)),
            ("flip", "mirrors", sketch.flip, structs.replace(sketch, flip=not sketch.flip)),
        )
        return [
            Button(
                id, rect, partial(self._book.change, then), paint=partial(paint_rule, rule, self.t(f"group.{rule}"), on)
            )
            for (id, rule, on, then), rect in zip(rules, self._layout.rules, strict=True)
        ]

    def _tools(self) -> list[Button]:
        """As in a puzzle, the rarer tools are only pictures, and are named when they have the ring."""
        t, book, scenes, ready = self.t, self._book, self.scenes, bool(self.puzzle and self.puzzle.given)
        rare = [
            tool("redo", t("tool.redo"), book.redo, None, enabled=bool(book.later)),
            tool("bin", t("editor.clear"), partial(book.change, Sketch()), None, enabled=self.sketch != Sketch()),
            tool("map", t("editor.open"), scenes.opening(Screen.OPEN_LEVEL, book.change), None),
            tool("pencil", t("editor.title"), self._type_title, None),
            tool("print", t("editor.share"), lambda: scenes.open(Screen.SHARE, self._task), None, enabled=ready),
        ]
        undo = tool("undo", t("tool.undo"), book.undo, Command.UNDO, enabled=bool(book.earlier))
        step = partial(setattr, self, "_shown", (self._shown - 1) % 3)  # to the first answer, to neither, and round
        try_it = tool("play", t("editor.play"), lambda: scenes.go(Screen.PUZZLE, self._task), None, enabled=ready)
        worded = [
            *([tool("eye", t(f"editor.answer_{self._shown}"), step, None)] if self.verdict == "several" else []),
            tool("folder", t("editor.save"), book.save, None, enabled=ready),
            replace(try_it, colour=chosen_colour(self._verdict.found)),
        ]
        pictured = [replace(undo, terse=not self.app.devices.pointing), *(replace(one, terse=True) for one in rare)]
        places = self._layout.pictured + grid(self._layout.worded, len(worded), len(worded), 8)
        return [replace(one, rect=place) for one, place in zip(pictured + worded, places, strict=True)]

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        bars = bars_of(self.stage)
        said = "plant" if self.brush == _PLANT and not self.sketch.planted else self._verdict.said
        paint_verdict(canvas, self.t, said, bars.line or bars.header, 0 if bars.line else _COUNTS_WIDTH)
        found, answer = self._verdict.found, None
        if self.puzzle:
            plot = self.puzzle.plot
            counts = self.t("editor.counts", soil=len(plot.bed.soil), flowers=sum(tile.value for tile in plot.tiles))
            canvas.text(counts, inset(bars.header, 18, 0).midright, align="right", width=_COUNTS_WIDTH)
            if self._shown and found[1:]:
                answer = answer_on_grid(self._grid, plot, found[self._shown - 1], found[2 - self._shown])
        paint_grid(canvas, self._layout, self._grid, self.sketch.planted, answer)
        if self.brush == _PLANT:
            self._paint_aim(canvas)

    @property
    def _marked(self) -> str:
        return self.focus.marked(self.buttons(), pointing=self.app.devices.pointing)

    def _paint_aim(self, canvas: Canvas) -> None:
        """Paint the tile as it would be planted under the pointer or the focus."""
        marked = self._marked
        for cell in self._layout.cells:
            if marked == f"cell {cell}":
                aim = self.sketch.planting_at(self.kit, cell, *self._in_hand)
                if not fault(self._grid, self.sketch.planted, aim, touch=False):
                    paint_planting(canvas, self._layout, self._grid, aim, 0.55)

    def paint_over(self, canvas: Canvas) -> None:
        name_marked_button(canvas, self._tools(), self._marked)
        if self._refused:
            super().paint_over(canvas)
