"""The flags --phones and --phones-at open the program at the Phones screen."""

from collections.abc import Callable, Mapping, Sequence

from ..match import Game, Seat, seating
from ..phones.screen import listen
from ..scenes import Screen
from ..scenes.host import match_setup
from .arcade import Arcade


def invite_phones(arcade: Arcade, at: tuple[str | None, int], then: Callable[[], None] | None = None) -> None:
    arcade.context.phones_at = at
    try:
        server = listen(arcade.context)
    except OSError as error:
        arcade.close()
        raise OSError(f"cannot listen for phones at {at[0] or ''}:{at[1]}: {error.strerror}") from error
    print(server.addresses[0], flush=True)
    arcade.scenes.open(Screen.PHONES, then)


def start_match(arcade: Arcade, game: Game, asked_for: Sequence[Seat], options: Mapping[str, str]) -> None:
    """The match is for the phones that have joined, and for the people and bots that the command asked for."""
    app = arcade.context
    seats = [seat for seat in app.store.settings.seats if seat.on_phone]
    for seat in asked_for:
        seats = seating.added(seats, bot=seat.bot)
    seats = match_setup.completed(app, game, [seats[number] for number in seating.playing(seats, game.seats)])
    record = match_setup.record_for(app, game.id, seats, options)
    match_setup.unless_saved(app, game, lambda: arcade.scenes.reset(Screen.MATCH, record))
