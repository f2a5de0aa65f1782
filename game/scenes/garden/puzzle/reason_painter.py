"""Draws a hint's reason in the bed, so that it needs no reading, and a case as a small bed."""

from pygame import FRect, Vector2

from ....art import icon
from ....art.reasons import case_art
from ....rules.puzzles.reasoner import Reason
from ....ui import Canvas, centred, inset, theme
from ..bench.bench import Bench

_BLAME = "#ff9433"


def paint_reason(canvas: Canvas, bench: Bench, reason: Reason) -> None:
    bed, cell = bench.bed, bench.bed.cell
    stuck, plain = reason.stuck_cells if reason.cause else (), bench.gardening.plot.bed
    counted = reason.pocket or (stuck if reason.cause in ("small", "pocket") else ())
    for place in {*reason.blamed, *stuck}:
        canvas.frame(centred(bed.centre(place), cell + 4), theme.WHITE, cell / 6, 11)
        canvas.frame(centred(bed.centre(place), cell - 1), theme.ALARM if place in stuck else _BLAME, cell / 7, 6)
    for number, place in enumerate(sorted(counted), 1):
        canvas.box(centred(bed.centre(place), cell * 0.5), theme.ROSE if stuck else theme.SUN, cell / 4)
        canvas.text(str(number), bed.centre(place), max(theme.SMALL, int(cell * 0.36)))
    if reason.cause == "next_door":
        for place in reason.blamed:
            _badge(canvas, "cross", (bed.centre(place) + bed.centre(stuck[0])) / 2, cell * 0.42)
    elif not counted:
        for place in reason.blamed if reason.idea == "colour" else stuck:
            aside = not stuck or place in plain.bug_at or place in plain.butterfly_at  # what is there stays in sight
            _badge(canvas, "cross", bed.centre(place) + Vector2(0.33, 0.33) * cell * aside, cell * (0.6 - 0.22 * aside))


def _badge(canvas: Canvas, name: str, centre: Vector2, size: float) -> None:
    canvas.box(centred(centre, size), theme.WHITE, size / 2)
    canvas.art(icon(name), centre, size * 0.85)


def paint_case(bench: Bench, case: Reason, canvas: Canvas, rect: FRect) -> None:
    assert case.trial
    plot = bench.gardening.plot
    art = case_art(plot.bed, plot.bare(bench.gardening.planted()), tuple(plot.flowers(case.trial).items()))
    canvas.art_in(art, inset(rect, 6))
    _badge(canvas, "help" if case.kind == "open" else "cross", Vector2(rect.right - 10, rect.y + 6), 26)
