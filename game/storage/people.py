"""Adding, changing and removing people. Their seats, crowns and records follow them; the caller saves both files."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..play.seats import ANIMALS, OUTFITS, Animal, Outfit, free_look, look_of
from .documents import Profile
from .store import Store

MOST_PEOPLE = 40
LONGEST_FULL_NAME = 100


def room_for(store: Store, count: int = 1) -> bool:
    return len(store.profiles.profiles) + count <= MOST_PEOPLE


def _looks_in_use(store: Store) -> set[str]:
    return {person.look for person in store.profiles.profiles} | {seat.look for seat in store.settings.seats}


def add_person(store: Store, name: str = "") -> Profile:
    """In a hat or a scarf, which leaves the plain animals to guests and bots."""
    worn, taken = OUTFITS[1:], _looks_in_use(store)
    looks = (
        (kind, worn[(place + 3 * turn) % len(worn)]) for turn in range(len(worn)) for place, kind in enumerate(ANIMALS)
    )
    person = store.profiles.of(*next(look for look in looks if look_of(*look) not in taken))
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
    person.name = " ".join(name.split())
    follow(store, person.look, person)


def next_animal(store: Store, person: Profile) -> None:
    start = ANIMALS.index(person.animal) + 1
    animals = *ANIMALS[start:], *ANIMALS[: start - 1]
    _dress(store, person, [(animal, outfit) for animal in animals for outfit in (person.outfit, *OUTFITS)])


def next_outfit(store: Store, person: Profile) -> None:
    start = OUTFITS.index(person.outfit) + 1
    _dress(store, person, [(person.animal, outfit) for outfit in (*OUTFITS[start:], *OUTFITS[:start])])


def _dress(store: Store, person: Profile, wishes: Sequence[tuple[Animal, Outfit]]) -> None:
    before, taken, playing = person.look, _looks_in_use(store), store.profiles.playing
    free = (wish for wish in wishes if look_of(*wish) not in taken)
    person.animal, person.outfit = next(free, (person.animal, person.outfit))
    store.profiles.choose(playing)
    follow(store, before, person)


def follow(store: Store, before: str, person: Profile) -> None:
    """After the person, who had that look, has changed."""
    settings, now = store.settings, person.seat
    shown = {"animal": now.animal, "outfit": now.outfit, "name": now.name}
    settings.seats = [
        replace(seat if seat.age is now.age else seat.aged(now.age), **shown)
        if seat.look == before and not seat.bot
        else seat
        for seat in settings.seats
    ]
    settings.records = {
        what: replace(by, **shown) if by.look == before else by for what, by in settings.records.items()
    }
    if now.look != before:
        settings.crowns.pop(now.look, None)  # a guest's
        if before in settings.crowns:
            settings.crowns[now.look] = settings.crowns.pop(before)
        for looks in settings.practised.values():
            looks[:] = [now.look if look == before else look for look in looks]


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
