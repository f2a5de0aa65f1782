"""Gives back `shown_hint`, which has a step of a puzzle's hint as marks and words alone."""

from dataclasses import replace

from ..language import Texts
from ..play.puzzle_session import WHERE
from ..rules.garden.hints import Hint
from ..rules.garden.plot import Plot
from ..scenes.bench.bench_painter import Marks
from ..scenes.puzzle import _hint_pages


def shown_hint(t: Texts, plot: Plot, hint: Hint, stage: int) -> tuple[Marks, str]:
    page = _hint_pages.page_of(t, plot, hint, stage, None if stage == WHERE else 0)
    return replace(page.marks, crosses=page.reason.stuck_cells if page.reason else ()), page.words


vars(_hint_pages)["shown_hint"] = shown_hint
