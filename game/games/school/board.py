"""Garden School on screen."""

from collections.abc import Callable

from ...art.drawing import Drawing, load
from ...art.garden import planted_bed_art
from ...match import timing
from ...match.bot import SLICES_TO_DECIDE
from ...match.team_bot import way_to_fill
from ...rules.contract import Move
from ...rules.garden.gardening import Garden
from ...rules.garden.planting import GiveUp
from ...rules.search import Job, OutOfBudget, within
from ...scenes.garden.board.chips import draw_chip
from ...scenes.garden.board.team import TeamBoard
from ...scenes.host.seated_match import SeatedMatch
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import grid
from ...ui.widgets import Button
from .rules import School


class SchoolBoard(TeamBoard[School]):
    chapter = "sprouts"

    def __init__(
        self, seated_match: SeatedMatch, game: str, rules: School, look: Callable[[int | None], Garden]
    ) -> None:
        self._examined: Garden | None = None
        self._proof: Job[Move | None] | None = None
        super().__init__(seated_match, game, rules, look)

    @property
    def hopeless(self) -> bool:
        return bool(self._proof and self._proof.done and self._proof.result is None)

    def update(self) -> None:
        super().update()
        if self.view is not self._examined and self.seated_match.mover is not None:
            self._examined = self.view
            self._proof = Job(within(10 * SLICES_TO_DECIDE, way_to_fill(self.rules, self.view)))
        try:
            if self._proof:
                self._proof.work(timing.SLICES_PER_STEP // 2)
        except OutOfBudget:
            self._proof = None

    def souvenir(self) -> Drawing | None:
        """The gardener is in the souvenir even if the bed would not fill, and is just as glad."""
        bed = planted_bed_art(self.plot, self.view.planted)
        return Drawing(bed.at(380, 200, 480) + load("gardener-awake").at(760, 250, 240), 900, 400)

    def task(self) -> str:
        return self.t("school.hopeless") if self.hopeless else super().task()

    def tools(self, seat: int) -> list[Button]:
        return [self.white_flag("school.give_up", GiveUp(seat), certain=self.hopeless)] if self.view.planted else []

    def paint_side(self, canvas: Canvas) -> None:
        canvas.panel(self.shelf, theme.SAND)
        count = len(self.match.seats)
        for seat, place in enumerate(grid(self.crew, count, 3, 8, (260, 72))):
            colour = theme.SUN if self.is_up(seat) else theme.CREAM
            draw_chip(canvas, place, self._face(seat, place.midleft), self.name(seat), colour)
