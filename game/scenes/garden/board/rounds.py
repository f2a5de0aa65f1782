"""What Lucky and Smart Gardener share: hands on the benches, the mover's on the table, and the points of a round."""

from pygame import FRect

from ....art import animal, build_of
from ....rules import Beat, Event
from ....rules.garden.gardening import G, Phase, Planted, RoundScored, Said
from ....rules.garden.sums import numeral
from ....ui import FILL, Button, Canvas, Share, columns, grid, inset, is_tall, rows, tag, theme
from ...table import SeatBench
from ..bench.bars import in_footer, tool
from ..bench.places import Tray
from .drafting_board import GR
from .garden_board import GardenBoard
from .gardeners import paint_potting_table, paint_rack


class RoundsBoard(GardenBoard[GR, G]):
    panel_width = 226

    def set_up(self) -> None:
        self._sheet_shown, self.has_racks = False, len(self.rules.seats) > 1
        self.spoken_of: int | None = None
        super().set_up()

    def alone(self) -> str:
        """Say how a solo game stands."""
        raise NotImplementedError

    def breakdown(self, seat: int) -> str:
        """Say how the last round's points came about."""
        raise NotImplementedError

    def score(self, seat: int) -> int | None:
        return self.view.scores[seat] if self.has_racks else None

    def is_up(self, seat: int) -> bool:
        """The mark stays with a seat for as long as the headline is about it."""
        marked = self.spoken_of if self.match.busy and self.spoken_of is not None else self.view.turn
        return self.has_racks and seat == marked and self.view.phase not in (Phase.START, Phase.ROUND_OVER, Phase.OVER)

    @property
    def shows_standings(self) -> bool:
        return self._sheet_shown and self.view.phase in (Phase.ROUND_OVER, Phase.OVER)

    @property
    def shows_supply(self) -> bool:
        return bool(self.view.supply)

    @property
    def _holder(self) -> int | None:
        """The seat whose hand is on the table, where it is large enough to work with."""
        if not self.has_racks:
            return 0
        return next((seat for seat in self.rules.seats if self.is_up(seat) and self.view.phase is not Phase.PICK), None)

    def _tables(self) -> list[FRect]:
        """The mover's hand, and the supply. Either may have no room."""
        hand = Share(1 if len(self.view.supply) > 5 else 3) if self._holder is not None else 0
        supply = Share(2) if self.shows_supply else 0
        return (columns if is_tall(self.stage) else rows)(self.table.side, hand, supply, gap=10)

    def trays(self) -> list[Tray]:
        view, (hand, supply), trays = self.view, self._tables(), list[Tray]()
        for seat, bench in enumerate(self.benches):
            if seat == self._holder and not self.shows_standings:
                slots, loose = view.hands[seat] + self.draft.out, self.loose(view.hands[seat], with_lifted=True)
                trays.insert(0, Tray(hand.inflate(-28, -28), loose, slots, 72, upright=True))
            else:
                trays.append(Tray(bench.cards.inflate(-6, -8), view.hands[seat], largest=26, upright=True))
        if self.shows_supply and not self.shows_standings:
            slots = self.rules.all_tiles if len(view.supply) > 5 else ()
            trays.append(Tray(supply.inflate(-26, -22), view.supply, slots, upright=True))
        return trays

    def buttons(self) -> list[Button]:
        if self.shows_standings and self.seated_match.people:
            return in_footer(self.app, [tool("play", self.t("word.go_on"), self.match.skip_hold, None, urgent=True)])
        return super().buttons()

    def notice(self, event: Event) -> None:
        if event.beat is not Beat.NONE:
            self.spoken_of = event.seat if isinstance(event, Planted | Said) else None
            self._sheet_shown = isinstance(event, RoundScored)
            self.focus.unlit &= not self._sheet_shown
        super().notice(event)

    def headline(self) -> tuple[str, str]:
        if self.shows_standings:
            return self.t(f"{self.game}.sheet", n=len(self.view.sheet)), theme.SUN
        return super().headline()

    def paint_seat(self, canvas: Canvas, seat: int, bench: SeatBench, rim: str = "") -> None:
        super().paint_seat(canvas, seat, bench, rim)
        if not self.has_racks:
            tag(canvas, self.alone(), bench.plank.move(0, 92 if bench.roomy else 30).center, theme.WHITE)
        elif self.view.hands[seat] and (seat != self._holder or self.shows_standings):
            paint_rack(canvas, bench)

    def paint_side(self, canvas: Canvas) -> None:
        hand, supply = self._tables()
        if self.shows_standings:
            self._paint_points(canvas, self.table.side)
            return
        if self._holder is not None:
            look = self.match.seats[self._holder].look
            paint_potting_table(canvas, hand, theme.CREAM, build_of(look).colour)
            canvas.art(animal(look), hand.move(8, 6).topleft, 44)
        if self.shows_supply:
            paint_potting_table(canvas, supply)

    def _paint_points(self, canvas: Canvas, area: FRect) -> None:
        paint_potting_table(canvas, area, theme.CREAM)
        places = grid(inset(area, 14), len(self.benches), 2 if is_tall(self.stage) else 1, 4, (330, 90))
        for seat, place in enumerate(places):
            face, words, points = columns(place, 52, FILL, 54, gap=4)
            canvas.art_in(animal(self.match.seats[seat].look), face)
            canvas.paragraph(self.breakdown(seat), words, theme.SMALL, theme.FADED_INK)
            canvas.text(numeral(self.view.sheet[-1][seat], signed=True), points.center, 32)
