"""One seat's menu."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import animal
from ...engine.intents import Intent, OwnButton
from ...match import seating
from ...match.bot import Level
from ...match.manifest import Game
from ...match.seats import LONGEST_NAME, Age, Seat
from ...storage import people
from ...storage.documents import Profile
from ...storage.seated_people import as_guest, as_next_animal, person_at, seated
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, at_most, grid, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..dialogs.teachers_pin import as_teacher
from ..dialogs.text_entry import LETTERS, Entry
from ..host.marks import AGE_ICONS, draw_control
from ..host.seat_keys import with_block
from ..scene import Dialog
from ..screens import Screen
from .key_refusals import KeyRefusals
from .seat_choices import control_buttons, put_seat, set_age

LEVELS = tuple(Level)


class SeatEditor(Dialog):
    panel_size = 860, 680
    upright_height = 1040
    settles_in = 5.5

    def __init__(self, app: Context, game: Game, number: int) -> None:
        super().__init__(app)
        self.game, self.number = game, number
        self.settings = app.store.settings
        self._refusals = KeyRefusals(app)

    @property
    def seat(self) -> Seat:
        return self.settings.seats[self.number]

    @placed
    def _halves(self) -> list[FRect]:
        return along(self.parts.body, 320, FILL)

    @placed
    def _beside(self) -> list[FRect]:
        return rows(self._halves[0], FILL, 52, 60, 84 if self.upright else 120, gap=8)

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

    def buttons(self) -> list[Button]:
        t, seat = self.t, self.seat
        player = t("seat.bot" if seat.bot else "seat.person")
        choices: list[tuple[str, str, str, Callable[[], None]]] = [
            ("animal", t("seat.animal"), "turn", self._next_animal),
            ("name", t("seat.name"), "pencil", self._type_name),
            ("player", player, "robot" if seat.bot else "people", self._switch_player),
        ]
        if person := self._person:
            choices.insert(
                1, ("outfit", t("people.outfit"), "hat", partial(people.next_outfit, self.app.store, person))
            )
        if not seat.bot and any(other.name for other in self.app.store.profiles.profiles):
            choices.insert(0, ("who", t("people.who"), "people", self.scenes.opening(Screen.WHO, self._become)))
        if seat.bot:
            harder = partial(self._change, bot=LEVELS[(LEVELS.index(seat.bot) + 1) % len(LEVELS)])
            choices.append(("level", t("seat.level", level=t(f"level.{seat.bot}")), "star", harder))
        else:
            choices.append(("child", t(f"age.{seat.age}"), AGE_ICONS[seat.age], self._next_age))
        if len(self.settings.seats) > self.game.seats[-1] and not seat.bot:
            plays = self.number in seating.playing(self.settings.seats, self.game.seats)
            choices.append(("watch", t("seat.watch" if plays else "seat.play"), "eye", partial(self._move, not plays)))
        choices.append(("remove", t("seat.remove"), "bin", self._remove))
        choices = [row for row in choices if row[0] != "name" or self.scenes.offers(Screen.TYPING)]
        guarded = ("name", "animal", "outfit") if self._person else ("name",)
        choices = [
            (id, text, art, as_teacher(self.app, act) if id in guarded else act) for id, text, art, act in choices
        ]
        places = grid(self._halves[1], len(choices), 1, 12, (520, 64))
        buttons = [Button(id, at, act, label, art) for (id, label, art, act), at in zip(choices, places, strict=True)]
        if not seat.bot:
            area = at_most(self._beside[2], 240)
            buttons += control_buttons(self.app, self.number, area, self._refusals.refuse)
        return [*buttons, self.close_button()]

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
        self.scenes.open(Screen.TYPING, Entry("seat.name", LETTERS, longest, keep, name))

    def _switch_player(self) -> None:
        if self.seat.person:
            self._become(None)
        bot = None if self.seat.bot else Level.NORMAL
        self._change(bot=bot, key="", label="", block=(), one_key=False, child=False, older_child=False)

    def _next_age(self) -> None:
        ages = list(Age)
        set_age(self.app, self.number, ages[ages.index(self.seat.age) - 1])

    def _move(self, to_front: bool) -> None:
        seats = self.settings.seats
        seats.insert(0 if to_front else len(seats), seats.pop(self.number))
        self.scenes.close()

    def _remove(self) -> None:
        self.app.store.remove_seats(self.number)
        self.scenes.close()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        face, control, _, words = self._beside
        canvas.art_in(animal(self.seat.look), at_most(face, 200))
        draw_control(canvas, self.seat, control.center)
        if not self.seat.bot:
            reason = self._refusals.reason
            line = reason or self.t(f"seat.{self.seat.age}_means")
            canvas.paragraph(line, words, 20, theme.ALARM if reason else theme.FADED_INK)
