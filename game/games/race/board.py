"""Planting Race on screen: an allotment for each animal, in which a full bed blooms into a picture."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from math import ceil
from typing import ClassVar, NamedTuple

from pygame import FRect

from ...art import Drawing, build_of, flower, icon, load, patch_art, planted_bed_art, thing_art
from ...engine import Intent, Pointer
from ...match import News, timing
from ...rules import Event, Move, finish
from ...rules.garden.bed import COLOURS
from ...rules.garden.gardening import Phase, Planted
from ...rules.garden.planting import tiles_of
from ...rules.garden.plot import Planting
from ...scenes import Reaction
from ...scenes.garden.bench.bars import in_footer, tile_tools
from ...scenes.garden.bench.bench_painter import Marks
from ...scenes.garden.bench.garden_layout import bars_of
from ...scenes.garden.bench.places import Tray
from ...scenes.garden.board.drafting_board import DraftingBoard
from ...scenes.garden.board.gardeners import (
    KEY_LEGEND,
    paint_countdown,
    paint_gardening_animal,
    paint_header,
    paint_potting_table,
    paint_refusals,
    planting_lesson,
)
from ...scenes.garden.board.hint_steps import out_and_in
from ...scenes.host.board import Board
from ...scenes.table import Antics, SeatBench, bench_in, draw_legs, scenery
from ...ui import (
    FILL,
    LONG_AGO,
    Button,
    Canvas,
    Mood,
    Share,
    at_most,
    columns,
    grid,
    inset,
    is_tall,
    packed,
    placed,
    rows,
    spread,
    tag,
    theme,
)
from .bot import next_step
from .puzzles import LADDER
from .rules import BedsDealt, Filled, PlantingRace, RaceGarden, RoundEnded

_NUDGE_AFTER, _NUDGE_IN_COUNTDOWN = 14.0, 6.0  # seconds without a tile that brings the answer nearer
_PICTURES = "swan", "windmill", "balloon", "carousel", "castle", "fountain", "treehouse", "boat", "cherry-tree"


def _picture(seat: int, round: int) -> Drawing:
    return thing_art(_PICTURES[(seat + 2 * round) % len(_PICTURES)])


class _Allotment(NamedTuple):
    whole: FRect
    bench: SeatBench
    bed: FRect
    tray: FRect


def _allotment(area: FRect) -> _Allotment:
    bench_at = partial(bench_in, stage=area, pile=False, cards=False)
    if area.width > 1.6 * area.height:
        panel, bed, tray = columns(area, min(240, 0.28 * area.width), Share(1.3), FILL, gap=8)
        return _Allotment(area, bench_at(at_most(panel, height=290)), bed, at_most(tray, height=460))
    height = min(230, max(84, 0.36 * (area.height - 70)))
    if area.height > 1.3 * area.width:
        bed, tray, panel = rows(area, Share(1.45), FILL, height, gap=6)
        return _Allotment(area, bench_at(at_most(panel, 340)), bed, tray)
    # The tray reaches down beside the animal, or a full table's tiles would be too small to make out.
    left, tray = columns(area, Share(1.3), FILL, gap=8)
    bed, panel = rows(left, FILL, height, gap=6)
    bench = bench_at(panel)
    plank = bench.plank.move_to(width=area.width)
    return _Allotment(area, bench._replace(plank=plank), bed, tray.move_to(height=plank.y - tray.y - 6))


class _SeatsBed(DraftingBoard[PlantingRace, RaceGarden]):
    def __init__(self, table: "RaceBoard", seat: int) -> None:
        self._table, self.seat, self.seats, self.forgiving = table, seat, (seat,), table.match.seats[seat].child
        super().__init__(table.seated_match, table.rules, table.view_of)
        self.give_gamepads_cursors(focus_too=self.seated_match.lone == seat)
        self.filled_at = LONG_AGO
        self._nudge: Move | None = None
        self._planted, self._most_planted, self._progress_at = self.planted(), 0, self.match.now

    @property
    def bed_area(self) -> FRect:
        return self._table.allotments[self.seat].bed

    @property
    def is_full(self) -> bool:
        return self.seat in self.view.finished

    def trays(self) -> list[Tray]:
        rules, garden = self.before(self.seat)
        return [Tray(inset(self._table.allotments[self.seat].tray, 8, 10, 18), garden.supply, rules.all_tiles)]

    def buttons(self) -> list[Button]:
        tools = tile_tools(self.app, self.controls) if self.seated_match.lone == self.seat and self.movers else []
        return self.controls.buttons() + self.controls.set_aside(in_footer(self.app, tools))

    def show_how(self, move: Move | None) -> None:
        self._nudge = move if move and move.seat == self.seat else None

    def update(self) -> None:
        super().update()
        if self.planted() != self._planted:
            self._planted, self._nudge = self.planted(), None
            if len(self._planted) > self._most_planted:
                self._most_planted, self._progress_at = len(self._planted), self.match.now
        patience = _NUDGE_IN_COUNTDOWN if self.view.finished else _NUDGE_AFTER
        if self.movers and not self._nudge and self.match.now - self._progress_at > patience:
            self._nudge = finish(next_step(self.rules, self.view, self.seat))

    @property
    def marks(self) -> Marks:
        out, ghosts = out_and_in(self._nudge if self.movers else None)
        return Marks(tiles=tiles_of(ghosts), ghosts=ghosts, out=out)

    def paint(self, canvas: Canvas) -> None:
        """A full bed hides its tiles, so that nobody can copy them."""
        if not self.is_full:
            colour = build_of(self.match.seats[self.seat].look).colour
            paint_potting_table(canvas, self._table.allotments[self.seat].tray, rim=colour)
            self.painter.paint(canvas, self.marks)
            return
        bed, place, round = self.bench.bed, self._table.allotments[self.seat], self._table.round
        canvas.art(patch_art(self.plot.bed.soil), bed.frame.center, bed.frame.width)
        for number, cell in enumerate(sorted(self.plot.bed.rim)):
            opened = self.motion.pop(self.filled_at + 0.03 * number)
            canvas.art(
                flower(COLOURS[(number + self.seat) % len(COLOURS)]), bed.centre(cell), 0.8 * bed.cell, zoom=opened
            )
        centre = bed.frame.move(0, 4 * self.motion.sway(2)).center
        canvas.art(_picture(self.seat, round), centre, min(bed.frame.size), zoom=self.motion.pop(self.filled_at, 0.4))
        points = self.rules.points(self.view, self.seat)
        for number, spot in enumerate(packed(place.tray, points, 70)[1]):
            at = spot[0] + 8 * self.motion.sway(2.3, number / 3), spot[1] + 6 * self.motion.sway(1.1, number / 2)
            canvas.art(load("butterfly"), at, 56, zoom=self.motion.pop(self.filled_at + 0.3 + 0.1 * number))

    def paint_over(self, canvas: Canvas) -> None:
        if not self.is_full:
            self.paint_hands(canvas, {})
            self.painter.paint_over(canvas, self.marks)
            paint_refusals(canvas, self, self._table.benches)


class RaceBoard(Board[PlantingRace, RaceGarden]):
    sounds: ClassVar = {BedsDealt: "dice", Filled: "win", RoundEnded: "star"}

    def set_up(self) -> None:
        self._puzzles, self._antics, self._began = self.view.puzzles, Antics(self.motion), self.match.ready_at
        self.beds = [_SeatsBed(self, seat) for seat in self.rules.seats]
        # The next puzzles grow while this round is played. Their rungs are not known yet, so the nearest come first.
        self._growing = [
            self.rules.growing(self.view, seat, puzzle.rung + step)
            for step in (0, 1, -1, 2, -2)
            for seat, puzzle in enumerate(self._puzzles)
            if puzzle.rung + step in range(len(LADDER))
        ]

    @property
    def is_outdated(self) -> bool:  # type: ignore[override]
        return self.view.puzzles is not self._puzzles

    @placed
    def allotments(self) -> list[_Allotment]:
        bars, count = bars_of(self.stage), len(self.rules.seats)
        body = bars.body if self.seated_match.lone is not None else bars.body.union(bars.footer)
        across = min(count, 1 + (count > 3) if is_tall(self.stage) else 2 if count <= 4 else ceil(count / 2))
        return [*map(_allotment, grid(body.inflate(12, 0), count, across, 12))]

    @placed
    def benches(self) -> list[SeatBench]:
        return [one.bench for one in self.allotments]

    @property
    def turns_tiles(self) -> bool:
        return self.view.phase is Phase.PLANT

    @property
    def round(self) -> int:
        """Return the number of the round that is played or has just ended, from 0."""
        return max(0, len(self.view.sheet) - (self.view.phase is not Phase.PLANT))

    def score(self, seat: int) -> int:
        return self.view.scores[seat] + (self.rules.points(self.view, seat) if self.view.phase is Phase.PLANT else 0)

    def _bed_for(self, intent: Intent) -> _SeatsBed | None:
        """A pointer works in the allotment that it is over, unless it carries another's tile."""
        carrying = (bed for bed in self.beds if intent.source in bed.bench.carried)
        if isinstance(intent, Pointer):
            under = (bed for bed in self.beds if self.allotments[bed.seat].whole.collidepoint(intent.position))
            # A tapped tile's Turn button can reach over the neighbour's allotment.
            touched = (bed for bed in self.beds if any(b.rect.collidepoint(intent.position) for b in bed.buttons()))
            return next(chain(carrying, touched, under), None)
        return next((bed for bed in self.beds if bed.seat_of(intent.source) is not None), None)

    def buttons(self) -> list[Button]:
        focused = next((bed for bed in self.beds if bed.seat_of(bed.controls.focus_source) is not None), None)
        return focused.buttons() if focused else []

    def handle(self, intent: Intent) -> bool:
        return bool((bed := self._bed_for(intent)) and bed.handle(intent))

    def interrupt(self) -> None:
        for bed in self.beds:
            bed.interrupt()

    def show_how(self, move: Move | None) -> None:
        if move:
            self.beds[move.seat].show_how(finish(next_step(self.rules, self.view, move.seat)))

    def coaching(self, seat: int, idea: str) -> str:
        return planting_lesson(self.beds[seat], seat, idea)

    def reactions_to(self, event: Event) -> list[Reaction]:
        return [Reaction(event.seat, Mood.CHEER)] if isinstance(event, Filled) else super().reactions_to(event)

    def notice(self, event: Event) -> None:
        for bed in self.beds:
            bed.notice(event)
            if isinstance(event, Filled) and event.seat == bed.seat:
                bed.filled_at = self.motion.now
            elif isinstance(event, Planted) and event.seat == bed.seat and bed.planted():
                self._antics.slap(bed.seat, bed.bench.in_bed(bed.planted()[-1]).centre, 1.6 * bed.bench.bed.cell)

    def update(self) -> None:
        if self._growing and self._growing[0].work(2 * timing.SLICES_PER_STEP):
            del self._growing[0]
        for bed in self.beds:
            bed.update()
        if not any(bed.movers and not bed.hands.uses_own_keys(bed.seat) for bed in self.beds):
            self.focus.unlit = self.seated_match.lone is None or not self.match.holding

    def _headline(self) -> str:
        view = self.view
        if view.finished and not self.rules.seats[1:]:
            return self.t("results.full_bed")
        if view.finished:
            return self.t(
                "planting.hurry" if view.phase is Phase.PLANT else "planting.first", who=self.name(view.finished[0])
            )
        return self.t("planting.ready" if self.match.holding or not self._puzzles else "planting.fill")

    def says(self) -> Sequence[str]:
        return (self._headline(),)

    def task_for(self, seat: int) -> News | None:
        return News(self.t("planting.watch" if seat in self.view.finished else "planting.fill"))

    def marks_for(self, seat: int) -> tuple[Sequence[int], Sequence[Planting]]:
        marks = self.beds[seat].marks
        return (*marks.tiles, *marks.out), [*marks.ghosts]

    def souvenir(self) -> Drawing | None:
        return planted_bed_art(self.beds[0].plot, self.beds[0].planted())

    def backdrop(self, canvas: Canvas) -> None:
        def paint() -> None:
            scenery.meadow(canvas)
            for one, bench in zip(self.allotments, self.benches, strict=True):
                scenery.patch(canvas, one.whole.inflate(6, 6), "#cfe6ad", 7, 2)
                draw_legs(canvas, bench)

        canvas.backdrop(paint, (self.game, len(self.benches), self.seated_match.lone))

    def paint(self, canvas: Canvas) -> None:
        view, title = self.view, self.t("planting.round", n=self.round + 1, of=self.rules.rounds)
        has_legend = not self.benches[0].roomy and any(bed.hands.uses_four_keys(bed.seat) for bed in self.beds)
        headline = self._headline(), theme.SUN if view.finished else theme.CREAM
        paint_header(canvas, self.beds, title, headline, KEY_LEGEND if has_legend else None)
        for bed in self.beds:
            first = theme.SUN if view.finished[:1] == (bed.seat,) else ""
            score = self.score(bed.seat) if self.rules.seats[1:] else None
            paint_gardening_animal(canvas, bed, bed.seat, self.benches[bed.seat], self._antics, first, score)
            if self._puzzles:  # the first ones take a moment to grow
                bed.paint(canvas)
                self._paint_keepsakes(canvas, bed.seat)
        if view.phase is Phase.PLANT and not self.rules.seats[1:]:
            time = self.t("unit.seconds", n=round(view.seconds + max(0, self.match.now - self._began)))
            tag(canvas, time, self.allotments[0].tray.midtop, theme.WHITE, icon("clock"))
        paint_countdown(canvas, self.match)

    def _paint_keepsakes(self, canvas: Canvas, seat: int) -> None:
        """The pictures of a seat's earlier beds stand at the foot of its table."""
        place = self.allotments[seat].tray
        size = min(44, place.width / 3.6)
        earned = [round for round, points in enumerate(self.view.sheet[: self.round]) if points[seat]]
        for round, centre in zip(
            earned, spread(place.move_to(centery=place.bottom - 10), len(earned), size, -8), strict=True
        ):
            canvas.art(_picture(seat, round), centre, size)

    def paint_over(self, canvas: Canvas) -> None:
        for bed in self.beds:
            bed.paint_over(canvas)
        self._antics.draw(canvas, self.benches, self.match.seats, lambda seat: self.benches[seat].lap)
