"""What each step of a puzzle's hint shows and says: where to look, then why, case by case, then the move."""

from typing import NamedTuple

from ....art import Drawing
from ....art.reasons import breach_art, cause_art, idea_art
from ....language import Texts
from ....match.puzzle_session import PLACE, WHERE
from ....rules.garden.plot import Plot
from ....rules.puzzles.hints import Hint, PlantNext, TakeBack
from ....rules.puzzles.reasoner import Reason
from ..bench.bench_painter import Marks


class HintPage(NamedTuple):
    marks: Marks
    words: str
    picture: Drawing | None = None  # beside the words
    reason: Reason | None = None  # its pocket, or the cells that it blames, are marked in the bed


def hint_page(t: Texts, plot: Plot, hint: Hint, stage: int, case: int | None) -> HintPage:
    reason = hint.reason
    if reason and reason.cases and case is not None and stage != PLACE:
        return _case(t, plot, reason.cases[case])
    if isinstance(hint, TakeBack):
        return _dead_end(t, plot, hint, shows_tiles=stage != WHERE or hint.unsure)
    reason = reason or Reason("only_tile", (hint.cell,), idea="spot")
    picture = idea_art(reason.idea, reason.colour, butterflies=bool(plot.bed.butterfly_at))
    if stage == PLACE:
        words = "hint.this_works" if reason.kind == "guess" else "hint.way_left" if reason.cases else "hint.stage_3"
        return HintPage(Marks([hint.cell], hint.tiles, [hint.planting]), t(words), picture)
    if stage == WHERE:
        marks = Marks(reason.pocket or reason.cells, () if reason.tile is None else hint.tiles)
        return HintPage(marks, _question(t, plot, reason), picture, reason)
    return HintPage(*_only_way(t, plot, hint, reason), picture, reason)


def _question(t: Texts, plot: Plot, reason: Reason) -> str:
    """Name the idea, and ask what it asks."""
    idea = "picture" if reason.idea == "wish" and not plot.bed.butterfly_at else reason.idea
    if reason.kind == "guess":
        to_try = sum(case.kind == "open" for case in reason.cases)
        asked = t(f"hint.ask.try_{'spot' if reason.cells else 'tile'}", n=to_try)
    else:
        asked = t(f"hint.ask.{idea}", colour=_colour(t, reason), n=len(reason.pocket))
    return t("word.both", first=t(f"hint.idea.{idea}"), second=asked)


def _only_way(t: Texts, plot: Plot, hint: PlantNext, reason: Reason) -> tuple[Marks, str]:
    if reason.kind == "only_place":
        return Marks(tuple(plot.flowers(hint.planting)), hint.tiles), t("hint.only_place")
    words = {"wish": "only_colour", "pocket": "only_pocket"}.get(reason.idea, "only_tile")
    return Marks(reason.pocket or reason.cells, hint.tiles), t(f"hint.{words}", colour=_colour(t, reason))


def _case(t: Texts, plot: Plot, case: Reason) -> HintPage:
    assert case.trial
    if case.kind == "open":
        return HintPage(Marks(tiles=[case.trial.tile], ghosts=[case.trial]), t("hint.worth_a_try"), idea_art("try"))
    lead = "fails_later" if case.kind == "dead_later" else "not_so_forced" if case.forced else "not_so"
    words = t("word.both", first=t(f"hint.{lead}"), second=_cause(t, case))
    return HintPage(Marks(trials=(case.trial, *case.forced), stuck=_stuck(case)), words, _cause_art(plot, case), case)


def _dead_end(t: Texts, plot: Plot, hint: TakeBack, *, shows_tiles: bool) -> HintPage:
    """Show where the bed is stuck. Which tiles have to come out is a step of its own, since it costs a star."""
    reason, out = hint.reason, hint.tiles if shows_tiles else ()
    then = t("hint.take_out", n=len(out)) if out else t("hint.which_out")
    if not reason:
        return HintPage(Marks(out=out), t("hint.unsure") if hint.unsure else then)
    if not reason.cause:
        marks = Marks(reason.cells, () if reason.tile is None else (reason.tile,), out=out)
        return HintPage(marks, t("word.both", first=t(f"hint.all_{'ways' if reason.cells else 'places'}"), second=then))
    cause = t("word.both", first=t("hint.forced"), second=_cause(t, reason)) if reason.forced else _cause(t, reason)
    marks = Marks(out=out, trials=reason.forced, stuck=_stuck(reason))
    return HintPage(marks, t("word.both", first=cause, second=then), _cause_art(plot, reason), reason)


def _cause(t: Texts, reason: Reason) -> str:
    about = "" if reason.stuck_tile is None else "_tile"
    if reason.cause != "rules":
        return t(f"hint.cause.{reason.cause}{about}", colour=_colour(t, reason), n=len(reason.stuck_cells))
    breaks, *others = (t(f"hint.breaks.{rule}") for rule in reason.rules)
    for other in others:
        breaks = t("hint.breaks.either", first=breaks, second=other)
    return t(f"hint.cause.rules{about}", breaks=breaks)


def _cause_art(plot: Plot, reason: Reason) -> Drawing:
    if reason.cause == "rules":
        return breach_art(reason.rules[0], reason.colour, plot.bed.wanted_at.get(reason.blamed[0], ""))
    return cause_art(reason.cause, reason.colour)


def _colour(t: Texts, reason: Reason) -> str:
    return t(f"hint.colour.{reason.colour.lower()}") if reason.colour else ""


def _stuck(reason: Reason) -> tuple[int, ...]:
    return () if reason.stuck_tile is None else (reason.stuck_tile,)
