"""A seated phone shows one of these pages while it has no match to play."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..art import animal, icon
from ..engine import OwnButton
from ..match import News, Seat, Tone
from ..scenes import Context, Greeted, Screen
from ..scenes.menu.results import Results
from .messages import Option, Page
from .offer import Offer, told
from .pictures import named
from .server import Phone


def _wave(app: Context, seat: Seat) -> Option:
    return Option("wave", (named(animal(seat.look)),), app.texts("phone.wave"))


def greeting(app: Context, seat: Seat) -> Offer:
    """Before a practice, a phone says hello as any seat's own button does."""

    def take(path: Sequence[str], at: float) -> None:
        app.scenes.top.handle(OwnButton(seat.key, seat.label, at=app.motion.now, source=seat.key))

    return Offer(Page(app.texts("phone.say_hello"), turn=True, press=_wave(app, seat)), take)


def between_matches(app: Context, seat: Seat) -> Offer:
    t = app.texts
    if app.scenes.state in (Screen.SEATS, Screen.PHONES):
        return Offer(Page(t("phone.seated"), press=_wave(app, seat)), lambda *_: app.happenings.tell(Greeted(seat)))
    for results in (scene for _, scene in app.scenes.stack if isinstance(scene, Results)):
        for number, player in enumerate(results.played.seats):
            if player.key == seat.key:
                return Offer(_result(results, number))
    return Offer(Page(t("phone.look")))


def beside_the_match(app: Context, phone: Phone, playing: Seat | None) -> Offer:
    """The match has no seat for this phone, or a bot or a key is `playing` it."""

    def take(path: Sequence[str], at: float) -> None:
        phone.asking = True

    t = app.texts
    line, art = (
        ("next_match", "clock") if not playing else ("bot_plays", "robot") if playing.bot else ("on_keys", "keyboard")
    )
    ask = Option("ask", text=t("phone.ask_seat"), area="side")
    return Offer(Page(t(f"phone.{line}"), named(icon(art)), options=(ask,)), take)


def _result(results: Results, seat: int) -> Page:
    t, outcome, together = results.t, results.outcome, results.game.together
    page = Page(t("phone.place", n=outcome.place(seat)), score="" if together else results._score(outcome.scores[seat]))
    if seat in outcome.winners:
        won = News(results.heading() if together else t("phone.won"), Tone.WON)
        return replace(told(page, won), picture=named(icon("crown")))
    return told(page, News(results.heading(), Tone.LOST)) if together or not outcome.winners else page
