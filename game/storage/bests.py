"""The best results in the solo games, kept in the player's profile for each mix of options. Lower is better."""

from ..play.catalog import CATALOG
from ..play.record import Record
from .people import room_for
from .store import Store


def _mix(record: Record) -> str:
    return " ".join([record.game, *sorted(name for name, value in record.options.items() if value == "on")])


def best_of(store: Store, record: Record) -> int | None:
    mine = (profile for profile in store.profiles.profiles if profile.look == record.seats[0].look)
    return next((profile.best.get(_mix(record)) for profile in mine), None)


def keep_best(store: Store, record: Record) -> bool:
    """Whether the match set a new best."""
    if len(CATALOG[record.game].seats) > 1 or record.seats[0].bot or not record.result or not record.result.winners:
        return False
    if not (store.profiles.find(record.seats[0].look) or room_for(store)):
        return False
    score, best = record.result.scores[0], best_of(store, record)
    if best is not None and score >= best:
        return False
    store.profiles.of(record.seats[0].animal, record.seats[0].outfit).best[_mix(record)] = score
    store.save(store.profiles)
    return True
