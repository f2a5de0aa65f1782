"""Teaches a new rule on the puzzle's own bed: the hand tries what is wrong, and then what is right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from ....art import flower, icon, narrowed, rule_art, tile_art
from ....rules.garden.bed import COLOURS, Cell, beside
from ....rules.garden.tile import TURNS
from ....ui import Canvas, centred, theme
from ..bench.bench import Bench

_EXAMPLE = 2.4  # seconds
_VERDICT_AFTER = 0.7


class _Example(NamedTuple):
    rule: str
    flowers: dict[Cell, str]  # the hand brings the last of them
    right: bool = True


def _examples(rule: str, bench: Bench) -> Iterator[_Example]:
    bed, growing = bench.gardening.plot.bed, bench.gardening.plot.flowers(*bench.gardening.planted())

    def harmless(cell: Cell, *besides: str) -> str:
        """Find a colour that is none of these, and that no flower beside the cell has."""
        others = [colour for colour in COLOURS if colour not in besides]
        return min(others, key=lambda colour: colour in map(growing.get, beside(cell)))

    bare = sorted(bed.soil - growing.keys())
    plain = [cell for cell in bare if cell not in bed.bug_at and cell not in bed.wanted_at]
    pair = next(((cell, other) for cell in plain for other in reversed(beside(cell)) if other in plain), None)
    marked = {"bugs": bed.bug_at, "butterflies": bed.butterfly_at, "copy": bed.wanted_at}.get(rule, {})
    if cell := next((cell for cell in bare if cell in marked), None):
        own, other = marked[cell], harmless(cell, marked[cell])
        yield _Example(rule, {cell: own if rule == "bugs" else other}, right=False)
        yield _Example(rule, {cell: other if rule == "bugs" else own})
    elif rule == "neighbours" and pair:
        first = harmless(pair[0])
        yield _Example(rule, dict.fromkeys(pair, first), right=False)
        yield _Example(rule, {pair[0]: first, pair[1]: harmless(pair[1], first)})
    elif rule == "finish":
        yield _Example(rule, {cell: COLOURS[index % len(COLOURS)] for index, cell in enumerate(bare)})
        yield _Example(rule, {})  # or the flowers would hide the gap that is to be filled
    else:
        yield _Example(rule, {})


class RuleLesson:
    """A lesson goes round until the player takes a tile, so it never keeps anybody waiting."""

    def __init__(self, bench: Bench, rules: Sequence[str]) -> None:
        self._bench, self._motion, self._since = bench, bench.motion, bench.motion.now
        self._examples = [example for rule in rules for example in _examples(rule, bench)]

    def end(self) -> None:
        self._examples = []

    @property
    def _round(self) -> int:
        return int((self._motion.now - self._since) / _EXAMPLE)

    @property
    def rule(self) -> str:
        """Return the rule that is being shown, if any."""
        return self._examples[self._round % len(self._examples)].rule if self._examples else ""

    def paint(self, canvas: Canvas) -> None:
        if not self._examples:
            return
        motion, bed, began = self._motion, self._bench.bed, self._since + self._round * _EXAMPLE
        example = self._examples[self._round % len(self._examples)]
        if example.rule in ("mirrors", "spare"):
            self._paint_a_tile(canvas, example.rule, began)
        if not example.flowers:
            return
        *there, (cell, colour) = example.flowers.items()
        for index, (other, its_colour) in enumerate(there):
            zoom = motion.pop(began + 0.6 * index / len(there), 0.2)
            canvas.art(flower(its_colour), bed.centre(other), 0.8 * bed.cell, zoom=zoom)
        # The flower stops beside the middle of its cell, so that a bug or a butterfly under it still shows.
        aside = Vector2(0.3, 0.3) * bed.cell * (example.rule in ("bugs", "butterflies"))
        spot = bed.centre(cell) + aside + Vector2(1.6, 0.9) * bed.cell * (1 - motion.ease(began, _VERDICT_AFTER))
        spot.x += 0 if example.right else motion.shake(began + _VERDICT_AFTER)
        canvas.art(flower(colour), spot, 0.8 * bed.cell)
        canvas.art(icon("hand"), spot + Vector2(0.16 * bed.cell + 8, 0.16 * bed.cell + 26), 64)
        verdict = icon("tick" if example.right else "cross")
        corner = bed.centre(cell) + Vector2(0.42, -0.38) * bed.cell
        canvas.art(verdict, corner, max(52, 0.55 * bed.cell), zoom=motion.pop(began + _VERDICT_AFTER))

    def _paint_a_tile(self, canvas: Canvas, rule: str, began: float) -> None:
        """For mirrors, a tile is turned over above the bed. For spare tiles, the rule's picture lies on it."""
        bench, motion = self._bench, self._motion
        if rule == "spare":
            canvas.panel(centred(bench.bed.soil.center, 340, 150), theme.WHITE, 30)
            canvas.art(rule_art("spare"), bench.bed.soil.center, 300)
            return
        tiles = bench.gardening.plot.tiles
        tile = max(tiles, key=lambda tile: tile.poses[TURNS] not in tile.poses[:TURNS])
        turned = motion.progress(began + 0.5, 0.5)
        art = tile_art(tile.poses[TURNS * ((turned > 0.5) != self._round % 2)])
        canvas.art(
            narrowed(art, round(8 * abs(1 - 2 * turned)) / 8),
            bench.bed.soil.center,
            0.7 * bench.bed.cell * art.width / 100,
        )
