"""The best results in the solo games, kept in the player's profile for each mix of options. Lower is better."""

from msgspec.structs import replace

from ..match.catalog import CATALOG
from ..match.record import Record
from .people import add_guest
from .seated_people import person_at
from .store import Store


def mix_of(record: Record) -> str:
    """A result is compared only with those under the same rules. As in a Cup's record, revision 1 is not named."""
    game = f"{record.game}@{record.revision}" if record.revision > 1 else record.game
    chosen = (name if value == "on" else f"{name}={value}" for name, value in record.options.items())
    return " ".join([game, *sorted(name for name in chosen if not name.endswith(("=off", "=box")))])


def best_of(store: Store, record: Record) -> int | None:
    person = person_at(store.profiles, record.seats[0])
    return person.best.get(mix_of(record)) if person else None


def _is_solo_win(record: Record) -> bool:
    return CATALOG[record.game].is_solo(len(record.seats)) and bool(record.result and record.result.winners)


def with_keeper(store: Store, record: Record) -> Record:
    """Make a person of a guest who has won a solo game, to keep the result. Return the record with their id."""
    if _is_solo_win(record) and (person := add_guest(store, record.seats[0])):
        return replace(record, seats=(replace(record.seats[0], person=person.id),))
    return record


def keep_best(store: Store, record: Record) -> bool:
    """Return whether the match set a new best."""
    person, best = person_at(store.profiles, record.seats[0]), best_of(store, record)
    if not (person and record.result and _is_solo_win(record)):
        return False
    if best is not None and record.result.scores[0] >= best:
        return False
    person.best[mix_of(record)] = record.result.scores[0]
    return True
