"""A phone takes a seat by saying who holds it."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..._phones.messages import Option, Page
from ..._phones.pictures import named
from ..._phones.server import Phone, Server
from ...art.drawing import animal, icon
from ...play.seats import ANIMALS, MOST_SEATS, Seat, free_look
from ...storage.seated_people import not_seated, person_at
from ..context import Context
from ..happenings import Greeted
from ..match.match_scene import MatchScene
from .offer import Offer

_ON_ONE_STEP = 12  # more would be too small to read on a narrow phone


def matches_in_play(app: Context) -> list[MatchScene]:
    """There are two while a practice lies above a Cup. The upper one comes last."""
    return [scene for _, scene in app.scenes.stack if isinstance(scene, MatchScene) and not scene.watching]


def seat_of(app: Context, phone: Phone) -> Seat | None:
    """It finds the phone's seat in the match, or else at the table for the next one."""
    seats = (*(seat for scene in matches_in_play(app) for seat in scene.match.seats), *app.store.settings.seats)
    return next((seat for seat in seats if seat.key == phone.key), None)


def who_are_you(app: Context, server: Server, phone: Phone) -> Offer:
    t, free = app.texts, _free_seats(app, server)
    if not free:
        return Offer(Page(t("phone.no_seat"), named(icon("people"))))

    def take(path: Sequence[str], at: float) -> None:
        _sit_down(app, server, phone, free[path[-1]])

    options = [Option(look, (named(animal(look)),), t.name(seat)) for look, seat in free.items()]
    return Offer(Page(t("phone.who"), options=_in_steps(options, t("phone.more"))), take)


def _in_steps(options: Sequence[Option], more: str) -> tuple[Option, ...]:
    if len(options) <= _ON_ONE_STEP:
        return tuple(options)
    first, rest = options[: _ON_ONE_STEP - 1], options[_ON_ONE_STEP - 1 :]
    return *first, Option("more", (named(icon("people")),), more, options=_in_steps(rest, more))


def _lacks_its_phone(seat: Seat, server: Server) -> bool:
    """A phone that only sleeps still has its seat, so nobody else can get a look at its cards."""
    return seat.on_phone and not server.phone_of(seat.key)


def _free_seats(app: Context, server: Server) -> dict[str, Seat]:
    """By look, it lists those whom a match waits for, the people whom the game knows, and the guests' animals."""
    profiles, table = app.store.profiles, app.store.settings.seats
    playing = [seat for scene in matches_in_play(app) for seat in scene.match.seats]
    seats = [seat for seat in playing if _lacks_its_phone(seat, server)]
    seats += [seat for seat in table if not seat.bot and (not seat.key or person_at(profiles, seat))]
    if len(table) < MOST_SEATS or any(seat.bot for seat in table):
        seats += [person.seat for person in not_seated(profiles, table)]
        looks = {one.look for one in (*table, *playing)} | {person.look for person in profiles.profiles}
        guests = [Seat(kind) for kind in ANIMALS if kind not in looks]
        kind, outfit = free_look(looks)
        seats += guests or [Seat(kind, outfit=outfit)]
    on_phones = {seat.look for seat in (*table, *playing) if server.phone_of(seat.key)}
    free: dict[str, Seat] = {}
    for seat in seats:
        if seat.look not in on_phones:
            free.setdefault(seat.look, seat)
    return free


def _sit_down(app: Context, server: Server, phone: Phone, chosen: Seat) -> None:
    def with_phone(seat: Seat) -> Seat:
        return replace(seat, key=phone.key, label="", block=())

    for scene in matches_in_play(app):
        for number, seat in enumerate(scene.match.seats):
            if seat.look == chosen.look and _lacks_its_phone(seat, server):
                scene._hand_over(number, with_phone(seat))
    table = list(app.store.settings.seats)
    own = [number for number, seat in enumerate(table) if seat.look == chosen.look]
    bots = [number for number, seat in enumerate(table) if seat.bot]
    if not own and len(table) < MOST_SEATS:
        table.append(with_phone(chosen))
    elif own or bots:
        table[(own or bots)[-1]] = with_phone(chosen)
    app.store.settings.seats, phone.seated = table, True
    app.save_settings()
    app.happenings.tell(Greeted(with_phone(chosen)))


def stand_up(app: Context, phone: Phone) -> None:
    """The phone's seat leaves the table. A running match keeps it, and waits for somebody to take it over."""
    app.store.settings.seats = [seat for seat in app.store.settings.seats if seat.key != phone.key]
    app.save_settings()
