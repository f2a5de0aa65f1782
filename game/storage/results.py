"""Counts a finished match: its crowns, sums, records and best result."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from ..match.catalog import CATALOG
from ..match.record import Record
from .bests import keep_best, with_keeper
from .evening import RecordHeld, crown_winners, keep_records, keep_trophies
from .seated_people import credit, person_at
from .store import Store


class Counted(NamedTuple):
    record: Record
    new_best: bool
    records: list[RecordHeld]


def _keep_times(store: Store, record: Record) -> None:
    """A person keeps what even chances have learnt of them. A guest keeps it for as long as they stay seated."""
    played = {(seat.look, seat.key): seat for seat in record.seats if not seat.bot}
    for seat in played.values():
        if person := person_at(store.profiles, seat):
            person.times = tuple((dict(person.times) | dict(seat.times)).items())
    store.settings.seats = [
        replace(seat, delay=None, times=played.get((seat.look, seat.key), seat).times) for seat in store.settings.seats
    ]


def _pay_gardeners(store: Store, record: Record) -> None:
    """A garden game earns stars for the garden of everybody who played it, whoever won."""
    for seat in record.seats if CATALOG[record.game].family == "garden" else ():
        if person := person_at(store.profiles, seat):
            person.garden_games += 1


def count_result(store: Store, record: Record, quickest: Mapping[int, float]) -> Counted:
    """The saved match goes in the same save as its credits come, so no end of the program loses or repeats them."""
    settings, record = store.settings, with_keeper(store, record)
    held = keep_records(settings, record, quickest)
    crown_winners(settings, record)
    keep_trophies(settings, record)
    new_best = keep_best(store, record)
    credit(store.profiles, record)
    _keep_times(store, record)
    _pay_gardeners(store, record)
    store.keep_match(record)
    return Counted(record, new_best, held)
