"""In this dialog a bot takes the seat of somebody who has wandered off, or a person takes a bot's."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import animal
from ...bots.bot import Level
from ...engine.intents import CABINET, PAD, Command, Intent, Order, OwnButton
from ...play.match import Match
from ...play.seating import PANEL
from ...play.seats import Seat
from ...rules.contract import without
from ...storage.seated_people import owner_of, seated
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, placed, rows, tiled
from ...ui.widgets import Button
from ..board_parts.seat_marks import draw_control
from ..context import Context
from ..happenings import Greeted
from ..match import match_setup
from ..match._seat_keys import with_block
from ..scene import Dialog


class TakeOver(Dialog):
    panel_size = 1000, 600
    upright_height = 1000

    def __init__(self, app: Context, match: Match, hand_over: Callable[[int, Seat], None]) -> None:
        super().__init__(app)
        self._match, self._hand_over = match, hand_over
        self.focus.id = "seat 0"

    @placed
    def _halves(self) -> list[FRect]:
        return rows(self.parts.body, FILL, 76 if self.upright else 52)

    def heading(self) -> str:
        return self.t("results.seats")

    def handle(self, intent: Intent) -> None:
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM
        seats = self._match.seats
        is_newcomer = intent.device in (PAD, CABINET) and all(seat.key != intent.source for seat in seats)
        if confirms and is_newcomer and any(seat.bot and self.focus.id == f"seat {n}" for n, seat in enumerate(seats)):
            self._take(intent.source, intent.source.partition(":")[2])
        elif isinstance(intent, OwnButton):
            self._take(intent.button, intent.label)
        else:
            super().handle(intent)

    def _take(self, key: str, label: str) -> None:
        """A key takes its own seat. A free key takes a sleeping phone's, the marked bot's, or the first bot's."""
        seats, profiles = self._match.seats, self.app.store.profiles
        bots = sorted((n for n, seat in enumerate(seats) if seat.bot), key=lambda n: self.focus.id != f"seat {n}")
        if (own := next((n for n, seat in enumerate(seats) if key in seat.buttons), None)) is not None:
            self._give(own, replace(seats[own], bot=None))
        elif asleep := [n for n, seat in enumerate(seats) if self.app.phone_is_away(seat)]:
            seat = replace(seats[asleep[0]], key=key, label=label)  # it is the same person, with the same cards
            self._give(asleep[0], with_block(self.app, seat, without(seats, seats[asleep[0]])))
        elif bots:
            seat = replace(seats[bots[0]], bot=None, key=key, label=label, block=(), one_key=False)
            seat = seated(owner, seat) if (owner := owner_of(profiles, key, seats)) else seat
            self._give(bots[0], with_block(self.app, seat, without(seats, seats[bots[0]])))

    def _switch(self, number: int) -> None:
        seats, devices = list(self._match.seats), self.app.devices
        seat = seats[number]
        # A seat keeps its key while a bot plays it, for the person who comes back.
        seats[number] = replace(seat, bot=None if seat.bot else Level.NORMAL)
        if seat.bot and not seat.key and devices.pointing:
            seats[number] = replace(seats[number], key=PANEL)
        self._give(number, match_setup.completed(self.app, self._match.game, seats)[number])

    def _give(self, number: int, seat: Seat) -> None:
        self._hand_over(number, seat)
        self.tell(Greeted(seat))

    def buttons(self) -> list[Button]:
        seats = self._match.seats
        places = tiled(self._halves[0], len(seats), (3, 2), 14, (280, 200))
        buttons = [
            Button(
                f"seat {number}",
                rect,
                partial(self._switch, number),
                self.t.name(seat),
                colour=theme.SKY if seat.bot else theme.CREAM,
                paint=partial(self._paint_seat, seat),
            )
            for number, (seat, rect) in enumerate(zip(seats, places, strict=True))
        ]
        return [*buttons, self.close_button()]

    def _paint_seat(self, seat: Seat, canvas: Canvas, rect: FRect) -> None:
        top, name = rows(inset(rect, 8), FILL, 32, gap=2)
        face, control = columns(top, FILL, 80, gap=0)
        canvas.art_in(animal(seat.look), face)
        draw_control(canvas, seat, control.center)
        canvas.text(self.t.name(seat), name.center, 24, width=name.width)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.t("pause.take_over"), self._halves[1], 20)
