"""What the editor says of its puzzle: first how many answers it has, and then how hard the one is to reason out."""

from pygame import FRect

from ....art.drawing import icon
from ....language import Texts
from ....match.timing import SLICES_PER_STEP
from ....rules.garden.solver import Filling
from ....rules.puzzles.puzzle import Puzzle
from ....rules.puzzles.sketch import grade_of, two_answers
from ....rules.search import Job, OutOfBudget, Search, within
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.layout import FILL, columns, inset

_TIERS = "tier_0", "tier_1", "tier_2"
_GOOD, _DOUBTFUL = ("one", *_TIERS), ("several", "guess", "turns")


class Verdict:
    def __init__(self, puzzle: Puzzle | None, slices: int) -> None:
        self.answers = "no_soil" if not puzzle else "counting" if puzzle.given else "begin"
        short = puzzle and puzzle.given and puzzle.plot.value(*puzzle.given) < len(puzzle.plot.bare(puzzle.fixed))
        self._grade = "more" if short else ""
        self.found: list[Filling] = []
        self._job = Job(within(slices, self._judge(puzzle))) if puzzle and puzzle.given else None

    def _judge(self, puzzle: Puzzle) -> Search[None]:
        yield from puzzle.plot.prepare_gently()
        self.found = yield from two_answers(puzzle)
        self.answers = ("none", "one", "several")[len(self.found)]
        if self.answers == "one":
            self._grade = yield from grade_of(puzzle)

    @property
    def working(self) -> bool:
        return self._job is not None

    def work(self) -> None:
        try:
            if self._job and self._job.work(SLICES_PER_STEP):
                self._job = None
        except OutOfBudget:
            self._job, self.answers = None, "one" if self.answers == "one" else "unknown"

    @property
    def said(self) -> str:
        return self._grade or self.answers


def paint_verdict(canvas: Canvas, t: Texts, said: str, panel: FRect, kept_free: float) -> None:
    colour = theme.MINT if said in _GOOD else theme.SUN if said in _DOUBTFUL else theme.CREAM
    canvas.panel(panel, colour, 20)
    meter = 90 * (said in _TIERS)
    picture, stars, line, _ = columns(inset(panel, 18, 3), 44, meter, FILL, kept_free, gap=12)
    name = "tick" if said in _GOOD else "help" if said in _DOUBTFUL else "pencil"
    canvas.art_in(icon(name), picture)
    for tier, place in enumerate(columns(stars, FILL, FILL, FILL, gap=0) if meter else ()):
        canvas.art_in(icon("star" if tier <= _TIERS.index(said) else "no-star"), place)
    canvas.paragraph(t(f"editor.{said}"), line, align="left")
