"""From the seats and options that a table has chosen, to a match."""

from collections.abc import Mapping, Sequence

from ..engine.keyboard import SPARE_KEYS, key_label
from ..play import options, seating
from ..play.catalog import CATALOG, Game
from ..play.record import Record, new_record
from ..play.seats import Seat, first_in_alphabet
from ..storage.levels import load_kit
from .context import Context


def completed(app: Context, game: Game, seats: Sequence[Seat]) -> list[Seat]:
    """The seats, with whatever this game still needs filled in."""
    shared = {key_label(name) for name in app.devices.keyboard.bindings.values()}
    spare = {key: label for key, label in SPARE_KEYS.items() if label not in shared and game.races}
    return seating.completed(seats, game.seats, spare)


def players(app: Context, game: Game) -> tuple[Seat, ...]:
    seats = completed(app, game, app.store.settings.seats)
    return tuple(seats[number] for number in seating.playing(seats, game.seats))


def offered_options(game: Game, seats: Sequence[Seat]) -> list[options.Option]:
    """The alphabet chooses the dealer, and a table of one has no starter to choose."""
    return [option for option in game.options if option is not options.DEALER and option.choices(seats)[1:]]


def chosen_options(app: Context, game: Game) -> dict[str, str]:
    """The remembered choices that suit the present table."""
    remembered, seats = app.store.settings.options.get(game.id, {}), players(app, game)
    return {o.id: remembered[o.id] for o in game.options if remembered.get(o.id) in o.choices(seats)}


def record_for(app: Context, game_id: str, seats: Sequence[Seat], chosen: Mapping[str, str]) -> Record:
    by_name = {options.DEALER.id: str(first_in_alphabet([app.texts.name(seat) for seat in seats]) + 1)}
    automatic = by_name if options.DEALER in CATALOG[game_id].options else {}
    return new_record(game_id, tuple(seats), {**automatic, **chosen}, load_kit())
