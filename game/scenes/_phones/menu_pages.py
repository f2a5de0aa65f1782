"""A seated phone shows one of these pages while it has no match to play."""

from collections.abc import Sequence

from ..._phones.messages import Option, Page
from ..._phones.pictures import named
from ..._phones.server import Phone
from ...art.drawing import animal, icon
from ...engine.intents import OwnButton
from ...play.seats import Seat
from ..context import Context
from ..happenings import Greeted
from ..menu.results import Results
from ..screens import Screen
from .joining import matches_in_play, stand_up
from .offer import Offer


def _wave(app: Context, seat: Seat) -> Option:
    return Option("wave", (named(animal(seat.look)),), app.texts("phone.wave"))


def greeting(app: Context, seat: Seat) -> Offer:
    """Before a practice, a phone says hello as any seat's own button does."""

    def take(path: Sequence[str], at: float) -> None:
        app.scenes.top.handle(OwnButton(seat.key, seat.label, at=app.motion.now, source=seat.key))

    return Offer(Page(app.texts("phone.say_hello"), turn=True, press=_wave(app, seat)), take)


def between_matches(app: Context, phone: Phone, seat: Seat) -> Offer:
    t, leave = app.texts, Option("leave", text=app.texts("phone.not_me"), area="side")

    def take(path: Sequence[str], at: float) -> None:
        if path[0] == leave.id:
            stand_up(app, phone)
        else:
            app.happenings.tell(Greeted(seat))

    if matches_in_play(app):
        return Offer(Page(t("phone.next_match"), named(icon("clock")), options=(leave,)), take)
    if app.scenes.state in (Screen.SEATS, Screen.PHONES):
        return Offer(Page(t("phone.seated"), options=(leave,), press=_wave(app, seat)), take)
    if isinstance(results := app.scenes.top, Results):
        for number, player in enumerate(results.played.seats):
            if player.key == seat.key:
                return Offer(_result(results, number))
    return Offer(Page(t("phone.look")))


def _result(results: Results, seat: int) -> Page:
    t, outcome, together = results.t, results.outcome, results.game.together
    score = "" if together else results._score(outcome.scores[seat])
    if seat in outcome.winners:
        return Page(t("phone.won"), named(icon("crown")), score=score)
    return Page(t("phone.look") if together else t("phone.place", n=outcome.place(seat)), score=score)
