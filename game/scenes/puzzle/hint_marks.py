"""What each step of a puzzle's hint shows and says: where to look, then why, then the move."""

from ...language import Texts
from ...play.puzzle_session import PLACE, WHERE
from ...rules.garden.hints import Hint, PlantNext, TakeBack
from ...rules.garden.plot import Plot
from ...rules.garden.reasoner import Reason
from ..bench.bench_painter import Marks


def shown_hint(t: Texts, plot: Plot, hint: Hint, stage: int) -> tuple[Marks, str]:
    if isinstance(hint, TakeBack):
        return _dead_end(t, hint)
    reason = hint.reason or Reason("guess", (hint.cell,))
    if stage == PLACE:
        return Marks([hint.cell], hint.tiles, [hint.planting]), t("hint.stage_3")
    if stage != WHERE:
        return _why(t, plot, hint, reason)
    if reason.tile is not None:
        return Marks(tiles=hint.tiles), t("hint.this_tile")
    return Marks(reason.cells), t("hint.guess" if reason.kind == "guess" else "hint.stage_1")


def _why(t: Texts, plot: Plot, hint: PlantNext, reason: Reason) -> tuple[Marks, str]:
    if reason.kind == "only_place":
        return Marks(tuple(plot.flowers(hint.planting)), hint.tiles), t("hint.only_place")
    if not reason.trial:
        return Marks(reason.cells, hint.tiles), t("hint.only_tile" if reason.kind == "only_tile" else "hint.stage_2")
    marks = Marks(crosses=reason.stuck_cells, trials=(reason.trial, *reason.forced), stuck=_stuck(reason))
    return marks, t(f"hint.{reason.kind}{'_tile' * bool(marks.stuck)}")


def _dead_end(t: Texts, hint: TakeBack) -> tuple[Marks, str]:
    reason = hint.reason or Reason("dead_unknown")
    marks = Marks(crosses=reason.stuck_cells, out=hint.tiles, trials=reason.forced, stuck=_stuck(reason))
    return marks, t(f"hint.{reason.kind}", then=t("hint.take_out", n=len(hint.tiles)))


def _stuck(reason: Reason) -> tuple[int, ...]:
    return () if reason.stuck_tile is None else (reason.stuck_tile,)
