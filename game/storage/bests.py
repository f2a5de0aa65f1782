"""The best results in the solo games, kept in the player's profile for each mix of options. Lower is better."""

from ..match.catalog import CATALOG
from ..match.record import Record
from .people import add_guest
from .seated_people import person_at
from .store import Store


def _mix(record: Record) -> str:
    """A result is compared only with those under the same rules. As in a Cup's record, revision 1 is not named."""
    game = f"{record.game}@{record.revision}" if record.revision > 1 else record.game
    chosen = (name if value == "on" else f"{name}={value}" for name, value in record.options.items())
    return " ".join([game, *sorted(name for name in chosen if not name.endswith(("=off", "=box")))])


def best_of(store: Store, record: Record) -> int | None:
    person = person_at(store.profiles, record.seats[0])
    return person.best.get(_mix(record)) if person else None


def keep_best(store: Store, record: Record) -> bool:
    """It says whether the match set a new best. A guest who sets one becomes a person, to keep it."""
    if not CATALOG[record.game].is_solo(len(record.seats)) or not record.result or not record.result.winners:
        return False
    score, best = record.result.scores[0], best_of(store, record)
    person = person_at(store.profiles, record.seats[0]) or add_guest(store, record.seats[0])
    if not person or (best is not None and score >= best):
        return False
    person.best[_mix(record)] = score
    store.save_people()
    return True
