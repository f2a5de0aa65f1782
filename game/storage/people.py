"""Adding, changing and removing people. Their seats, crowns and records follow them; the caller saves both files."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..play.seats import ANIMALS, OUTFITS, Animal, Outfit, Seat, free_look, look_of
from .documents import Profile
from .seated_people import as_guest
from .store import Store

MOST_PEOPLE = 40
LONGEST_FULL_NAME = 100


def room_for(store: Store, count: int = 1) -> bool:
    return len(store.profiles.profiles) + count <= MOST_PEOPLE


def _looks_in_use(store: Store) -> set[str]:
    return {person.look for person in store.profiles.profiles} | {seat.look for seat in store.settings.seats}


def _first_free(store: Store, wishes: Iterable[tuple[Animal, Outfit]]) -> tuple[Animal, Outfit] | None:
    """If possible, not the look of somebody who may come back, or who has left crowns or a record."""
    settings, taken = store.settings, _looks_in_use(store)
    spoken_for = {*settings.crowns, *(one.look for one in store.profiles.removed)}
    spoken_for |= {record.look for record in settings.records.values()}
    free = (wish for wish in wishes if look_of(*wish) not in taken)
    return min(free, key=lambda wish: look_of(*wish) in spoken_for, default=None)


def add_person(store: Store, name: str = "") -> Profile:
    """In a hat or a scarf, which leaves the plain animals to guests and bots."""
    worn = OUTFITS[1:]
    looks = (
        (kind, worn[(place + 3 * turn) % len(worn)]) for turn in range(len(worn)) for place, kind in enumerate(ANIMALS)
    )
    person = store.profiles.of(*_first_free(store, looks) or free_look(_looks_in_use(store)))
    person.name = name
    return person


def not_yet_there(store: Store, names: Iterable[str]) -> list[str]:
    """A list that is given again adds nobody twice, though two children may have one name."""
    known, new = Counter(person.name.casefold() for person in store.profiles.profiles), []
    for name in names:
        known[name.casefold()] -= 1
        if known[name.casefold()] < 0:
            new.append(name)
    return new


def rename(store: Store, person: Profile, name: str) -> None:
    before, person.name = person.seat, " ".join(name.split())
    follow(store, before, person)


def next_animal(store: Store, person: Profile) -> None:
    start = ANIMALS.index(person.animal) + 1
    animals = *ANIMALS[start:], *ANIMALS[: start - 1]
    _dress(store, person, [(animal, outfit) for animal in animals for outfit in (person.outfit, *OUTFITS)])


def next_outfit(store: Store, person: Profile) -> None:
    start = OUTFITS.index(person.outfit) + 1
    _dress(store, person, [(person.animal, outfit) for outfit in (*OUTFITS[start:], *OUTFITS[:start])])


def _dress(store: Store, person: Profile, wishes: Sequence[tuple[Animal, Outfit]]) -> None:
    before, playing = person.seat, store.profiles.playing
    person.animal, person.outfit = _first_free(store, wishes) or (person.animal, person.outfit)
    store.profiles.choose(playing)
    follow(store, before, person)


def follow(store: Store, before: Seat, person: Profile) -> None:
    """After the person, who sat down as `before`, has changed."""
    settings, now = store.settings, person.seat
    shown = {"animal": now.animal, "outfit": now.outfit, "name": now.name}
    seats = settings.seats = list(settings.seats)
    for number, seat in enumerate(seats):
        if seat.look == before.look:
            aged = seat if seat.age is now.age else seat.aged(now.age)
            seats[number] = as_guest(store.profiles, seat, seats) if seat.bot else replace(aged, **shown)
    for what, by in settings.records.items():
        if (by.look, by.name) == (before.look, before.name):
            settings.records[what] = replace(by, **shown)
    if before.look in settings.crowns:
        settings.crowns[now.look] = settings.crowns.pop(before.look)
    for looks in settings.practised.values():
        looks[:] = [now.look if look == before.look else look for look in looks]


def remove(store: Store, person: Profile) -> None:
    profiles = store.profiles
    if person is profiles.playing:
        profiles.choose(None)
    profiles.profiles = [other for other in profiles.profiles if other is not person]
    profiles.removed.append(person)
    store.settings.seats = [seat for seat in store.settings.seats if seat.bot or seat.look != person.look]


def bring_back(store: Store) -> Profile:
    """Whoever was removed last. If their look has been taken since, they put on something else."""
    person = store.profiles.removed.pop()
    if person.look in (taken := _looks_in_use(store)):
        outfits = ((person.animal, outfit) for outfit in OUTFITS if look_of(person.animal, outfit) not in taken)
        person.animal, person.outfit = next(outfits, free_look(taken))
    store.profiles.profiles.append(person)
    return person
