"""A phone takes an animal that is nobody's by itself. Any other seat has to be given to it on the shared screen."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from ..art import animal, icon
from ..match import ANIMALS, MOST_SEATS, Seat, free_look
from ..scenes import Context, Greeted
from ..scenes.host.match_scene import MatchScene
from ..storage import looked_up, not_seated
from .messages import Option, Page
from .offer import Offer
from .pictures import named
from .server import Phone, Server, new_key


def matches_in_play(app: Context) -> list[MatchScene]:
    """There are two while a practice lies above a Cup. The upper one comes last."""
    return [scene for _, scene in app.scenes.stack if isinstance(scene, MatchScene) and not scene.watching]


def _playing(app: Context) -> list[Seat]:
    return [seat for scene in matches_in_play(app)[-1:] for seat in scene.match.seats]


def _saved(app: Context) -> list[Seat]:
    return [seat for record in app.store.unfinished.matches if record.seats[1:] for seat in record.seats]


def seat_of(app: Context, phone: Phone) -> Seat | None:
    """Return the phone's seat in the match, or else at the table for the next one."""
    return next((seat for seat in (*_playing(app), *app.store.settings.seats) if seat.key == phone.key), None)


def _has_room(app: Context, look: str) -> bool:
    table = app.store.settings.seats
    return len(table) < MOST_SEATS or any(seat.bot or seat.look == look for seat in table)


def _somebodys(app: Context) -> set[str]:
    """Return the looks of people, and of seats that are played or hold cards. A saved match finds its seats by look."""
    table = (seat for seat in app.store.settings.seats if seat.key or seat.bot or seat.name)
    return {one.look for one in (*table, *_playing(app), *_saved(app))} | {
        person.look for person in app.store.profiles.profiles
    }


def who_are_you(app: Context, phone: Phone) -> Offer:
    t, taken = app.texts, _somebodys(app)
    guests = {seat.look: seat for seat in (Seat(kind, outfit=free_look(taken)[1]) for kind in ANIMALS)}

    def take(path: Sequence[str], at: float) -> None:
        if path[0] not in guests:
            phone.asking = True
        elif path[0] not in _somebodys(app):
            own = (seat for seat in app.store.settings.seats if seat.look == path[0])
            sit_down(app, phone, next(own, guests[path[0]]))

    def tile(look: str) -> Option:
        refusal = t("phone.somebodys") if look in taken else "" if _has_room(app, look) else t("phone.no_seat")
        return Option(look, (named(animal(look)),), t.name(guests[look]), refusal=refusal, idle=bool(refusal))

    return Offer(
        Page(t("phone.who"), options=(*map(tile, guests), Option("ask", text=t("phone.ask"), area="side"))), take
    )


def asking(app: Context, phone: Phone) -> Offer:
    def take(path: Sequence[str], at: float) -> None:
        phone.asking = False

    t = app.texts
    back = Option("back", text=t("phone.back"), area="side")
    number = t("phone.number", n=phone.number)
    return Offer(Page(t("phone.asking"), named(icon("screen")), score=number, options=(back,)), take)


def seats_to_give(app: Context, phone: Phone) -> list[Seat]:
    """Return whom the shared screen may choose for a phone that asks. Those who wait for a phone come first."""
    profiles, table, playing = app.store.profiles, app.store.settings.seats, _playing(app)
    if own := seat_of(app, phone):
        seats = [seat for seat in playing if seat.look == own.look] or playing
    else:
        others = [seat for seat in (*table, *looked_up(profiles, _saved(app), table)) if not seat.bot]
        others += [person.seat for person in not_seated(profiles, table)]
        kind, outfit = free_look(_somebodys(app) | {seat.look for seat in table})
        seats = playing + [seat for seat in (*others, Seat(kind, outfit=outfit)) if _has_room(app, seat.look)]
    awake = {
        seat.look
        for seat in (*playing, *table)
        if seat.on_phone and seat.key != phone.key and not app.phone_is_away(seat)
    }
    by_look: dict[str, Seat] = {}
    for seat in seats:
        if seat.look not in awake:
            by_look.setdefault(seat.look, seat)
    return sorted(by_look.values(), key=lambda seat: not app.phone_is_away(seat))


def sit_down(app: Context, phone: Phone, chosen: Seat) -> None:
    """Put the seat on this phone, in the running match and at the table. Who takes a bot's seat stays themself."""
    own = seat_of(app, phone)
    if not own and all((seat.key, seat.look) != (phone.key, chosen.look) for seat in app.store.seats_before_removal):
        phone.key = new_key()  # a saved match may still know it as somebody else
    person = own if own and chosen.bot and not chosen.key else chosen
    person = replace(person, bot=None, key=phone.key, label="", block=())
    for scene in matches_in_play(app):
        for number, seat in enumerate(scene.match.seats):
            if seat.look == chosen.look:
                scene.hand_over(number, person)
    table = [seat for seat in app.store.settings.seats if seat.key != phone.key or seat.look == person.look]
    places = [number for number, seat in enumerate(table) if seat.look == person.look]
    places = places or [number for number, seat in enumerate(table) if seat.bot and len(table) == MOST_SEATS]
    if places:
        table[places[-1]] = person
    elif len(table) < MOST_SEATS:
        table.append(person)
    app.store.seat(table)
    phone.seated, phone.asking = True, False
    app.happenings.tell(Greeted(person))


def stand_up(app: Context, phone: Phone) -> None:
    """The phone's seat leaves the table. A match keeps it, and waits for somebody to take it over."""
    app.store.settings.seats = [seat for seat in app.store.settings.seats if seat.key != phone.key]
    app.store.seats_before_removal = [seat for seat in app.store.seats_before_removal if seat.key != phone.key]
    phone.key, phone.asking = new_key(), False


def server_of(app: Context) -> Server | None:
    return cast(Server | None, app.phones)
