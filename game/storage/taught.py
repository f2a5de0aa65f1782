"""Who has been taught what. A person keeps their own lessons, and a guest's are kept by their look."""

from collections.abc import Sequence

from ..match import Seat
from .seated_people import person_at
from .store import Store


def has_practised(store: Store, game: str, seats: Sequence[Seat]) -> bool:
    """Return whether everybody at a table has, apart from the bots."""
    settings = store.settings
    if game in settings.taught and game not in settings.practised:
        return True
    return all(
        game in person.practised
        if (person := person_at(store.profiles, seat))
        else seat.bot or seat.look in settings.practised.get(game, ())
        for seat in seats
    )


def note_practised(store: Store, game: str, seats: Sequence[Seat]) -> None:
    guests = store.settings.practised.setdefault(game, [])
    for seat in seats:
        if person := person_at(store.profiles, seat):
            person.practised.add(game)
        elif not seat.bot and seat.look not in guests:
            guests.append(seat.look)
    note_taught(store, game)


def note_taught(store: Store, topic: str) -> None:
    if topic not in store.settings.taught:
        store.settings.taught.append(topic)
