"""Joining a game: press a key or touch a seat, add bots, and start."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ...art.cards import die_art
from ...art.covers import cover
from ...art.drawing import animal, icon
from ...bots.bot import Level
from ...engine.intents import CABINET, FINGER, KEYBOARD, PAD, Command, Intent, Order, OwnButton, touched
from ...play import options, seating
from ...play.catalog import CATALOG
from ...play.seats import MOST_SEATS, Age, Seat
from ...rules.cards.pack import Card, Face
from ...storage.documents import Profile
from ...storage.evening import crowns_of
from ...storage.seated_people import as_guest, joined_by, not_seated, recognised, remember, seated
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, inset, placed, rows, shaped, tiled
from ...ui.widgets import Button, tag
from ..board_parts.keyboard_picture import draw_keyboard
from ..board_parts.seat_marks import AGE_ICONS, draw_control
from ..context import Context
from ..happenings import Greeted
from ..match import match_setup
from ..scene import Menu
from ..screens import Screen
from .key_refusals import KeyRefusals
from .options import option_name, value_name


class _Layout(NamedTuple):
    prompt: FRect
    seats: list[FRect]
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

    @placed
    def _layout(self) -> _Layout:
        body = inset(self.parts.body, 8, -8, 4)
        if self.upright:
            prompt, seats, below, buttons = rows(body, 56, FILL, 226, 312, gap=14)
        else:
            prompt, seats, bottom = rows(body, 36, FILL, 236)
            below, buttons = columns(bottom, FILL, 552, gap=24)
        keyboard, summary = rows(below, 164, FILL, gap=4)
        keyboard, games = columns(keyboard, FILL, 160 * (options.CUP_GAMES in self.game.options))
        left, right = columns(buttons, FILL, FILL)
        if self.upright:
            lefts, (undo, clear, start) = rows(left, *[FILL] * 4, gap=12), rows(right, 69, 69, FILL, gap=12)
        else:
            undo, _, lesson = columns(self.parts.bar, 200, FILL, 260)
            lefts, (clear, start) = [lesson, *rows(left, *[FILL] * 3)], rows(right, 68, FILL)
        places = dict(zip(("help", "bot", "options", "continue"), lefts, strict=True))
        places |= {"undo": undo, "clear": clear, "start": start, "games": inset(games, 0, 10)}
        return _Layout(prompt, tiled(seats, MOST_SEATS, (3, 2.3), 14), shaped(keyboard, 640, 164), summary, places)

    @property
    def seats(self) -> list[Seat]:
        return self.app.store.settings.seats

    def _set(self, seats: list[Seat], known: Sequence[Seat] = ()) -> None:
        profiles = self.app.store.profiles
        seats = recognised(profiles, known or self.seats, seats)
        remember(profiles, seats)
        for seat in seats:
            if seat not in self.seats:
                self._greet(seat)
        self.app.store.settings.seats = seats
        self.app.save_people()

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
        keys = [seat.key for seat in self.seats]
        if self._refusals.swallows(intent):
            return
        if isinstance(intent, OwnButton) and intent.button in keys:
            self._greet(self.seats[keys.index(intent.button)])
        elif isinstance(intent, OwnButton):
            self._join_by(intent.button, intent.label)
            if all(seat.key != intent.button for seat in self.seats):
                self._refusals.refuse(self.t("seats.full", n=MOST_SEATS))
        elif isinstance(intent, Order) and intent.command is Command.HELP:
            self.scenes.open(Screen.HELP, self.game.id)
        elif self._is_newcomer(intent) and len(keys) < MOST_SEATS:
            self._join_by(intent.source, intent.source.partition(":")[2])
        elif (point := touched(intent)) and any(place.collidepoint(point) for place in self._empty_places[1:]):
            self._join()
        else:
            super().handle(intent)

    @property
    def _empty_places(self) -> list[FRect]:
        """The first has the button."""
        return self._layout.seats[len(self.seats) : self.game.seats[-1]]

    def _join_by(self, key: str, label: str) -> None:
        self._set(joined_by(self.app.store.profiles, self.seats, key, label, self.game.seats[-1]))

    def _is_newcomer(self, intent: Intent) -> bool:
        confirms = isinstance(intent, Order) and intent.command is Command.CONFIRM and self.focus.id != "back"
        return confirms and intent.device in (PAD, CABINET) and all(seat.key != intent.source for seat in self.seats)

    def buttons(self) -> list[Button]:
        t, seats, scenes, places = self.t, self.seats, self.scenes, self._layout.buttons
        playing = seating.playing(seats, self.game.seats)
        buttons = [
            Button(
                f"seat {number}",
                self._layout.seats[number],
                scenes.opening(Screen.SEAT, self.game, number),
                t.name(seat),
                colour=theme.CREAM if number in playing else theme.STONE,
                paint=partial(self._paint_seat, seat, number in playing),
            )
            for number, seat in enumerate(seats)
        ]
        room = len(seats) < self.game.seats[-1]
        if room or (len(seats) < MOST_SEATS and any(seats[number].bot for number in playing)):
            buttons.append(
                Button("join", self._layout.seats[len(seats)], self._join, t("seats.join"), "plus", colour=theme.SAND)
            )
        buttons += [
            Button("bot", places["bot"], self._add_bot, t("seats.add_bot"), "robot", enabled=room),
            Button("clear", places["clear"], self._clear, t("seats.clear"), "bin", enabled=bool(seats)),
            Button(
                "options",
                places["options"],
                scenes.opening(Screen.OPTIONS, self.game),
                t("options.heading"),
                "settings",
            ),
            Button("start", places["start"], self._start, t("seats.start"), "play", colour=theme.SUN, size=32),
        ]
        buttons.append(
            Button(
                "help",
                places["help"],
                scenes.opening(Screen.HELP, self.game.id),
                t("help.heading"),
                "help",
                size=20,
            )
        )
        if options.CUP_GAMES in self.game.options:
            buttons.append(
                Button(
                    "games",
                    places["games"],
                    scenes.opening(Screen.CUP_GAMES),
                    t("option.cup-games"),
                    paint=self._paint_games,
                )
            )
        if self.app.seats_before_removal:
            buttons.append(Button("undo", places["undo"], self._bring_back, t("tool.undo"), "undo", size=20))
        if record := self.app.store.unfinished.of(self.game.id):
            buttons.append(
                Button(
                    "continue",
                    places["continue"],
                    partial(match_setup.resume, self.app, record),
                    t("seats.continue"),
                    match_setup.owners_face(self.app, record) or "step",
                )
            )
        return [*buttons, self.back_button(scenes.going(Screen.CHOOSER, self.game.family, self.game.id))]

    def _clear(self) -> None:
        self.app.remove_seats(*range(len(self.seats)))

    def _bring_back(self) -> None:
        before = self.app.seats_before_removal
        self._set(seating.restored(before, self.seats), before)
        self.app.seats_before_removal, self.focus.id = [], "start"

    def _join(self) -> None:
        seats = seating.added(self.seats, key=seating.PANEL if self.app.devices.pointing else "")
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
        top, name = rows(inset(rect, 7, 8), FILL, 38, gap=2)
        face, marks = columns(top, FILL, 80, gap=0)
        control, mark = rows(marks, 40, 40, gap=2)
        if plays:
            self.app.puppets.draw(canvas, seat.look, face.center, min(*face.size, 130))
        else:
            canvas.art(animal(seat.look), face.center, min(*face.size, 130), opacity=0.5)
        if crowns := crowns_of(self.app.store.settings, seat):
            tag(canvas, str(crowns), rect.move(26, 4).topleft, theme.WHITE, icon("crown"))
        canvas.text(self.t.name(seat), name.center, 24, width=name.width)
        draw_control(canvas, seat, control.center)
        if seat.bot:
            canvas.text(self.t(f"level.{seat.bot}"), mark.center, theme.SMALL, theme.FADED_INK, width=86)
        elif seat.age is not Age.GROWN_UP:
            canvas.art(icon(AGE_ICONS[seat.age]), mark.center, 36)
        if not plays:
            tag(canvas, self.t("seats.watches"), (rect.centerx, rect.bottom), theme.WHITE, icon("eye"))

    def _paint_games(self, canvas: Canvas, rect: FRect) -> None:
        chosen = match_setup.chosen_options(self.app, self.game).get(options.CUP_GAMES.id, "all")
        whole = {"all": [icon("cup")], "die": [die_art(Card(None, Face.HAPPY))]}
        pictures = whole.get(chosen) or [cover(game) for game in chosen.split("+")]
        top, words = rows(inset(rect, 8), FILL, 48, gap=2)
        for art, place in zip(pictures, tiled(top, len(pictures), (3, 2), 2), strict=True):
            canvas.art_in(art, place)
        canvas.paragraph(self.t("cup.long" if chosen == "all" else "cup.short"), words, theme.SMALL)

    def _prompt(self) -> str:
        device, most = self.app.devices.in_use, self.game.seats[-1]
        if len(self.seats) > most:
            return self.t("seats.too_many", n=most)
        return self.t(
            "seats.prompt_" + ("key" if device == KEYBOARD else "button" if device in (PAD, CABINET) else "pointer")
        )

    def _summary(self) -> str:
        t, game = self.t, self.game
        seats = match_setup.players(self.app, game)
        settled = game.settle(match_setup.chosen_options(self.app, game), seats)
        parts: list[str] = [t("seats.bots_fill")] if len(self.seats) < game.seats[0] > 1 else []
        if game.id in ("elves", "school", "lucky") and len({seat.age for seat in seats} - {Age.GROWN_UP}) > 1:
            parts.append(t("advice.like_age"))
        for option in match_setup.offered_options(game, seats):
            if option is options.STARTER:
                parts.append(t(f"seats.starter_{game.starter}", who=value_name(t, option, settled[option.id], seats)))
            elif settled[option.id] != option.usual:
                value = (
                    f": {value_name(t, option, settled[option.id], seats)}" if option.values != options.SWITCH else ""
                )
                parts.append(option_name(t, game, option) + value)
        return " · ".join(parts)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if reason := self._refusals.reason:
            canvas.box(self._layout.prompt.inflate(0, 8), theme.ROSE)
        canvas.paragraph(reason or self._prompt(), inset(self._layout.prompt, 12, 0), 24)
        for rect in self._empty_places:
            canvas.box(rect, theme.GRASS)
        draw_keyboard(canvas, self._layout.keyboard, {seat.key: animal(seat.look) for seat in self.seats})
        canvas.paragraph(self._summary(), self._layout.summary, 20)
