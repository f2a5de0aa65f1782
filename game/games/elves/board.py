"""Elf Team on screen: the animals plant by night, while the gardener sleeps."""

from pygame import FRect

from ...art import Drawing, circle, flower, icon, load, planted_bed_art, rect, stroke, thing_art
from ...art import scenery_parts as parts
from ...rules import Event
from ...rules.garden.gardening import Bloomed
from ...scenes.garden.bench.bloom import Bloom
from ...scenes.garden.bench.places import Tray
from ...scenes.garden.board.garden_board import GardenBoard
from ...scenes.garden.board.gardeners import paint_rack
from ...scenes.host.outdoors import hedge
from ...scenes.table import SeatBench, scenery
from ...ui import FILL, Canvas, at_most, columns, is_tall, placed, rows, theme
from .night import BEDS_IN_A_NIGHT
from .rules import Elves, ElvesGarden

_GARDENER = 112  # the height of his corner, above the supply
_LINE = stroke(theme.INK, 2.5)
_COT = Drawing(
    "".join(rect(x, top, 9, 98 - top, 4, "#b98248", _LINE) for x, top in ((2, 30), (139, 50)))
    + rect(6, 68, 138, 16, 5, "#b98248", _LINE)
    + rect(12, 46, 54, 26, 12, theme.CREAM, _LINE),
    150,
)
_BLANKET = Drawing(
    f'<path d="M62 76Q58 44 84 42Q112 38 122 52Q138 48 138 76Z" fill="#e0705a" {_LINE}/>'
    + "".join(circle(x, y, 4, theme.CREAM) for x, y in ((78, 56), (96, 66), (104, 51), (122, 65))),
    150,
)


class ElvesBoard(GardenBoard[Elves, ElvesGarden]):
    strip_height = 0
    forgiving = traced = True

    def set_up(self) -> None:
        if self.rules.dealt:
            self.has_racks, self.panel_width, self.beds_share = True, 236, 0.78
        super().set_up()
        self._bloom: Bloom | None = None
        if not self.rules.in_turns:
            self.give_gamepads_cursors(focus_too=True)

    @placed
    def _halves(self) -> list[FRect]:
        """The gardener's corner, and the supply."""
        return (columns if is_tall(self.stage) else rows)(self.table.side, _GARDENER, FILL, gap=8)

    @property
    def shelf(self) -> FRect:
        return self._halves[1]

    @property
    def _has_a_bed(self) -> bool:
        return not self.rules.night or self.view.plot is not None

    def trays(self) -> list[Tray]:
        if not self.rules.dealt:
            return super().trays() if self._has_a_bed else []
        racks = zip(self.benches, self.view.hands, strict=True)
        return [Tray(bench.cards.inflate(-6, -12), hand, largest=44) for bench, hand in racks]

    def task(self) -> str:
        return self.t("elves.night") if self.rules.dealt else super().task()

    def notice(self, event: Event) -> None:
        if isinstance(event, Bloomed) and self.view.pictures:
            self._bloom = Bloom(self.bench, self.view.pictures[-1], self.motion.now, traced=True)
        super().notice(event)

    def update(self) -> None:
        super().update()
        if not self.rules.dealt and any(self.hands.tile_of(seat) is not None for seat in self.movers):
            self.match.hold_back_bots()

    def souvenir(self) -> Drawing | None:
        bed = planted_bed_art(self.plot, self.view.planted)
        body = (
            load("elf").at(110, 290, 220)
            + bed.at(500, 200, 390 * bed.width / bed.height)
            + load("gardener-awake").at(880, 250, 240)
        )
        return Drawing(body + load("butterfly").at(820, 60, 80, 15) + load("butterfly").at(170, 80, 64, -20), 1000, 400)

    def paint_place(self, canvas: Canvas) -> None:
        trees = parts.tree("#4f6f9c", "#6383ad", "#46577f"), parts.tree("#47658f", "#5a7aa5", "#46577f")
        scenery.outdoors(canvas, "#39477f", "#56689e", "#6f93a3", "#7ca1ad", trees)
        scenery.strew(canvas, [parts.tuft("#5f8595")] * 3 + [parts.sparkle("#fff3a8")], 22)
        scenery.furnish(canvas, self.taken, [thing_art(one) for one in ("lantern", "elf-house", "toadstools")])
        hedge(canvas, parts.bush("#4a7183", "#578092"))

    def paint_seat(self, canvas: Canvas, seat: int, bench: SeatBench, rim: str = "") -> None:
        super().paint_seat(canvas, seat, bench, rim)
        if self.rules.dealt:
            paint_rack(canvas, bench)

    def paint_bed(self, canvas: Canvas) -> None:
        if self._bloom:
            self._bloom.paint(canvas)
        elif self._has_a_bed:
            super().paint_bed(canvas)

    def paint_side(self, canvas: Canvas) -> None:
        if not self.rules.dealt:
            super().paint_side(canvas)
            self._paint_gardener(canvas, self._halves[0])
            return
        side = at_most(self.table.side, 640, 380)
        corner, beds = columns(side, FILL, 300) if is_tall(self.stage) else rows(side, FILL, 70)
        for number, place in enumerate(columns(at_most(beds, 300, 70), *[FILL] * BEDS_IN_A_NIGHT, gap=4), 1):
            done = number < len(self.view.pictures) + bool(self._bloom)
            canvas.art_in(flower("RYB"[number - 1]) if done else thing_art("molehill"), place)
        self._paint_gardener(canvas, corner)

    def _paint_gardener(self, canvas: Canvas, area: FRect) -> None:
        """The fuller the bed, the lighter his sleep: each tile stirs him more, and near the end he peeks."""
        full = 1 - len(self.plot.bare(self.view.planted)) / len(self.plot.bed.soil)
        stir, breath = self.motion.bump(self.planted_at, 1.0), 2 * self.motion.sway(3.2)
        awake, size = self.view.outcome is not None, min(area.width, 1.5 * area.height, 260)
        style = "awake" if awake else "stirring" if full > 0.75 or (full > 0.4 and stir > 0.3) else "asleep"
        x, y = area.center
        canvas.art(_COT, (x, y), size)
        canvas.art(_BLANKET, (x, y + breath / 2), size)
        tilt = (0 if awake else -24) + (6 + 14 * full) * stir * self.motion.sway(0.5)
        canvas.art(load(f"gardener-{style}"), (x - 0.22 * size, y - 0.08 * size), 0.5 * size, angle=tilt)
        if not awake:
            canvas.art(icon("sleep"), (x + 0.14 * size, y - 0.26 * size - 3 * breath), round(48 - 26 * full))
