"""Counts a finished match: its stars, crowns, sums, records and best result."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from ..match import Seat
from ..match.catalog import CATALOG
from ..match.record import Record
from .bests import keep_best, with_keeper
from .evening import RecordHeld, crown_winners, keep_records, keep_trophies
from .people import add_guest, room_for
from .seated_people import credit, person_at, remember
from .store import Store

_FOR_A_GAME, _FOR_A_SERIES = 2, 6
_ASKED = "keeping"  # a topic beside those that guests have practised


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


def stars_for(record: Record) -> int:
    """Return what a finished match earns for the garden of everybody who played it, whoever won."""
    return _FOR_A_SERIES if CATALOG[record.game].is_series else _FOR_A_GAME


def _pay_players(store: Store, record: Record) -> None:
    credit(store.profiles, record)
    _keep_times(store, record)
    for seat in record.seats:
        if person := person_at(store.profiles, seat):
            person.game_stars += stars_for(record)


def _only_for(record: Record, ids: Collection[str]) -> Record:
    """Return the record with nobody's id but these, to pay people who were left out when the others were paid."""
    seats = tuple(seat if seat.person in ids else replace(seat, person="") for seat in record.seats)
    handovers = tuple(one if one.person in ids else replace(one, person="") for one in record.handovers)
    return replace(record, seats=seats, handovers=handovers)


def _pay_late(store: Store, record: Record, id: str) -> None:
    """Pay somebody whose file could not be read when the match ended."""
    theirs = _only_for(record, {id})
    keep_best(store, theirs)
    _pay_players(store, theirs)


def guests_to_ask(store: Store, record: Record) -> list[Seat]:
    """Return the match's guests who have not been asked whether to stay. In a class only the teacher adds people."""
    asked = store.settings.practised.get(_ASKED, ())
    guests = [seat for seat in record.seats if not (seat.bot or seat.person or store.profiles.find(seat.look))]
    guests = [seat for seat in guests if seat.look not in asked]
    return guests if room_for(store, len(guests)) and not store.profiles.pin else []


def leave_as_guests(store: Store, record: Record) -> None:
    looks = [seat.look for seat in guests_to_ask(store, record)]
    store.settings.practised.setdefault(_ASKED, []).extend(looks)


def keep_guests(store: Store, record: Record) -> None:
    """Make people of the guests, with their keys and with all that this match would have given them."""
    kept = {guest: person.id for guest in guests_to_ask(store, record) if (person := add_guest(store, guest))}
    seats = tuple(replace(seat, person=kept.get(seat, seat.person)) for seat in record.seats)
    theirs = _only_for(replace(record, seats=seats), kept.values())
    _pay_players(store, theirs)
    remember(store.profiles, theirs.seats)


def count_result(store: Store, record: Record, quickest: Mapping[int, float]) -> Counted:
    """The saved match goes in the same save as its credits come, so no end of the program loses or repeats them."""
    settings, record = store.settings, with_keeper(store, record)
    held = keep_records(settings, record, quickest)
    crown_winners(settings, record)
    keep_trophies(settings, record)
    new_best = keep_best(store, record)
    _pay_players(store, record)
    ids = {seat.person for seat in record.seats} | {handover.person for handover in record.handovers}
    store.owed += [(id, partial(_pay_late, store, record, id)) for id in ids if store.cannot_read(id)]
    store.keep_match(record)
    return Counted(record, new_best, held)
