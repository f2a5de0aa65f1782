"""The driver keeps each phone's page up to date, and carries out its taps. It runs on the game's own thread."""

from collections.abc import Sequence
from time import perf_counter

from msgspec.structs import replace

from ..art import animal, icon
from ..engine import Replugged
from ..match import Device, Seat
from ..rules import Refusal
from ..scenes import Context, Screen
from ..scenes.dialogs.pause import Pause
from .beds import ORIGINS
from .joining import asking, matches_in_play, seat_of, stand_up, who_are_you
from .match_pages import SeatInMatch
from .menu_pages import beside_the_match, between_matches, greeting
from .messages import Option, Page
from .offer import Offer
from .pictures import named
from .server import Phone, Server, Tap

_AT_LEISURE = Screen.TITLE, Screen.CHOOSER, Screen.SEATS, Screen.PHONES, Screen.PAUSE, Screen.TAKE_OVER, Screen.RESULTS
_LOOK_EVERY = 0.1  # seconds; a board's news can also change with nothing but time
_AFTER_A_REFUSAL = 5.0  # seconds, in which the table can close the door on a phone that keeps asking


class PhoneDriver:
    def __init__(self, app: Context) -> None:
        self._app = app
        self._offers: dict[Phone, Offer] = {}
        self._replies: dict[Phone, tuple[int, str]] = {}  # until each is on its page
        self._made_for: object = None
        self._told: tuple[object, object] = None, None  # a moment of the match, and what its board had to tell then
        self._connected: set[str] = set()
        self.set_clock(app.motion.now)

    def set_clock(self, now: float) -> None:
        """The screen's clock reads `now` at this very moment. Phones stamp by `perf_counter`, which never stalls."""
        self._behind = perf_counter() - now

    def update(self, server: Server) -> bool:
        """Return whether a phone has done anything."""
        stirred = False
        self._make_pages(server)
        # After a slow frame the loop catches up step by step, and each tap waits for the step in which it arrived.
        while server.taps and server.taps[0].arrived_at - self._behind <= self._app.motion.now:
            self._obey(server.taps.popleft())
            self._make_pages(server)
            stirred = True
        before, self._connected = self._connected, {phone.key for phone in server.phones if phone.connection}
        if self._connected - before:
            self._end_the_wait()
        return self._pass_on_a_request(server) or stirred or before != self._connected

    def _end_the_wait(self) -> None:
        scenes = self._app.scenes
        below = scenes.stack[-2][1] if scenes.state is Screen.QUESTION else None
        if isinstance(below, Pause) and not below.paused.phones():
            scenes.close()  # it asked what to do without the phone
        if scenes.state is Screen.PAUSE:
            scenes.top.handle(Replugged(at=self._app.motion.now, source=Device.PHONE))

    def _pass_on_a_request(self, server: Server) -> bool:
        """A request waits for a screen on which it interrupts nothing."""
        app, phone = self._app, next((phone for phone in server.phones if phone.asking and phone.connection), None)
        if not phone or app.scenes.state not in _AT_LEISURE or app.motion.now < server.refused_at + _AFTER_A_REFUSAL:
            return False
        app.scenes.open(Screen.PHONE_ASKS, phone)
        return True

    def _obey(self, tap: Tap) -> None:
        offer, answer = self._offers.get(tap.phone), tap.answer
        if not (offer and answer.number == offer.page.number and _is_on(offer.page, answer.path)):
            return
        pressed_at, why = tap.arrived_at if answer.at is None else min(answer.at, tap.arrived_at), ""
        try:
            offer.take(answer.path, pressed_at - self._behind)
        except Refusal as refusal:
            why = "not_now" if refusal.reason == "too_late" else refusal.reason
        if offer.page.bed:  # anywhere else the table has moved on, and the next page says so
            self._replies[tap.phone] = offer.page.reply[0] + 1, why and self._app.texts(f"refusal.{why}")
            self._made_for = None

    def _moment(self, server: Server) -> object:
        """No page changes while this stays equal. It is asked at every step, so it has to be cheap."""
        app, matches = self._app, []
        for scene in matches_in_play(app)[-1:]:
            match = scene.match
            board, played = scene.board.playing, len(match.history.entries)
            numbers = [number for number, seat in enumerate(match.seats) if seat.on_phone]
            prompts = [match.prompt(number).number for number in numbers]
            held = [one.question.taken[0].id for one in match.controllers if one.question and one.question.taken]
            blocked = [match.now < until for until in match.referee.blocked_until.values()]
            stages = match.holding, match.busy, match.pick, scene.takes_answers
            race = match.referee.stage, len(match.referee.out), blocked
            matches = [match, match.seats, played, prompts, race, stages, held, match.carried]
            if self._told[0] != (now := (*matches, scene.events, app.motion.now // _LOOK_EVERY)):
                self._told = now, [scene.says(), *((board.news_for(n), board.marks_for(n)) for n in numbers)]
            matches.append(self._told[1])
        phones = [(phone, phone.key, phone.asking) for phone in server.phones]
        tables = tuple(app.store.settings.seats), len(app.store.seats_before_removal)
        return app.scenes.top, app.texts.language, phones, tables, matches

    def _make_pages(self, server: Server) -> None:
        if (moment := self._moment(server)) == self._made_for:
            return
        self._made_for, before, self._offers = moment, self._offers, {}
        for phone in server.phones:
            old, new = before.get(phone) or Offer(Page("")), self._offer_for(server, phone)
            reply = self._replies.pop(phone, old.page.reply)
            page = replace(new.page, number=old.page.number + (new.question != old.question), reply=reply)
            self._offers[phone] = new._replace(page=page)
            if page != old.page:
                server.show(phone, page)

    def _offer_for(self, server: Server, phone: Phone) -> Offer:
        app, seat = self._app, seat_of(self._app, phone)
        undo_seats_it = any(one.key == phone.key for one in app.store.seats_before_removal)
        was_seated, phone.seated = phone.seated, seat is not None or undo_seats_it
        if was_seated and not phone.seated and not phone.connection:
            server.remove(phone)  # it lost its seat while it slept
        if not seat:
            return asking(app, phone) if phone.asking else who_are_you(app, phone)
        t, offer = app.texts, self._offer_at(seat, phone)
        sure = Option("sure", (named(icon("leave")),), t("phone.not_me"))
        leave = Option("leave", sure.pictures, label=sure.text, options=(sure,), line=t("phone.really_leave"))

        def take(path: Sequence[str], at: float) -> None:
            if path[0] == leave.id:
                stand_up(app, phone)
            else:
                offer.take(path, at)

        page = replace(offer.page, face=named(animal(seat.look)), name=t.name(seat), leave=leave)
        return Offer(page, take, offer.occasion)

    def _offer_at(self, seat: Seat, phone: Phone) -> Offer:
        app = self._app
        scene = next(reversed(matches_in_play(app)), None)
        seats = scene.match.seats if scene else ()
        number = next((n for n, one in enumerate(seats) if one.key == phone.key and not one.bot), None)
        phone.asking &= bool(scene) and number is None  # a seated phone can ask only for a place in the match
        if app.scenes.state is Screen.GREETING:
            return greeting(app, seat)
        if not scene:
            return between_matches(app, seat)
        if number is not None:
            return SeatInMatch(scene, number).offer()
        if phone.asking:
            return asking(app, phone)
        return beside_the_match(app, phone, next((one for one in seats if one.look == seat.look), None))


def _is_on(page: Page, path: Sequence[str]) -> bool:
    """A path is on a page if it names an option for each step, and ends at one that opens no more."""
    if page.bed and path[0] in ORIGINS:
        return True  # the bed judges it
    options = page.all_options
    for id in path:
        if not (option := next((one for one in options if one.id == id and not one.refusal), None)):
            return False
        options = option.options
    return not options
