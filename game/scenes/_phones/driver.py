"""The driver keeps each phone's page up to date, and carries out its taps. It runs on the game's own thread."""

from collections.abc import Sequence
from time import perf_counter

from msgspec.structs import replace

from ..._phones.messages import Page
from ..._phones.pictures import named
from ..._phones.server import Phone, Server, Tap
from ...art.drawing import animal
from ...engine.intents import Replugged
from ...play.seats import Device
from ..context import Context
from ..screens import Screen
from .joining import matches_in_play, seat_of, who_are_you
from .match_pages import SeatInMatch
from .menu_pages import between_matches, greeting
from .offer import Offer


class PhoneDriver:
    def __init__(self, app: Context) -> None:
        self._app = app
        self._offers: dict[Phone, Offer] = {}
        self._made_for: object = None
        self._connected: set[str] = set()
        self.set_clock(app.motion.now)

    def set_clock(self, now: float) -> None:
        """The screen's clock reads `now` at this very moment. Phones stamp by `perf_counter`, which never stalls."""
        self._behind = perf_counter() - now

    def update(self, server: Server) -> bool:
        """It returns whether a phone has done anything."""
        stirred = False
        self._make_pages(server)
        # After a slow frame the loop catches up step by step, and each tap waits for the step in which it arrived.
        while server.taps and server.taps[0].arrived_at - self._behind <= self._app.motion.now:
            self._obey(server.taps.popleft())
            self._make_pages(server)
            stirred = True
        before, self._connected = self._connected, {phone.key for phone in server.phones if phone.connection}
        if self._connected - before and self._app.scenes.state is Screen.PAUSE:
            self._app.scenes.top.handle(Replugged(at=self._app.motion.now, source=Device.PHONE))
        return stirred or before != self._connected

    def _obey(self, tap: Tap) -> None:
        offer, answer = self._offers.get(tap.phone), tap.answer
        if offer and answer.number == offer.page.number and _is_on(offer.page, answer.path):
            pressed_at = tap.arrived_at if answer.at is None else min(answer.at, tap.arrived_at)
            offer.take(answer.path, pressed_at - self._behind)

    def _moment(self, server: Server) -> object:
        """No page changes while this stays equal. It is asked at every step, so it has to be cheap."""
        app, matches = self._app, []
        for scene in matches_in_play(app)[-1:]:
            match = scene.match
            numbers = [match.prompt(number).number for number, seat in enumerate(match.seats) if seat.on_phone]
            played = len(match.history.entries)
            matches = [match, match.seats, played, match.holding, match.pick, numbers, scene._takes_answers]
        return app.scenes.top, app.texts.language, server.phones, tuple(app.store.settings.seats), matches

    def _make_pages(self, server: Server) -> None:
        if (moment := self._moment(server)) == self._made_for:
            return
        self._made_for, before, self._offers = moment, self._offers, {}
        for phone in server.phones:
            old, new = before.get(phone) or Offer(Page("")), self._offer_for(server, phone)
            page = replace(new.page, number=old.page.number + (new.question != old.question))
            self._offers[phone] = new._replace(page=page)
            if page != old.page:
                server.show(phone, page)

    def _offer_for(self, server: Server, phone: Phone) -> Offer:
        app, seat = self._app, seat_of(self._app, phone)
        was_seated, phone.seated = phone.seated, seat is not None
        if not seat:
            if was_seated and not phone.connection:
                server.remove(phone)  # it lost its seat while it slept
            return who_are_you(app, server, phone)
        scene = next(reversed(matches_in_play(app)), None)
        if app.scenes.state is Screen.GREETING:
            offer = greeting(app, seat)
        elif scene and phone.key in (keys := [one.key for one in scene.match.seats]):
            offer = SeatInMatch(scene, keys.index(phone.key)).offer()
        else:
            offer = between_matches(app, phone, seat)
        return offer._replace(page=replace(offer.page, face=named(animal(seat.look)), name=app.texts.name(seat)))


def _is_on(page: Page, path: Sequence[str]) -> bool:
    """A path is on a page if it names an option for each step, and ends at one that opens no more."""
    options = page.all_options
    for id in path:
        if not (option := next((one for one in options if one.id == id and not one.refusal), None)):
            return False
        options = option.options
    return not options
