"""People at the table: who a seat is, and what a match leaves them with."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from ..match import Device, Seat, free_look
from ..match.record import Record
from ..match.seating import PANEL, added, joined
from .documents import Profile, Profiles


def person_at(profiles: Profiles, seat: Seat) -> Profile | None:
    """Return the seat's person, or None for a bot or a guest."""
    return None if seat.bot else profiles.with_id(seat.person)


def identified(profiles: Profiles, seat: Seat) -> Seat:
    """Give a seat without an id that of the person who has both its look and its name."""
    person = None if seat.bot or seat.person else profiles.find(seat.look)
    return replace(seat, person=person.id) if person and person.seat.name == seat.name else seat


def seated(person: Profile, seat: Seat) -> Seat:
    return replace(person.seat, key=seat.key, label=seat.label, block=seat.block)


def as_guest(profiles: Profiles, seat: Seat, table: Sequence[Seat]) -> Seat:
    """The seat becomes nobody's, and so does its look."""
    animal, outfit = free_look([*(other.look for other in table), *(person.look for person in profiles.profiles)])
    return replace(seat, animal=animal, outfit=outfit, person="", times=())


def as_next_animal(profiles: Profiles, seat: Seat, table: Sequence[Seat]) -> Seat:
    """A guest may be any animal that has no name, and then is that animal of the puzzles too."""
    taken = [other.look for other in table] + [one.look for one in profiles.profiles if one.name or seat.bot]
    animal, outfit = free_look(taken, seat.animal)
    return identified(profiles, replace(seat, animal=animal, outfit=outfit, person=""))


def not_seated(profiles: Profiles, table: Sequence[Seat]) -> list[Profile]:
    return [person for person in profiles.profiles if all(seat.look != person.look for seat in table)]


def _joins_by(people: Sequence[Profile], key: str) -> Profile | None:
    """A key is the person's who usually joins with it, or else the person's whose usual block has it."""
    owners = [person for person in people if key and (key == person.key[0] or key in person.block)]
    return min(owners, key=lambda person: person.key[0] != key, default=None)


def owner_of(profiles: Profiles, key: str, table: Sequence[Seat]) -> Profile | None:
    """Find the person whose usual key that is, unless they are at the table already."""
    return _joins_by(not_seated(profiles, table), key)


def with_usual_keys(profiles: Profiles, seats: Sequence[Seat]) -> list[Seat]:
    """A person who sat down without a key gets their own, if it is free."""
    table = list(seats)
    for number, seat in enumerate(seats):
        key, label = person.key if not seat.key and (person := person_at(profiles, seat)) else ("", "")
        if key.startswith("key:") and all(key not in other.buttons for other in table):
            table[number] = replace(seat, key=key, label=label)
    return table


def joined_by(profiles: Profiles, seats: Sequence[Seat], key: str, label: str, places: int) -> list[Seat]:
    """Do as `seating.joined`, but never give a person's usual key to another person who is waiting for one."""
    owner = _joins_by(profiles.profiles, key)
    waiting = {number: person_at(profiles, seat) for number, seat in enumerate(seats) if not (seat.key or seat.bot)}
    if not (owner and waiting):
        return joined(seats, key, label, places)
    table = list(seats)
    if (own := next((number for number, person in waiting.items() if person is owner), None)) is not None:
        table[own] = replace(seats[own], key=key, label=label)
        return table
    return added(seats, key=key, label=label) if owner_of(profiles, key, seats) else joined(seats, key, label, places)


def recognised(profiles: Profiles, before: Sequence[Seat], now: Sequence[Seat]) -> list[Seat]:
    """Whoever has just joined by a person's usual key is that person, and no guest is taken for somebody.

    The first to sit down without a key is whoever is playing the puzzles.
    """
    table, people = list(now), [seat.look for seat in before if not seat.bot]
    for number, seat in enumerate(now):
        if seat.person or seat.name or seat in before or (not seat.bot and seat.look in people):
            continue
        others = [*table[:number], *table[number + 1 :]]
        away = not_seated(profiles, others)
        if seat.key not in ("", PANEL):
            known = _joins_by(away, seat.key)
        else:
            known = next((person for person in away if person is profiles.playing and not people), None)
        if known and not seat.bot:
            table[number] = seated(known, seat)
        elif (owner := profiles.find(seat.look)) and (owner.name or seat.bot or owner not in away):
            table[number] = as_guest(profiles, seat, others)
        elif owner and not seat.bot:
            table[number] = seated(owner, seat)
    return table


def remember(profiles: Profiles, seats: Sequence[Seat]) -> None:
    """Each person keeps their seat's age mark, its block and its key. The key is then nobody else's."""
    for seat in seats:
        if person := person_at(profiles, seat):
            person.age = seat.age
            if seat.key not in ("", PANEL) and not seat.on_phone:
                for other in profiles.profiles:
                    if other.key[0] == seat.key:
                        other.key, other.block = ("", ""), ()
                person.key, person.one_key = (seat.key, seat.label), seat.one_key and not seat.block
                person.block = tuple(key for key, _ in seat.block if seat.device is Device.KEYBOARD)


def credit(profiles: Profiles, record: Record) -> None:
    """A finished match's crowns go to whoever won it, and each sum to whoever had the seat when it was made."""
    from ..match.sums_tally import tally  # it loads the garden games, which the title can do without

    for number in record.result.winners if record.result and record.seats[1:] else ():
        if winner := person_at(profiles, record.seats[number]):
            winner.crowns += 1
    everybody = {person.id: person for person in profiles.everybody}
    tally_of = cache(partial(tally, record))
    for number, seat in enumerate(record.seats):
        stints = [(everybody.get(one.person), one.after) for one in record.handovers if one.seat == number]
        start = 0
        for person, end in *stints, (person_at(profiles, seat), len(record.actions)):
            if person:
                for operation, (made, missed) in tally_of(range(start, end)).get(number, {}).items():
                    so_far = person.sums.get(operation, (0, 0))
                    person.sums[operation] = so_far[0] + made, so_far[1] + missed
            start = end
