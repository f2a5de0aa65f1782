"""In this dialog a bot takes the seat of somebody who has wandered off, or a person takes a bot's."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from msgspec.structs import replace

from ...engine import CABINET, PAD, Command, Intent, Order, OwnButton
from ...match import Device, Level, Seat
from ...match.match import Match
from ...match.seating import PANEL
from ...rules import without
from ...storage import owner_of, seated
from ...ui import theme
from ...ui.tree import Column, Grid, Item, Node, Words
from .. import Context, Dialog, Greeted
from ..host import match_setup
from ..host.outdoors import on_bench
from ..host.seat_keys import with_block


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

    def build(self) -> Node:
        seats = Grid((self._seat(*one) for one in enumerate(self._match.seats)), shape=(4, 3), most=(280, 240))
        return Column(seats, Words(self.t("pause.take_over"), 20))

    def _seat(self, number: int, seat: Seat) -> Node:
        back = None
        if seat.device is not Device.PHONE and (on_phone := self._on_its_phone(seat)):
            label = "" if self._match.seats[3:] else self.t("phone.give_back")
            back = Item(f"phone {number}", label, partial(self._give, number, on_phone), "phone", size=44, text_size=20)
        colour = theme.SKY if seat.bot else theme.STONE if self.app.phone_is_away(seat) else theme.CREAM
        face = Column(on_bench(self.app, seat), pad=4)
        switch = partial(self._switch, number)
        return Column(Item(f"seat {number}", self.t.name(seat), switch, colour=colour, face=face), back, gap=6)
