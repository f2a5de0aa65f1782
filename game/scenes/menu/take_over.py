"""In this dialog a bot takes the seat of somebody who has wandered off, or a person takes a bot's."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import animal
from ...engine.intents import CABINET, PAD, Command, Intent, Order, OwnButton
from ...match.bot import Level
from ...match.match import Match
from ...match.seating import PANEL
from ...match.seats import Device, Seat
from ...rules.contract import without
from ...storage.seated_people import owner_of, seated
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, placed, rows, tiled
from ...ui.widgets import Button
from ..context import Context
from ..happenings import Greeted
from ..host import match_setup
from ..host.marks import draw_control, draw_sleep
from ..host.seat_keys import with_block
from ..scene import Dialog


class TakeOver(Dialog):
    panel_size = 1000, 600
    upright_height = 1000

    def __init__(
        self, app: Context, match: Match, hand_over: Callable[[int, Seat], None], awaited: Sequence[Seat] = ()
    ) -> None:
        super().__init__(app)
        self._match, self._hand_over, self._awaited = match, hand_over, awaited
        self.focus.id = f"seat {next(iter(self._asleep()), 0)}"

    def _asleep(self) -> list[int]:
        """Return the seats whose phones are away: first those that the match waits for, and the longest gone."""
        seats, phones = self._match.seats, self.app.phones

        def order(number: int) -> tuple[bool, float]:
            phone = phones and phones.phone_of(seats[number].key)
            return seats[number] not in self._awaited, phone.left_at if phone else -inf

        return sorted((number for number, seat in enumerate(seats) if self.app.phone_is_away(seat)), key=order)

    def _on_its_phone(self, seat: Seat) -> Seat | None:
        """The table for the next match still has the phone of a seat that a key or a bot has taken over."""
        own = (one for one in self.app.store.settings.seats if one.look == seat.look and one.on_phone)
        return next((replace(seat, bot=None, key=one.key, label="", block=()) for one in own), None)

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
        """A key takes its own seat. A free key takes a sleeping phone's or a bot's, and the marked one first."""
        seats, profiles = self._match.seats, self.app.store.profiles
        free = self._asleep() + [n for n, seat in enumerate(seats) if seat.bot]
        if (own := next((n for n, seat in enumerate(seats) if key in seat.buttons), None)) is not None:
            self._give(own, replace(seats[own], bot=None))
        elif free:
            number = min(free, key=lambda n: self.focus.id != f"seat {n}")
            seat = replace(seats[number], bot=None, key=key, label=label)  # a phone's person keeps their cards
            if seats[number].bot:
                seat = replace(seat, block=(), one_key=False)
                seat = seated(owner, seat) if (owner := owner_of(profiles, key, seats)) else seat
            self._give(number, with_block(self.app, seat, without(seats, seats[number])))

    def _switch(self, number: int) -> None:
        seats, devices = list(self._match.seats), self.app.devices
        seat = seats[number]
        if seat.bot and seat.device is Device.PHONE and (on_phone := self._on_its_phone(seat)):
            self._give(number, on_phone)
            return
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
        buttons = [button for number, place in enumerate(places) for button in self._seat_buttons(number, place)]
        return [*buttons, self.close_button()]

    def _seat_buttons(self, number: int, place: FRect) -> list[Button]:
        seat, below = self._match.seats[number], []
        if seat.device is not Device.PHONE and (on_phone := self._on_its_phone(seat)):
            place, strip = rows(place, FILL, 44, gap=6)
            label = self.t("phone.give_back") if strip.width > 260 else ""
            below = [Button(f"phone {number}", strip, partial(self._give, number, on_phone), label, "phone", size=20)]
        colour = theme.SKY if seat.bot else theme.STONE if self.app.phone_is_away(seat) else theme.CREAM
        switch, paint = partial(self._switch, number), partial(self._paint_seat, seat)
        return [Button(f"seat {number}", place, switch, self.t.name(seat), colour=colour, paint=paint), *below]

    def _paint_seat(self, seat: Seat, canvas: Canvas, rect: FRect) -> None:
        top, name = rows(inset(rect, 8), FILL, 32, gap=2)
        face, control = columns(top, FILL, 80, gap=0)
        canvas.art_in(animal(seat.look), face)
        draw_control(canvas, seat, control.center)
        if self.app.phone_is_away(seat):
            draw_sleep(canvas, rect)
        canvas.text(self.t.name(seat), name.center, 24, width=name.width)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.t("pause.take_over"), self._halves[1], 20)
