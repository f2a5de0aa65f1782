"""What Lucky and Smart Gardener share: open hands beside the bed, and a score sheet between rounds."""

from collections.abc import Callable

from pygame import FRect

from ....rules.contract import Event
from ....rules.garden.gardening import G, Phase, Planted, RoundScored, Said
from ....rules.garden.sums import numeral
from ....ui import theme
from ....ui.canvas import Canvas, text_width
from ....ui.layout import FILL, rows
from ....ui.widgets import Button
from ...host.seated_match import SeatedMatch
from ..bench.bars import in_footer, tool
from ..bench.places import Tray
from .drafting_board import GR
from .garden_board import GardenBoard
from .score_sheet import draw_score_sheet

LABEL_WIDTH = 156
GAP = 10
ONE_SHELF = 5  # so few tiles close up in the supply, which leaves more room for the hands


def _beside_label(panel: FRect) -> FRect:
    return FRect(panel.x + LABEL_WIDTH, panel.y, panel.width - LABEL_WIDTH, panel.height)


class RoundsBoard(GardenBoard[GR, G]):
    def __init__(self, seated_match: SeatedMatch, game: str, rules: GR, look: Callable[[int | None], G]) -> None:
        self._sheet_shown = False
        self.spoken_of: int | None = None
        super().__init__(seated_match, game, rules, look)

    def goal(self) -> int | None:
        """The score that ends the game, if any does."""
        raise NotImplementedError

    def alone(self) -> str:
        """How a solo game stands."""
        raise NotImplementedError

    def breakdown(self, seat: int) -> str:
        """How the last round's points came about."""
        return ""

    @property
    def showing_sheet(self) -> bool:
        return self._sheet_shown and self.view.phase in (Phase.ROUND_OVER, Phase.OVER)

    @property
    def shows_standings(self) -> bool:
        return self.showing_sheet

    @property
    def _least_side(self) -> float:
        return 240 + 62 * len(self.match.seats)

    def _panels(self) -> tuple[FRect | None, list[FRect]]:
        count, supply = len(self.match.seats), len(self.view.supply)
        share = 0 if not supply else 0.19 if supply <= ONE_SHELF else 0.49 if count < 3 else 0.36
        shelf, hands = rows(self.side, share * self.side.height, FILL, gap=GAP)
        return shelf if supply else None, rows(hands, *[FILL] * count, gap=GAP)

    def trays(self) -> list[Tray]:
        if self.showing_sheet:
            return []
        view, (shelf, panels) = self.view, self._panels()
        trays = []
        for seat, panel in enumerate(panels):
            mine = seat == view.turn
            solo = len(panels) == 1
            area = FRect(panel.x, panel.y + 56, panel.width, panel.height - 56) if solo else _beside_label(panel)
            slots = view.hands[seat] + (self.draft.out if mine else ())
            trays.append(
                Tray(area.inflate(-20, -10), self.loose(view.hands[seat], with_lifted=mine), slots, 84, upright=True)
            )
        mine_first = sorted(trays, key=lambda tray: tray is not trays[view.turn])
        slots = self.rules.all_tiles if len(view.supply) > ONE_SHELF else ()
        return mine_first + ([Tray(shelf.inflate(-24, -18), view.supply, slots, upright=True)] if shelf else [])

    def buttons(self) -> list[Button]:
        if self.showing_sheet and self.seated_match.people:
            return in_footer(self.app, [tool("play", self.t("word.go_on"), self.match.skip_hold, None, urgent=True)])
        return super().buttons()

    def notice(self, event: Event) -> None:
        self.spoken_of = event.seat if isinstance(event, Planted | Said) else None
        self._sheet_shown = isinstance(event, RoundScored)
        super().notice(event)

    def headline(self) -> tuple[str, str]:
        if self.showing_sheet:
            return self.t(f"{self.game}.sheet", n=len(self.view.sheet)), theme.SUN
        return super().headline()

    def paint_side(self, canvas: Canvas) -> None:
        if self.showing_sheet:
            draw_score_sheet(canvas, self.side, self.view, self.match.seats, self.breakdown)
            return
        shelf, panels = self._panels()
        if shelf:
            canvas.panel(shelf, theme.SAND)
        # The mark stays with a seat for as long as the headline is about it.
        marked = self.spoken_of if self.match.busy and self.spoken_of is not None else self.view.turn
        for seat, panel in enumerate(panels):
            up = seat == marked and self.view.phase is not Phase.START and len(panels) > 1
            canvas.panel(panel, theme.SUN if up else theme.CREAM, 18)
            canvas.box(_beside_label(panel).inflate(-8, -8), theme.CREAM, 14)
            self._paint_label(canvas, seat, panel, solo=len(panels) == 1)

    def _paint_label(self, canvas: Canvas, seat: int, panel: FRect, *, solo: bool) -> None:
        x, y = panel.midleft
        if solo:
            self._paint_animal(canvas, seat, (x + 40, panel.y + 34), 48)
            canvas.text(self.alone(), (x + 74, panel.y + 34), 24, align="left")
            return
        size, score = min(60, panel.height - 28), numeral(self.view.scores[seat])
        canvas.text(self.name(seat), (x + 12, y - size / 2 + 2), 20, align="left", width=LABEL_WIDTH - 10)
        self._paint_animal(canvas, seat, (x + 10 + size / 2, y + 12), size - 4)
        canvas.text(score, (x + size + 14, y + 12), 28, align="left")
        if goal := self.goal():
            after = x + size + 17 + text_width(score, 28)
            canvas.text(f"/{goal}", (after, y + 15), theme.SMALL, theme.FADED_INK, align="left")
        if seat in self.start_rolls:
            self.paint_die(canvas, self.start_rolls[seat], panel.center, min(72, panel.height - 12))
