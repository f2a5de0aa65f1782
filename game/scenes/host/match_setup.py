"""From the seats and options that a table has chosen, to a match."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from ...art import Drawing, animal
from ...engine import KEYBOARD, NAMELESS, PLACE_OF_LETTER, OwnButton
from ...match import Device, Game, Option, Seat, alphabet_order, humans, options, seating
from ...match.catalog import CATALOG, PUZZLES
from ...match.record import Record, new_record
from ...storage import (
    Counted,
    Notice,
    as_guest,
    count_result,
    has_practised,
    identified,
    load_kit,
    looked_up,
    person_at,
    with_usual_keys,
)
from .. import Context, MatchDecided, Screen
from . import seat_keys
from .keyboard_picture import across_keyboard


def way_to(game: Game) -> str:
    """Return which of the title's three ways leads to a game."""
    return PUZZLES if game.seats[-1] == 1 else game.family


def listed_under(app: Context, way: str) -> list[Game]:
    """Return the games on offer that way. One that mixes the boxes is listed with both."""
    offered = (game for game in CATALOG.values() if game.id in app.offered)
    return [game for game in offered if way_to(game) == way or (game.mixes_boxes and way != PUZZLES)]


def completed(app: Context, game: Game, seats: Sequence[Seat]) -> list[Seat]:
    """Fill in whatever this game still needs at the table."""
    table = [identified(app.store.profiles, seat) for seat in seating.completed(seats, game.seats, {})]
    table = seat_keys.without_clashes(app, table)
    waiting = [number for number in humans(table) if not table[number].key]
    table = seat_keys.without_clashes(app, with_usual_keys(app.store.profiles, table)) if waiting else table
    return seat_keys.handed_out(app, table, waiting)


def players(app: Context, game: Game) -> tuple[Seat, ...]:
    seats = completed(app, game, app.store.settings.seats)
    return tuple(seating.as_keys_lie([seats[n] for n in seating.playing(seats, game.seats)], across_keyboard))


def offered_options(game: Game, seats: Sequence[Seat]) -> list[options.Option]:
    """The alphabet chooses the dealer, the Cup's games have their own screen, and one seat has no starter to choose."""
    elsewhere = [options.DEALER, game.picks_games, None if options.has_small_child(seats) else options.CHILD_HELP]
    elsewhere.append(None if any(seat.on_phone for seat in seats) else options.OPEN_PHONES)
    return [option for option in game.options if option not in elsewhere and option.choices(seats)[1:]]


def chosen_options(app: Context, game: Game) -> dict[str, str]:
    """Return the remembered choices that suit the present table."""
    remembered, seats = app.store.settings.options.get(game.id, {}), players(app, game)
    suggested = {option.id: value for option in game.options if (value := option.suggestion(seats))}
    return suggested | {o.id: remembered[o.id] for o in game.options if remembered.get(o.id) in o.choices(seats)}


def record_for(app: Context, game_id: str, seats: Sequence[Seat], chosen: Mapping[str, str]) -> Record:
    names = [app.texts.name(seat) for seat in seats]
    dealer = names.index(min(names, key=alphabet_order(app.texts("language.alphabet"))))
    by_name = {options.DEALER.id: str(dealer + 1)}
    automatic = by_name if options.DEALER in CATALOG[game_id].options else {}
    return new_record(game_id, tuple(seats), {**automatic, **chosen}, load_kit())


def start(app: Context, game: Game) -> None:
    """Start a new match for the present table, with its remembered options."""
    record = record_for(app, game.id, players(app, game), chosen_options(app, game))
    app.store.settings.last_game = game.id
    unless_saved(app, game, partial(_learn_first, app, record, app.scenes.going(Screen.MATCH, record)))


def practise(app: Context, game: Game) -> None:
    """Start the practice for the present table, with the match to follow."""
    record = record_for(app, game.id, players(app, game), chosen_options(app, game))
    app.scenes.open(Screen.PRACTICE, record, app.scenes.going(Screen.MATCH, record))


def _learn_first(app: Context, record: Record, then: Callable[[], None]) -> None:
    has_practice = bool(CATALOG[record.game].hooks.ideas)
    if has_practice and not has_practised(app.store, record.game, record.seats):
        app.scenes.open(Screen.GREETING, record, then)
    elif not has_practice and record.game not in app.store.settings.taught:
        app.scenes.open(Screen.HELP, record.game, then)
    else:
        then()


