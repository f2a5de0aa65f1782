"""The puzzler's notes: a colour on a bare cell, a pin in a planted tile, and a cross on a spare one."""

from functools import partial

from pygame import Vector2

from ....art import Drawing, flower, icon, silhouette, stroke
from ....match.puzzle_session import PuzzleSession
from ....rules.garden.bed import Cell
from ....rules.puzzles.puzzle import CrossOut, Pin
from ....ui import Button, Canvas, centred, theme
from ... import TileHandled
from ..bench.bench import Bench

_CROSS = Drawing(
    "".join(f'<path d="M16 16L84 84M84 16L16 84" {stroke(*pen)}/>' for pen in ((theme.WHITE, 22), (theme.ALARM, 12)))
)


class Pencil:
    def __init__(self, session: PuzzleSession, bench: Bench) -> None:
        self._session, self._bench = session, bench
        self.in_hand = False  # choosing a cell or a spare tile makes a note, and lifts nothing
        self.crosses_out = "spare" in session.puzzle.ideas

    def _tile_on(self, cell: Cell) -> int | None:
        plot = self._session.puzzle.plot
        return next((one.tile for one in self._session.position.placed if cell in plot.flowers(one)), None)

    def _note(self, cell: Cell) -> None:
        if (tile := self._tile_on(cell)) is None:
            self._session.mark(cell)
        else:
            self._session.play(Pin(0, tile))
        self._bench.tell(TileHandled("moved"))

    def _cross_out(self, tile: int) -> None:
        self._session.play(CrossOut(0, tile))
        self._bench.tell(TileHandled("put back"))

    def buttons(self) -> list[Button]:
        if not self.in_hand:
            return []
        puzzle, bed = self._session.puzzle, self._bench.bed
        cells = [
            Button(f"cell {cell}", centred(bed.centre(cell), bed.cell), partial(self._note, cell), bare=True, radius=10)
            for cell in sorted(puzzle.plot.bare(puzzle.fixed))
        ]
        return cells + [
            Button(f"tile {tile}", lie.rect, partial(self._cross_out, tile), bare=True, radius=10)
            for tile, lie in self._bench.lies().items()
            if self.crosses_out and not lie.planting
        ]

    def cue(self, marked: str) -> str:
        """Name what Confirm does to the button that has the ring."""
        if marked.startswith("tile"):
            return "cue.cross_out" if self.in_hand and self.crosses_out else "cue.lift"
        cell = next((cell for cell in self._session.puzzle.plot.bed.soil if marked == f"cell {cell}"), None)
        return "cue.choose" if cell is None else "cue.mark" if self._tile_on(cell) is None else "tool.pin"

    def paint(self, canvas: Canvas) -> None:
        bench, position, size = self._bench, self._session.position, self._bench.bed.cell
        for cell, colour in position.marks:
            if self._tile_on(cell) is None:  # in the corner, where it hides no bug and is not taken for a tile
                corner = bench.bed.centre(cell) - Vector2(0.25, 0.25) * size
                canvas.box(centred(corner, 0.48 * size), theme.SAND, 0.1 * size)
                canvas.art(flower(colour), corner, 0.44 * size)
        for tile, lie in bench.lies().items():
            if not bench.is_free(tile):
                continue
            if tile in position.crossed:
                canvas.art(silhouette(lie.shape, theme.SAND, 0.55), lie.centre, lie.rect.width)
                canvas.art(_CROSS, lie.centre, 1.3 * lie.cell)
            elif (pinned := lie.planting in position.pinned) or (self.in_hand and lie.planting in position.placed):
                corner = lie.first_flower - Vector2(0.22, 0.22) * size
                canvas.box(centred(corner, size * 0.54), theme.WHITE if pinned else theme.STONE, size * 0.27)
                canvas.art(icon("pin"), corner, size * 0.44, opacity=1 if pinned else 0.3)
