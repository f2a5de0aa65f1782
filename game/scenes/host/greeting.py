"""Before a practice, every person presses one of their keys, and their animal waves."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from ...engine import Command, Intent, Order, OwnButton
from ...match import Device, Seat
from ...match.record import Record
from ...match.seating import PANEL
from ...storage import note_practised, person_at
from ...ui import Canvas, Mood, point_at, theme
from ...ui.tree import Column, Grid, Item, Node, Painted, Row, Words
from .. import Context, Greeted, Screen
from .match_setup import with_true_labels
from .outdoors import Outdoors, Thing, on_bench

_WAVING = 1.3


class Greeting(Outdoors):
    horizon = 190

    def __init__(self, app: Context, record: Record, then: Callable[[], None]) -> None:
        super().__init__(app)
        self._record, self._then = record, then
        self._greeted = {seat.look: self.born + 1 for seat in self._people if self._knows_key(seat)}  # and when
        for look in self._greeted:
            app.puppets.react(look, Mood.WAVE)
        self.focus.unlit = True

    def _knows_key(self, seat: Seat) -> bool:
        """Return whether they have pressed it at the benches, or it is their usual one and they have played before."""
        person = person_at(self.app.store.profiles, seat)
        is_usual = person and person.game_stars and seat.key == person.key[0]
        return seat.device is Device.KEYBOARD and bool(is_usual or seat.key in self.app.found_keys)

    @property
    def _people(self) -> list[Seat]:
        return [seat for seat in self._record.seats if not seat.bot]

    @property
    def _awaited(self) -> list[Seat]:
        return [seat for seat in self._people if seat.look not in self._greeted]

    @property
    def moving(self) -> bool:
        return True

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    @property
    def takes_switch(self) -> bool:
        return True

    def heading(self) -> str:
        return self.t("word.headed", first=self.t("practice.heading"), second=self.t(f"game.{self._record.game}"))

    def _prompt(self) -> str:
        if not self._awaited:
            return self.t("practice.heading")
        keys = {seat.key for seat in self._people}
        touching = all(seat.key == PANEL or seat.on_phone for seat in self._people)
        pointing = touching or (not all(keys) and self.app.devices.pointing)
        return self.t("practice.hello_" + ("touch" if pointing else "key" if all(keys) else "confirm"))

    def _greeter(self, intent: Intent) -> Seat | None:
        if isinstance(intent, OwnButton):
            self._record = replace(self._record, seats=tuple(with_true_labels(self._record.seats, intent)))
            return next((seat for seat in self._people if intent.button in seat.buttons), None)
        at_corner = isinstance(intent, Order) and intent.corner is not None
        if at_corner and (seat := next((seat for seat in self._awaited if seat.key == intent.source), None)):
            return seat  # once it has waved, its buttons step to Skip as usual
        if not (isinstance(intent, Order) and intent.command is Command.CONFIRM and self.focus.unlit):
            return None
        shared = (seat for seat in self._awaited if seat.key in ("", PANEL) or not self._people[1:])
        return next((seat for seat in self._people if seat.key == intent.source), None) or next(shared, None)

    def handle(self, intent: Intent) -> None:
        if seat := self._greeter(intent):
            self._greet(seat)
        elif not (isinstance(intent, Order) and intent.command is Command.CONFIRM and self.focus.unlit):
            super().handle(intent)

    def _greet(self, seat: Seat) -> None:
        self._greeted.setdefault(seat.look, self.motion.now)
        self.tell(Greeted(seat))

    def update(self) -> None:
        if not self._awaited and self.motion.now - max(self._greeted.values()) > _WAVING:
            self.scenes.close()
            self.scenes.open(Screen.PRACTICE, self._record, self._then)

    def _skip(self) -> None:
        note_practised(self.app.store, self._record.game, self._record.seats)
        self.scenes.close()
        self._then()

    def build(self) -> Node:
        return Column(
            Words(self._prompt(), theme.LARGE, size=84 if self.upright else 44, said=True),
            Grid(map(self._bench, self._people), shape=(4, 5), most=(300, 380), gap=20),
            Row(Item("go on", self.t("practice.skip"), self._skip, "step"), width=400, size=60),
            gap=22,
            pad=(8, 2),
        )

    def _bench(self, seat: Seat) -> Node:
        hand = Painted(self._point_at_keys, floats=True) if seat in self._awaited[:1] else None
        face = on_bench(self.app, seat, hand, mark="tick" if seat.look in self._greeted else "")
        return Thing(seat.look, self.t.name(seat), partial(self._greet, seat), face, shortcut=Command.ASIDE)

    def _point_at_keys(self, canvas: Canvas, bench: FRect) -> None:
        point_at(canvas, self.motion, bench.move(-22, -72).bottomright)
