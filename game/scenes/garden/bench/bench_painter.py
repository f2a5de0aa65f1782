"""Draws the bench: the bed, tiles that glide to wherever they belong, hints and refusals."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from ....art import Drawing, bed_art, bug_badge, butterfly, icon, load, silhouette, tile_art
from ....art.reasons import breach_art
from ....art.refusals import refusal_art
from ....language import Texts
from ....rules.garden.bed import Cell
from ....rules.garden.plot import Planting
from ....rules.garden.tile import TURNS
from ....ui import LONG_AGO, Canvas, bubble, centred, tag, theme
from .bench import Bench, Complaint, Lie

LIFT = Vector2(7, -12)  # of a carried tile above its shadow
_LEAVES = "plain", "mint", "moss", "lime", "teal", "olive"
RULE_PICTURES = {"bug": "bugs", "neighbour": "neighbours", "picture": "copy", "butterfly": "butterflies"}


def leaves_of(tile: int) -> str:
    return _LEAVES[tile % len(_LEAVES)]


@dataclass(frozen=True)
class Marks:
    """What a hint or a verdict points at."""

    cells: Collection[Cell] = ()
    tiles: Collection[int] = ()
    ghosts: Collection[Planting] = ()
    crosses: Collection[Cell] = ()
    out: Collection[int] = ()  # tiles to take out of the bed
    proven: bool = False  # the ghosts are somebody's right answer, and not a suggestion
    trials: Sequence[Planting] = ()  # what goes wrong if it is planted, and then what that forces
    stuck: Collection[int] = ()  # tiles that are left with no place


@dataclass
class _Glide:
    start: Vector2
    start_cell: float
    angle: float
    end: Lie
    carried: bool
    since: float
    seconds: float


class BenchPainter:
    def __init__(self, bench: Bench, texts: Texts, *, fixed: Collection[int] = (), traced: bool = False) -> None:
        self.bench, self.t, self.motion = bench, texts, bench.motion
        self.fixed, self.traced = fixed, traced
        self.bloomed_at = LONG_AGO
        self.crowded = False  # several work at once, and the board shows each one's refusal at their bench
        self._glides: dict[int, _Glide] = {}
        self._aims: list[tuple[Planting, Collection[Cell]]] = []
        self._stage: FRect | None = None

    def _fit_stage(self) -> None:
        """In a window of a new shape every tile is at its place at once, and a carried one stays in sight."""
        bench = self.bench
        bench.complaints = {} if self._stage else bench.complaints
        self._stage, self._glides = bench.stage, {}
        for carry in bench.carried.values():
            if carry.pointer is not None and not bench.stage.collidepoint(carry.pointer):
                carry.pointer = Vector2(bench.bed.soil.center)

    def follow(self) -> None:
        """Set every tile on its way to where it now belongs."""
        if self._stage is not self.bench.stage:
            self._fit_stage()
        bench, glides = self.bench, {}
        carried = {carry.tile: carry for carry in bench.carried.values()}
        for tile, home in bench.lies().items():
            carry, glide = carried.get(tile), self._glides.get(tile)
            end = bench.in_hand(carry, home) if carry else home
            if glide is None:
                glide = _Glide(end.centre, end.cell, 0, end, bool(carry), LONG_AGO, 1)
            elif carry and carry.pointer is not None and glide.carried and glide.end.pose == end.pose:
                glide.end = end
            elif (glide.end, glide.carried) != (end, bool(carry)):
                centre, cell, _ = self._now(glide)
                mirrored = glide.end.pose // TURNS != end.pose // TURNS
                quarters = 0 if mirrored else (glide.end.pose - end.pose + 2) % TURNS - 2
                seconds = 0.13 + (0 if carry else centre.distance_to(end.centre) / 1500)
                glide = _Glide(centre, cell, 90 * quarters, end, bool(carry), self.motion.now, seconds)
            glides[tile] = glide
        self._glides = glides
        aims = (aim for carry in carried.values() if (aim := bench.aim(carry)))
        self._aims = [(aim, fault.cells if (fault := bench.gardening.fault(aim)) else ()) for aim in aims]

    def _now(self, glide: _Glide) -> tuple[Vector2, float, float]:
        share = self.motion.ease(glide.since, glide.seconds)
        cell = glide.start_cell + (glide.end.cell - glide.start_cell) * share
        return glide.start.lerp(glide.end.centre, share), cell, glide.angle * (1 - share)

    def _in_motion(self, glide: _Glide) -> bool:
        return glide.carried or self.motion.progress(glide.since, glide.seconds) < 1

    def paint(self, canvas: Canvas, marks: Marks, dimmed: Collection[int] = (), fresh: Collection[int] = ()) -> None:
        """Paint the bed and all the tiles. The `fresh` tiles lie in the bed as part of a draft."""
        bench, plot = self.bench, self.bench.gardening.plot
        if self._stage is not bench.stage:
            self.follow()
        canvas.art(bed_art(plot.bed, self.traced), bench.bed.frame.center, bench.bed.frame.width)
        resting = {tile: glide for tile, glide in self._glides.items() if not self._in_motion(glide)}
        for tile, glide in resting.items():
            self._paint_tile(canvas, tile, glide, 0.45 if tile in dimmed else 1)
            if tile in fresh:
                self._outline(canvas, glide.end, theme.WHITE, 0.15)
        for cell in plot.flowers(*(glide.end.planting for glide in resting.values() if glide.end.planting)):
            self._paint_covered_creature(canvas, cell, 0.36)
        for planting in *marks.ghosts, *marks.trials:
            lie = bench.in_bed(planting)
            canvas.art(tile_art(lie.shape), lie.centre, lie.rect.width, opacity=1 if marks.proven else 0.6)
        for aim, _ in self._aims:
            self._outline(canvas, bench.in_bed(aim), theme.WHITE, 0.25)

    def paint_over(self, canvas: Canvas, marks: Marks) -> None:
        for tile, glide in sorted(self._glides.items(), key=lambda item: item[1].carried):
            if self._in_motion(glide):
                self._paint_tile(canvas, tile, glide, (0.9 if marks == Marks() else 0.7) if glide.carried else 1)
        self._paint_marks(canvas, marks)  # above a carried tile, which must never hide them
        self._paint_badges(canvas, marks)
        for _, cells in self._aims:
            self._cross(canvas, cells)
        for whose, complaint in self.bench.shown_complaints.items():
            self._paint_complaint(canvas, whose, complaint)
        self._paint_butterflies(canvas)

    def _paint_complaint(self, canvas: Canvas, whose: str, complaint: Complaint) -> None:
        bed, cells = self.bench.bed, complaint.refusal.cells
        if not self._aims:
            if complaint.tried and not whose.startswith(
                "seat"
            ):  # the tile has flown home, and this shows what was wrong with it
                lie = self.bench.in_bed(complaint.tried)
                canvas.art(tile_art(lie.shape), lie.centre, lie.rect.width, opacity=0.6)
            self._cross(canvas, cells)
        about: FRect = complaint.place.unionall([centred(bed.centre(cell), bed.cell) for cell in cells])
        y = about.top - 36 if about.top > canvas.stage.bottom - about.bottom else about.bottom + 36
        if not self.crowded:
            bubble(canvas, *self.explain(complaint), (about.centerx, y))

    def explain(self, complaint: Complaint) -> tuple[str, Drawing]:
        reason, cells = complaint.refusal.reason, complaint.refusal.cells
        plot, art = self.bench.gardening.plot, refusal_art(reason)
        if reason == "picture" and plot.bed.butterfly_at:
            reason = "butterfly"
        if reason in RULE_PICTURES and complaint.tried and (colour := plot.flowers(complaint.tried).get(cells[0])):
            art = breach_art(RULE_PICTURES[reason], colour, plot.bed.wanted_at.get(cells[0], ""))
        return self.t(f"refusal.{reason}"), art

    def _paint_tile(self, canvas: Canvas, tile: int, glide: _Glide, opacity: float) -> None:
        centre, cell, angle = self._now(glide)
        end = glide.end
        size = max(end.cell, glide.start_cell) if self._in_motion(glide) and cell != end.cell else end.cell
        zoom = cell / size
        if glide.carried:
            centre = centre + LIFT
        if end.planting:
            zoom += 0.05 * self.motion.bump(glide.since + glide.seconds, 0.22)
        for complaint in self.bench.complaints.values():
            centre = centre + Vector2(self.motion.shake(complaint.at) * (complaint.refusal.piece == tile), 0)
        width = size * end.shape.columns
        if glide.carried:
            canvas.art(silhouette(end.shape, "#000", 0.22), centre + Vector2(-5, 11), width, angle=angle, zoom=zoom)
        style = "fixed" if tile in self.fixed else "lifted" if glide.carried else leaves_of(tile)
        art = tile_art(end.shape, style)
        canvas.actor(end.shape, art, centre, width, angle=angle, zoom=zoom, opacity=opacity)

    def _outline(self, canvas: Canvas, lie: Lie, colour: str, fill: float) -> None:
        canvas.art(silhouette(lie.shape, colour, fill, colour), lie.centre, lie.rect.width)

    def _cross(self, canvas: Canvas, cells: Collection[Cell]) -> None:
        bed = self.bench.bed
        for cell in set(cells):
            canvas.art(icon("fault"), bed.centre(cell), bed.cell * 0.62)
            self._paint_covered_creature(canvas, cell, 0.5)

    def _paint_covered_creature(self, canvas: Canvas, cell: Cell, size: float) -> None:
        bed = self.bench.bed
        if colour := self.bench.gardening.plot.bed.bug_at.get(cell):
            canvas.art(bug_badge(colour), bed.centre(cell) + Vector2(0.31, 0.3) * bed.cell, bed.cell * size)
        if colour := self.bench.gardening.plot.bed.butterfly_at.get(cell):
            canvas.art(butterfly(colour), bed.centre(cell) + Vector2(0.28, -0.3) * bed.cell, bed.cell * (size + 0.1))

    def _paint_marks(self, canvas: Canvas, marks: Marks) -> None:
        bed, bob = self.bench.bed, 5 * self.motion.sway()
        for planting in marks.ghosts:
            self._outline(canvas, self.bench.in_bed(planting), theme.SUN, 0)
        for order, planting in enumerate(marks.trials, 1):
            lie = self.bench.in_bed(planting)
            self._outline(canvas, lie, theme.ROSE, 0)
            if len(marks.trials) > 1:
                tag(canvas, str(order), lie.first_flower - Vector2(0.3, 0.3) * lie.cell, theme.ROSE)
        for cell in () if marks.ghosts else marks.cells:
            canvas.frame(centred(bed.centre(cell), bed.cell), theme.SUN, bed.cell / 7, 7)
            if len(marks.cells) == 1:  # at the corner, where it hides no bug or butterfly
                canvas.art(icon("look"), bed.centre(cell) + Vector2(0.38, 0.38) * bed.cell + (0, bob), bed.cell * 0.5)
        for cell in marks.crosses:
            canvas.art(icon("fault"), bed.centre(cell), bed.cell * 0.62)

    def _paint_badges(self, canvas: Canvas, marks: Marks) -> None:
        for tile, glide in self._glides.items():
            badge = "undo" if tile in marks.out else "fault" if tile in marks.stuck else "hint"
            has_landed = self.motion.progress(glide.since, glide.seconds) == 1
            if has_landed and tile in (*marks.tiles, *marks.out, *marks.stuck):
                lie = glide.end._replace(centre=glide.end.centre + LIFT * glide.carried)
                colour = theme.ALARM if badge == "fault" else theme.SUN
                self._outline(canvas, lie, colour, 0)
                # At the top right, since the face of a seat that has stepped to the tile is at the top left.
                across = (1 + max(column for (row, column), _ in lie.shape.flowers if not row)) * lie.cell
                corner = min(lie.rect.x + across + 4, canvas.stage.right - 24), lie.rect.y + 5 * self.motion.sway() - 4
                canvas.box(centred(corner, 46), colour, 23)
                canvas.box(centred(corner, 40), theme.WHITE, 20)
                canvas.art(icon(badge), corner, 32)

    def _paint_butterflies(self, canvas: Canvas) -> None:
        for index in range(5):
            share = self.motion.progress(self.bloomed_at + 0.08 * index, 1.5)
            if 0 < share < 1:
                soil = self.bench.bed.soil
                x = soil.x + soil.width * (index + 0.5) / 5 + 40 * self.motion.sway(0.9, index / 3)
                flutter = 0.85 + 0.15 * self.motion.sway(0.3)
                canvas.art(load("butterfly"), (x, soil.bottom - share * 700), 74, zoom=flutter)
