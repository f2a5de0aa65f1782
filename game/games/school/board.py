"""Garden School on screen."""

from collections.abc import Callable
from dataclasses import replace

from ...art import Drawing, load, planted_bed_art, thing_art
from ...art import scenery_parts as parts
from ...match import SLICES_TO_DECIDE, Choice, timing
from ...match.team_bot import way_to_fill
from ...rules import Job, Move, OutOfBudget, within
from ...rules.garden.gardening import Garden
from ...scenes.garden.board.garden_board import GardenBoard
from ...scenes.host.outdoors import hedge
from ...scenes.table import scenery
from ...ui import Button, Canvas, theme
from .rules import School


class SchoolBoard(GardenBoard[School, Garden]):
    _examined: Garden | None = None
    _proof: Job[Move | None] | None = None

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

    def tool_for(self, choice: Choice, take: Callable[[], None]) -> Button | None:
        button = super().tool_for(choice, take)
        return replace(button, colour=theme.SUN) if button and choice.id == "flag" and self.hopeless else button

    def paint_place(self, canvas: Canvas) -> None:
        scenery.outdoors(canvas, "#e4f3fb", "#d3e7c4", "#d9c9a0", "#e3d5b0", [thing_art("fence")])
        scenery.strew(canvas, [parts.STONE, parts.tuft("#b7c283"), parts.tuft("#b7c283")], 24)
        scenery.furnish(canvas, self.taken, [thing_art(one) for one in ("easel", "slide", "swing")])
        hedge(canvas, parts.bush("#9dbd78", "#b1cd8c"))
