"""What the editor says of its puzzle: first how many answers it has, and then how hard the one is to reason out."""

from pygame import FRect

from ....art import icon
from ....language import Texts
from ....rules import Job, OutOfBudget, Search, at_once, within
from ....rules.garden.solver import Filling
from ....rules.puzzles.puzzle import Puzzle
from ....rules.puzzles.sketch import grade_of, two_answers
from ....ui import FILL, Canvas, columns, inset, theme

_MOST_SLICES = 20_000
_TIERS = "tier_0", "tier_1", "tier_2"
_GOOD, _DOUBTFUL = ("one", *_TIERS), ("several", "guess", "turns")


class Verdict(Job[None]):
    def __init__(self, puzzle: Puzzle | None) -> None:
        self.answers, self._grade = "counting" if puzzle else "no_soil", ""
        self.found: list[Filling] = []
        super().__init__(self._judge(puzzle) if puzzle else at_once(None))

    def _judge(self, puzzle: Puzzle) -> Search[None]:
        if not puzzle.given:
            self.answers = "begin"
            return
        if puzzle.plot.value(*puzzle.given) < len(puzzle.plot.bare(puzzle.fixed)):
            self._grade = "more"
        yield from puzzle.plot.prepare()
        try:
            self.found = yield from within(_MOST_SLICES, two_answers(puzzle))
            self.answers = ("none", "one", "several")[len(self.found)]
            if self.answers == "one":
                self._grade = yield from within(_MOST_SLICES, grade_of(puzzle))
        except OutOfBudget:
            self.answers = "one" if self.found else "unknown"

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
