"""People at the table: who a seat is, and what a match leaves them with."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..play.record import Record
from ..play.seating import PANEL
from ..play.seats import Animal, Seat, free_look
from .documents import Profile, Profiles


def person_at(profiles: Profiles, seat: Seat) -> Profile | None:
    """None for a bot or a guest."""
    person = None if seat.bot else profiles.find(seat.look)
    return person if person and person.seat.name == seat.name else None


def seated(person: Profile, seat: Seat) -> Seat:
    return replace(person.seat, key=seat.key, label=seat.label)


def as_guest(profiles: Profiles, seat: Seat, table: Sequence[Seat], after: Animal | None = None) -> Seat:
    """With a look that nobody at the table has, and nobody who has a name."""
    taken = [other.look for other in table] + [person.look for person in profiles.profiles if person.name]
    animal, outfit = free_look(taken, after)
    return replace(seat, animal=animal, outfit=outfit)


def recognised(profiles: Profiles, before: Sequence[Seat], now: Sequence[Seat]) -> list[Seat]:
    """Whoever has just joined by a person's usual key is that person, and no guest is taken for somebody.

    The first to sit down without a key is whoever is playing the puzzles.
    """
    table, people = list(now), [seat.look for seat in before if not seat.bot]
    for number, seat in enumerate(now):
        if seat.name or seat in before or (not seat.bot and seat.look in people):
            continue
        others = [*table[:number], *table[number + 1 :]]
        away = [person for person in profiles.profiles if all(other.look != person.look for other in others)]
        if seat.key not in ("", PANEL):
            known = [person for person in away if person.key[0] == seat.key]
        else:
            known = [person for person in away if person is profiles.playing and not people]
        if known and not seat.bot:
            table[number] = seated(known[0], seat)
        elif (owner := profiles.find(seat.look)) and (owner.name or owner not in away):
            table[number] = as_guest(profiles, seat, others)
        elif owner and not seat.bot:
            table[number] = seated(owner, seat)
    return table


def remember(profiles: Profiles, seats: Sequence[Seat]) -> None:
    """Each person's age mark, and their key, which is then nobody else's."""
    for seat in seats:
        if person := person_at(profiles, seat):
            person.age = seat.age
            if seat.key not in ("", PANEL):
                for other in profiles.profiles:
                    other.key = ("", "") if other.key[0] == seat.key else other.key
                person.key = seat.key, seat.label


def credit(profiles: Profiles, record: Record) -> None:
    """A finished match's crowns and sums."""
    from ..play.sums_tally import tally  # it loads the garden games, which the title can do without

    sums = tally(record)
    for number, seat in enumerate(record.seats):
        if person := person_at(profiles, seat):
            person.crowns += bool(record.result and record.seats[1:] and number in record.result.winners)
            for operation, (made, missed) in sums.get(number, {}).items():
                so_far = person.sums.get(operation, (0, 0))
                person.sums[operation] = so_far[0] + made, so_far[1] + missed
