"""On this screen people join a game, add bots, and start it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from ...art.cards import die_art
from ...art.drawing import Drawing, animal, icon
from ...art.figures import build_of
from ...engine.intents import CABINET, FINGER, KEYBOARD, PAD, Command, Intent, Order, OwnButton, touched
from ...match import options, seating
from ...match.bot import Level
from ...match.catalog import CATALOG
from ...match.seats import MOST_SEATS, Age, Device, Seat
from ...rules.cards.pack import Card, Face
from ...storage.documents import Profile
from ...storage.evening import crowns_of
from ...storage.seated_people import as_guest, identified, joined_by, not_seated, recognised, remember, seated
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, placed, rows, shaped, tiled
from ...ui.widgets import Button, tag
from ..context import Context
from ..happenings import Greeted
from ..host import match_setup, seat_keys
from ..host.boards import cover
from ..host.keyboard_picture import draw_block, draw_keyboard
from ..host.marks import draw_control, draw_sleep
from ..scene import Menu
from ..screens import Screen
from .challenge_cards import challenge_buttons
from .key_refusals import KeyRefusals
from .options import option_name, value_name
from .seat_choices import age_buttons, control_buttons, is_offered_four_keys

_ROOMY = 6  # a table with fewer seats than this has larger panels
_KEY_LIGHT = 0.5


class _Layout(NamedTuple):
    prompt: FRect
    seats: FRect
    keyboard: FRect
    summary: FRect
    buttons: dict[str, FRect]


class Seats(Menu):
    settles_in = 5.5

    def __init__(self, app: Context, game: str) -> None:
        super().__init__(app)
        self.game = CATALOG[game]
        self.focus.id = "start"
        self._greeted: Seat | None = None  # the last to join, or to press their key
        self._refusals = KeyRefusals(app)
        self._pressed, self._pressed_at = "", self.born
        app.store.settings.seats = seat_keys.without_clashes(app, self.seats)

    @placed
    def _layout(self) -> _Layout:
        body = inset(self.parts.body, 8, -8, 4)
        if self.upright:
            prompt, seats, below, buttons = rows(body, 56, FILL, 226, 312, gap=14)
        else:
            prompt, seats, bottom = rows(body, 36, FILL, 236)
            below, buttons = columns(bottom, FILL, 552, gap=24)
        keyboard, summary = rows(below, 164, FILL, gap=4)
        keyboard, games = columns(keyboard, FILL, 160 * bool(self.game.picks_games))
        left, right = columns(buttons, FILL, FILL)
        names = ["help", "bot", *["phones"] * self._takes_phones, "options", "continue"]
        if self.upright:
            names.insert(0, names.pop())  # Continue is often absent, and leaves its gap beside that of Undo
            lefts, (undo, clear, start) = rows(left, *[FILL] * len(names), gap=12), rows(right, 69, 69, FILL, gap=12)
        else:
            undo, _, lesson = columns(self.parts.bar, 200, FILL, 260)
            lefts, (clear, start) = [lesson, *rows(left, *[FILL] * len(names[1:]), gap=10)], rows(right, 68, FILL)
        places = dict(zip(names, lefts, strict=True))
        places |= {"undo": undo, "clear": clear, "start": start, "games": inset(games, 0, 10)}
        return _Layout(prompt, seats, shaped(keyboard, 640, 164), summary, places)

    @property
    def _takes_phones(self) -> bool:
        return self.scenes.offers(Screen.PHONES)

    @property
    def seats(self) -> list[Seat]:
        return self.app.store.settings.seats

    @property
    def _places(self) -> list[FRect]:
        count, shape = (_ROOMY, (3, 4.5)) if len(self.seats) < _ROOMY else (MOST_SEATS, (3, 2.3))
        return tiled(self._layout.seats, count, shape, 14)

    def _set(self, seats: list[Seat], known: Sequence[Seat] = ()) -> None:
        profiles = self.app.store.profiles
        seats = recognised(profiles, known or self.seats, seats)
        remember(profiles, [identified(profiles, seat) for seat in seats])
        for seat in seats:
            if seat not in self.seats:
                self._greet(seat)
        self.app.store.seat(seats)

    def _greet(self, seat: Seat) -> None:
        self._greeted = seat
        self._refusals.forget()
        self.tell(Greeted(seat))

    def heading(self) -> str:
        return self.t(f"game.{self.game.id}")

    def says(self) -> Sequence[str]:
        t = self.t
        if self._greeted:
            return t("say.joined", who=t.name(self._greeted)), t("say.to_start")
        return self.heading(), t("say.to_start") if self.seats else self._prompt()

    def handle(self, intent: Intent) -> None:
        if self._refusals.swallows(intent):
            return
        if isinstance(intent, OwnButton):
            self._press(intent)
        elif isinstance(intent, Order) and intent.command is Command.HELP:
            self.scenes.open(Screen.HELP, self.game.id)
        elif self._is_newcomer(intent) and len(self.seats) < MOST_SEATS:
            self._join_by(intent.source, intent.source.partition(":")[2])
        elif (point := touched(intent)) and any(place.collidepoint(point) for place in self._empty_places[1:]):
            self._join()
        else:
            super().handle(intent)

    def _press(self, press: OwnButton) -> None:
        self._pressed, self._pressed_at = press.button, self.motion.now
        self.focus.hovered = ""  # Enter comes next, and is not meant for what a resting mouse happens to lie on
        if seat := next((seat for seat in self.seats if press.button in seat.buttons), None):
            self._greet(seat)
            return
        self._join_by(press.button, press.label)
        if all(seat.key != press.button for seat in self.seats):
            self._refusals.refuse(self.t("seats.full", n=MOST_SEATS))

    @property
    def _empty_places(self) -> list[FRect]:
        """The first of them has the Join button."""
        return self._places[len(self.seats) : self.game.seats[-1]]

    @property
    def _room_for_challenges(self) -> FRect | None:
        """A solo game's challenges take the last row's free places. Beside a bot, the Join button needs one."""
        places = self._places
        free = [place for place in places[max(1, len(self.seats)) :] if place.y == places[-1].y]
        fits = len(self.seats) < _ROOMY and len(free) >= 3 and not any(seat.bot for seat in self.seats)
        return free[0].unionall(free) if fits and self.game.challenges else None

    def _join_by(self, key: str, label: str) -> None:
        profiles = self.app.store.profiles
        seats = recognised(profiles, self.seats, joined_by(profiles, self.seats, key, label, self.game.seats[-1]))
        seats = seat_keys.joined_with_block(self.app, seats, key)
        self._set(seats, known=seats)

    def _is_newcomer(self, intent: Intent) -> bool:
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM and self.focus.id != "back"
        return confirms and intent.device in (PAD, CABINET) and all(seat.key != intent.source for seat in self.seats)

    def _seat_buttons(self, number: int, place: FRect, plays: bool) -> list[Button]:
        """Under a person's panel are pictures for their age and, while there is room, for what they play with."""
        seat, pictures = self.seats[number], []
        has_choice = seat.device in (Device.KEYBOARD, Device.NONE, Device.POINTER) and len(self.seats) < _ROOMY
        if has_choice and not seat.bot and not (self.app.is_kiosk and seat.device is Device.POINTER):
            place, controls, ages = rows(place, FILL, 52, 52, gap=9)
            pictures = control_buttons(self.app, number, controls, self._refusals.refuse)
            pictures += age_buttons(self.app, number, ages)
        elif not seat.bot:
            place, ages = rows(place, FILL, 52 if len(self.seats) < _ROOMY else 40, gap=8)
            pictures = age_buttons(self.app, number, ages)
        panel = Button(
            f"seat {number}",
            place,
            self.scenes.opening(Screen.SEAT, self.game, number),
            self.t.name(seat),
            colour=theme.CREAM if plays else theme.STONE,
            paint=partial(self._paint_seat, seat, plays),
        )
        return [panel, *pictures]

    def buttons(self) -> list[Button]:
        t, seats, scenes = self.t, self.seats, self.scenes
        playing = seating.playing(seats, self.game.seats)
        panels = self._places
        buttons = [button for n in range(len(seats)) for button in self._seat_buttons(n, panels[n], n in playing)]
        room = len(seats) < self.game.seats[-1]
        if room or (len(seats) < MOST_SEATS and any(seats[number].bot for number in playing)):
            buttons.append(Button("join", panels[len(seats)], self._join, t("seats.join"), "plus", colour=theme.SAND))

        if area := self._room_for_challenges:
            buttons += challenge_buttons(self.app, self.game, area)

        def add(id: str, action: Callable[[], object], text: str, art: str | Drawing | None, **style: Any) -> None:
            buttons.append(Button(id, self._layout.buttons[id], action, t(text), art, **style))

        add("bot", self._add_bot, "seats.add_bot", "robot", enabled=room)
        add("clear", self._clear, "seats.clear", "bin", enabled=bool(seats))
        add("options", scenes.opening(Screen.OPTIONS, self.game), "options.heading", "settings")
        add("start", self._start, "seats.start", "play", colour=theme.SUN, size=32)
        add("help", scenes.opening(Screen.HELP, self.game.id), "help.heading", "help", size=20)
        if self._takes_phones:
            add("phones", scenes.opening(Screen.PHONES), "phone.heading", "phone")
        if option := self.game.picks_games:
            add(
                "games",
                scenes.opening(Screen.CUP_GAMES, self.game, option),
                "option.cup-games",
                None,
                paint=partial(self._paint_games, option),
            )
        if self.app.store.seats_before_removal:
            add("undo", self._bring_back, "tool.undo", "undo", size=20)
        if record := self.app.store.unfinished.of(self.game.id):
            face = match_setup.owners_face(self.app, record)
            add("continue", partial(match_setup.resume, self.app, record), "seats.continue", face or "step")
        return [*buttons, self.back_button(scenes.going(Screen.CHOOSER, self.game.family, self.game.id))]

    def _clear(self) -> None:
        self.app.store.remove_seats(*range(len(self.seats)))

    def _bring_back(self) -> None:
        before = self.app.store.seats_before_removal
        self._set(seating.restored(before, self.seats), before)
        self.app.store.seats_before_removal, self.focus.id = [], "start"

    def _join(self) -> None:
        devices = self.app.devices
        # A mouse has one owner, so the next person whom it seats waits for keys. A kiosk may have no keyboard.
        for_all = devices.in_use == FINGER or self.app.is_kiosk
        points = devices.pointing and (for_all or all(seat.key != seating.PANEL for seat in self.seats))
        seats = seating.added(self.seats, key=seating.PANEL if points else "")
        profiles = self.app.store.profiles

        def seat(person: Profile | None) -> None:
            seats[-1] = seated(person, seats[-1]) if person else as_guest(profiles, seats[-1], self.seats)
            self._set(seats, known=seats)

        if sum(bool(person.name) for person in not_seated(profiles, self.seats)) > 1:
            self.scenes.open(Screen.WHO, seat)
        else:
            self._set(seats)

    def _add_bot(self) -> None:
        self._set(seating.added(self.seats, bot=Level.NORMAL))

    def _start(self) -> None:
        devices = self.app.devices
        touching = devices.in_use == FINGER or (devices.pointing and self.app.is_kiosk)  # there may be no keyboard
        self._set(self.seats or seating.added([], key=seating.PANEL if touching else ""))
        self._set(match_setup.completed(self.app, self.game, self.seats))
        match_setup.start(self.app, self.game)

    def _paint_seat(self, seat: Seat, plays: bool, canvas: Canvas, rect: FRect) -> None:
        top, name = rows(inset(rect, 7, 6), FILL, 28, gap=0)
        face, marks = columns(top, FILL, 80 if seat.bot else 64, gap=0)
        control, mark = rows(marks, 40, 40, gap=2) if seat.bot else (marks, marks)
        if plays:
            self.app.puppets.draw(canvas, seat.look, face.center, min(*face.size, 130))
        else:
            canvas.art(animal(seat.look), face.center, min(*face.size, 130), opacity=0.5)
        if crowns := crowns_of(self.app.store.settings, seat):
            tag(canvas, str(crowns), rect.move(26, 4).topleft, theme.WHITE, icon("crown"))
        canvas.text(self.t.name(seat), name.center, 24, width=name.width)
        draw_control(canvas, seat, control.center)
        if self.app.phone_is_away(seat):
            draw_sleep(canvas, rect)
        if seat.bot:
            canvas.text(self.t(f"level.{seat.bot}"), mark.center, theme.SMALL, theme.FADED_INK, width=86)
        if not plays:
            tag(canvas, self.t("seats.watches"), (rect.centerx, rect.top), theme.WHITE, icon("eye"))

    def _paint_games(self, option: options.Option, canvas: Canvas, rect: FRect) -> None:
        chosen = match_setup.chosen_options(self.app, self.game).get(option.id, "all")
        whole = {"all": [icon("cup")], "die": [die_art(Card(None, Face.HAPPY))]}
        pictures = whole.get(chosen) or [cover(game) for game in chosen.split("+")]
        top, words = rows(inset(rect, 8), FILL, 48, gap=2)
        for art, place in zip(pictures, tiled(top, len(pictures), (3, 2), 2), strict=True):
            canvas.art_in(art, place)
        canvas.paragraph(self.t("cup.long" if chosen == "all" else "cup.short"), words, theme.SMALL)

    @property
    def _may_lack_keyboard(self) -> bool:
        has_keys = self.app.devices.in_use == KEYBOARD or any(seat.device is Device.KEYBOARD for seat in self.seats)
        return self.app.is_kiosk and not has_keys

    def _prompt(self) -> str:
        device, most = self.app.devices.in_use, self.game.seats[-1]
        if len(self.seats) > most:
            return self.t("seats.too_many", n=most)
        if self.seats and self._room_for_challenges:
            return self.t("challenge.choose")
        if offered := [seat for number, seat in enumerate(self.seats) if is_offered_four_keys(self.app, number)]:
            return self.t(
                "seats.offer" if len(self.seats) < _ROOMY else "seats.offer_in_menu", who=self.t.name(offered[0])
            )
        if self._may_lack_keyboard and self.app.devices.pointing:
            return self.t("say.seats.prompt_pointer")
        return self.t(
            "seats.prompt_" + ("key" if device == KEYBOARD else "button" if device in (PAD, CABINET) else "pointer")
        )

    def _summary(self) -> str:
        t, game = self.t, self.game
        seats = match_setup.players(self.app, game)
        settled = game.settle(match_setup.chosen_options(self.app, game), seats)
        parts: list[str] = [t("seats.bots_fill")] if len(self.seats) < game.seats[0] > 1 else []
        if game.for_like_ages and len({seat.age for seat in seats} - {Age.GROWN_UP}) > 1:
            parts.append(t("advice.like_age"))
        for option in match_setup.offered_options(game, seats):
            if option is options.STARTER:
                parts.append(t(f"seats.starter_{game.starter}", who=value_name(t, option, settled[option.id], seats)))
            elif settled[option.id] != option.usual:
                name, is_switch = option_name(t, game, option), option.values == options.SWITCH
                parts.append(name if is_switch else f"{name}: {value_name(t, option, settled[option.id], seats)}")
        return " · ".join(parts)

    def _paint_keyboard(self, canvas: Canvas, area: FRect) -> None:
        draw_keyboard(canvas, area, {seat.key: animal(seat.look) for seat in self.seats if not seat.block})
        pressed = self._pressed if self.motion.now - self._pressed_at < _KEY_LIGHT else ""
        for seat in self.seats:
            if seat.block and seat.device is Device.KEYBOARD:
                draw_block(canvas, area, seat.block, animal(seat.look), build_of(seat.look).colour, pressed)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if reason := self._refusals.reason:
            canvas.box(self._layout.prompt.inflate(0, 8), theme.ROSE)
        canvas.paragraph(reason or self._prompt(), inset(self._layout.prompt, 12, 0), 24)
        for rect in self._empty_places:
            canvas.box(rect, theme.GRASS)
        if not self._may_lack_keyboard:
            self._paint_keyboard(canvas, self._layout.keyboard)
        canvas.paragraph(self._summary(), self._layout.summary, 20)
