"""Seats and table records name a person by id. This module looks up that person's name, look and age."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from ..match import Seat
from ..match.record import Record
from .documents import Profile, Profiles, Settings, TableRecord, Unfinished
from .seated_people import as_guest, identified

_Held = TypeVar("_Held", bound=TableRecord)


def as_they_are(profiles: Profiles, seats: Sequence[Seat], beside: Sequence[Seat] = ()) -> list[Seat]:
    """Each person's seat shows them as they are now. Any other seat gives up a look that is somebody's.

    A new look is one that no seat has, here or `beside`.
    """
    table = list(seats)
    for number, seat in enumerate(seats):
        if person := profiles.with_id(seat.person):
            aged = seat if seat.age is person.age else seat.aged(person.age)
            table[number] = replace(aged, animal=person.animal, outfit=person.outfit, name=person.seat.name)
        elif (owner := profiles.find(seat.look)) and (owner.name or not seat.bot):
            table[number] = as_guest(profiles, seat, [*table, *beside])
    return table


def looked_up(profiles: Profiles, seats: Sequence[Seat], beside: Sequence[Seat] = ()) -> list[Seat]:
    """Do the same for a match's seats, where a guest may have become a person since it began."""
    return as_they_are(profiles, [identified(profiles, seat) for seat in seats], beside)


def _holder_of(profiles: Profiles, record: _Held) -> _Held:
    person = profiles.with_id(record.person)
    return replace(record, animal=person.animal, outfit=person.outfit, name=person.seat.name) if person else record


def claim(person: Profile, guest: Seat, settings: Settings, unfinished: Unfinished) -> None:
    """A guest has no id, and is known by look and name. When they become a person, what they had gets the id."""

    def is_theirs(one: Seat | TableRecord) -> bool:
        return not one.person and (one.look, one.name) == (guest.look, guest.name)

    def claimed(seats: Sequence[Seat]) -> list[Seat]:
        return [replace(seat, person=person.id) if is_theirs(seat) and not seat.bot else seat for seat in seats]

    settings.seats = claimed(settings.seats)
    unfinished.matches = [replace(record, seats=tuple(claimed(record.seats))) for record in unfinished.matches]
    settings.records |= {what: replace(by, person=person.id) for what, by in settings.records.items() if is_theirs(by)}
    settings.trophies = [replace(cup, person=person.id) if is_theirs(cup) else cup for cup in settings.trophies]
    if guest.look in settings.crowns:
        settings.crowns[person.id] = settings.crowns.pop(guest.look)
    for topic, looks in settings.practised.items():
        if guest.look in looks:
            looks.remove(guest.look)
            person.practised.add(topic)


def show_holders(settings: Settings, profiles: Profiles) -> None:
    settings.records = {what: _holder_of(profiles, record) for what, record in settings.records.items()}
    settings.trophies = [_holder_of(profiles, trophy) for trophy in settings.trophies]


def offer_matches(unfinished: Unfinished, profiles: Profiles) -> None:
    """Put aside the solo matches of people who are away, and offer each again when its person and its game are free."""

    def must_wait(record: Record) -> bool:
        return len(record.seats) == 1 and bool(id := record.seats[0].person) and not profiles.with_id(id)

    waiting = unfinished.waiting + [record for record in unfinished.matches if must_wait(record)]
    unfinished.matches, unfinished.waiting = [record for record in unfinished.matches if not must_wait(record)], []
    for record in waiting:
        if must_wait(record) or unfinished.of(record.game):
            unfinished.waiting.append(record)
        else:
            unfinished.matches.insert(0, record)