def unless_saved(app: Context, game: Game, start: Callable[[], None]) -> None:
    """Start a match, but ask first if it would take the place of a saved one."""
    if saved := app.store.unfinished.of(game.id):
        app.scenes.open(Screen.SAVED_MATCH, saved, start)
    else:
        start()


def owners_face(app: Context, saved: Record) -> Drawing | None:
    """A solo match goes on as whoever began it, so its button shows who that is."""
    owner = app.store.profiles.with_id(saved.seats[0].person)
    return animal(owner.look) if owner and app.store.profiles.has_several_people and len(saved.seats) == 1 else None


def resume(app: Context, saved: Record) -> None:
    """The table goes on with a saved match. A solo match stays with whoever began it."""
    game, profiles, table = CATALOG[saved.game], app.store.profiles, app.store.settings.seats
    seats = list(saved.seats)
    for number, seat in enumerate(seats):
        if seat.person and not profiles.with_id(seat.person):  # they have been removed
            seats[number] = as_guest(profiles, replace(seat, name=""), [*seats, *table])
    seats = looked_up(profiles, seats, table)
    if len(seats) == 1 and (seats[0].person or seats[0].name):
        table = [seat for seat in table if person_at(profiles, seat) and seat.person == seats[0].person]
    present = [seat for seat in table if not any(_stands_in(app, old, seat) for old in seats)]
    seats = completed(app, game, seating.reseated(seats, present))
    if len(seats) < game.seats[-1]:
        playing = {seat.look for seat in seats}
        if late := [app.texts.name(seat) for seat in table if not seat.bot and seat.look not in playing]:
            app.store.notices.append(Notice("no_seat", cause=", ".join(late)))
    app.scenes.go(Screen.MATCH, saved.taken_over(seats))


def _stands_in(app: Context, saved: Seat, seat: Seat) -> bool:
    """Return whether a bot or a key has taken over from this seat's phone, and so plays on."""
    if saved.look != seat.look or seat.bot:
        return False
    if saved.bot:
        return seat.on_phone or (not seat.key and saved.device is Device.PHONE)
    return not saved.on_phone and app.phone_is_away(seat)


def count(app: Context, record: Record, quickest: Mapping[int, float]) -> Counted:
    counted = count_result(app.store, record, quickest)
    app.happenings.tell(MatchDecided(record))
    return counted


def again(app: Context, played: Record) -> Record:
    """Return a new match for the same people, with the phones that have come since, and without those that left."""
    game, table = CATALOG[played.game], app.store.settings.seats
    phones = {seat.look: seat for seat in table if seat.on_phone}
    seats = []
    for seat in looked_up(app.store.profiles, played.seats):  # a guest may have become a person
        now = phones.pop(seat.look, None)
        if now and now.key != seat.key and (seat.on_phone or not app.phone_is_away(now)):
            seats.append(now)
        elif now and seat.bot and not app.phone_is_away(now):
            seats.append(replace(seat, bot=None))
        elif now or not seat.on_phone or (app.phones and app.phones.phone_of(seat.key)):
            seats.append(seat)
    seats += [one for one in phones.values() if all(one.key != seat.key for seat in seats)]
    if len(seats) == len(played.seats):
        return replace(played, seats=tuple(seats)).afresh()
    seats = completed(app, game, [seats[number] for number in seating.playing(seats, game.seats)])
    kept = [o.id for o in game.options if o is not options.DEALER and played.options.get(o.id) in o.choices(seats)]
    return record_for(app, game.id, seats, {id: played.options[id] for id in kept})


def with_true_labels(seats: Sequence[Seat], press: OwnButton) -> list[Seat]:
    if press.source != KEYBOARD:
        return list(seats)
    return seating.relabelled(seats, press.button, press.label, PLACE_OF_LETTER, named=press.label != NAMELESS)


def correct_labels(app: Context, press: OwnButton) -> None:
    app.store.settings.seats = with_true_labels(app.store.settings.seats, press)


def keep_option(app: Context, game: str, option: Option, value: str) -> None:
    app.store.settings.options.setdefault(game, {})[option.id] = value
