"""One seat's menu."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from ...engine import Intent, OwnButton
from ...match import LONGEST_NAME, Age, Game, Level, Seat, seating
from ...storage import Profile, as_guest, as_next_animal, people, person_at, seated
from ...ui import theme
from ...ui.tree import Badge, Column, Grid, Item, Node, Row, Words, chosen_colour, poster
from .. import FIT, Context, Dialog, Screen
from ..dialogs.teachers_pin import as_teacher
from ..dialogs.text_entry import LETTERS, TextField
from ..host.marks import AGE_ICONS
from ..host.outdoors import on_bench
from ..host.seat_keys import with_block
from .key_refusals import KeyRefusals
from .seat_choices import controls, put_seat, set_age

LEVELS = tuple(Level)


class SeatEditor(Dialog):
    panel_size = 940, FIT
    settles_in = 5.5

    def __init__(self, app: Context, game: Game, number: int) -> None:
        super().__init__(app)
        self.game, self.number = game, number
        self.settings = app.store.settings
        self._refusals = KeyRefusals(app)
        self.focus.id = self.seat.age

    @property
    def seat(self) -> Seat:
        return self.settings.seats[self.number]

    def heading(self) -> str:
        return self.t.name(self.seat)

    def _change(self, **changes: Any) -> None:
        self._put(replace(self.seat, **changes))

    def _put(self, seat: Seat) -> None:
        put_seat(self.app, self.number, seat)

    @property
    def _person(self) -> Profile | None:
        """Return None for somebody without a name, since a nameless animal's stars stay with the animal."""
        return person_at(self.app.store.profiles, self.seat) if self.seat.name else None

    def handle(self, intent: Intent) -> None:
        if not self.seat.bot and self._refusals.swallows(intent):
            return
        if not isinstance(intent, OwnButton):
            super().handle(intent)
        elif not self.seat.bot:
            self._take_key(intent)

    def _take_key(self, press: OwnButton) -> None:
        others = [seat for number, seat in enumerate(self.settings.seats) if number != self.number]
        if owner := next((seat for seat in others if press.button in seat.buttons), None):
            self._refusals.refuse(self.t("keys.taken", key=press.label, by=self.t.name(owner)))
            return
        self._refusals.forget()
        if press.button not in self.seat.buttons:
            self._put(with_block(self.app, replace(self.seat, key=press.button, label=press.label), others))

    def build(self) -> Node:
        t, seat = self.t, self.seat
        bench = Column(on_bench(self.app, seat), width=250, size=250)
        if seat.bot:
            return Column(Column(bench, size=220), Grid(self._choices(), 2, most=(440, 60), gap=12))
        reason = self._refusals.reason
        means = Words(reason or t(f"seat.{seat.age}_means"), 20, theme.ALARM if reason else theme.FADED_INK, size=54)
        ages, keys = (
            Row(*map(self._age, Age), gap=10),
            Row(*controls(self.app, self.number, self._refusals.refuse), gap=10),
        )
        top = Column(bench, ages, keys, size=480) if self.upright else Row(bench, Column(ages, keys), size=230)
        return Column(top, means, Grid(self._choices(), 2, most=(440, 56), gap=10), gap=10)

    def _age(self, age: Age) -> Item:
        tick, choose = Badge("tick") if age is self.seat.age else None, partial(set_age, self.app, self.number, age)
        label = self.t(f"age.{age}")
        return poster(age, label, choose, AGE_ICONS[age], tick, colour=chosen_colour(tick), text_size=theme.SMALL)

    def _choices(self) -> list[Item]:
        t, seat, person, items = self.t, self.seat, self._person, []
        if not seat.bot and any(other.name for other in self.app.store.profiles.profiles):
            items.append(Item("who", t("people.who"), self.scenes.opening(Screen.WHO, self._become), "people"))
        next_animal = as_teacher(self.app, self._next_animal) if person else self._next_animal
        items.append(Item("animal", t("seat.animal"), next_animal, "turn"))
        if person:
            dress = as_teacher(self.app, partial(people.next_outfit, self.app.store, person))
            items.append(Item("outfit", t("people.outfit"), dress, "hat"))
        if self.scenes.offers(Screen.TYPING):
            items.append(Item("name", t("seat.name"), as_teacher(self.app, self._type_name), "pencil"))
        label, art = ("seat.bot", "robot") if seat.bot else ("seat.person", "people")
        items.append(Item("player", t(label), self._switch_player, art))
        if seat.bot:
            harder = partial(self._change, bot=LEVELS[(LEVELS.index(seat.bot) + 1) % len(LEVELS)])
            items.append(Item("level", t("seat.level", level=t(f"level.{seat.bot}")), harder, "star"))
        elif len(self.settings.seats) > self.game.seats[-1]:
            plays = self.number in seating.playing(self.settings.seats, self.game.seats)
            items.append(
                Item("watch", t("seat.watch" if plays else "seat.play"), partial(self._move, not plays), "eye")
            )
        return [*items, Item("remove", t("seat.remove"), self._remove, "bin")]

    def _become(self, person: Profile | None) -> None:
        guest = Seat(self.seat.animal, key=self.seat.key, label=self.seat.label, block=self.seat.block)
        self._put(seated(person, guest) if person else as_guest(self.app.store.profiles, guest, self.settings.seats))

    def _next_animal(self) -> None:
        if person := self._person:
            people.next_animal(self.app.store, person)
        else:
            self.settings.seats[self.number] = as_next_animal(self.app.store.profiles, self.seat, self.settings.seats)

    def _type_name(self) -> None:
        store, seat = self.app.store, self.seat
        known = person_at(store.profiles, seat)

        def keep(text: str) -> None:
            if person := known or (people.add_guest(store, seat) if text.strip() else None):
                people.rename(store, person, text)
            self._change(name=person.seat.name if person else " ".join(text.split()))
            self.scenes.close()

        longest, name = (people.LONGEST_FULL_NAME, known.name) if known else (LONGEST_NAME, seat.name)
        self.scenes.open(Screen.TYPING, TextField("seat.name", LETTERS, longest, keep, name))

    def _switch_player(self) -> None:
        if self.seat.person:
            self._become(None)
        bot = None if self.seat.bot else Level.NORMAL
        self._change(bot=bot, key="", label="", block=(), one_key=False, child=False, older_child=False)

    def _move(self, to_front: bool) -> None:
        seats = self.settings.seats
        seats.insert(0 if to_front else len(seats), seats.pop(self.number))
        self.scenes.close()

    def _remove(self) -> None:
        self.app.store.remove_seats(self.number)
        self.scenes.close()
