"""Adds, changes and removes people."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from ..match.seats import ANIMALS, LONGEST_NAME, OUTFITS, Age, Animal, Outfit, Seat, free_look, look_of, short_name
from .documents import MOST_PEOPLE, Profile
from .identity import claim
from .store import Store

LONGEST_FULL_NAME = 100


def room_for(store: Store, count: int = 1) -> bool:
    return len(store.profiles.profiles) + count <= MOST_PEOPLE


def _looks_in_use(store: Store) -> set[str]:
    return {person.look for person in store.profiles.profiles} | {seat.look for seat in store.settings.seats}


def _first_free(store: Store, wishes: Iterable[tuple[Animal, Outfit]]) -> tuple[Animal, Outfit] | None:
    """If it can, it avoids the look of somebody who may come back."""
    taken, spoken_for = _looks_in_use(store), {person.look for person in store.profiles.removed}
    free = (wish for wish in wishes if look_of(*wish) not in taken)
    return min(free, key=lambda wish: look_of(*wish) in spoken_for, default=None)


def add_person(store: Store, name: str = "") -> Profile:
    """The newcomer wears a hat or a scarf, which leaves the plain animals to guests and bots."""
    worn = OUTFITS[1:]
    looks = (
        (kind, worn[(place + 3 * turn) % len(worn)]) for turn in range(len(worn)) for place, kind in enumerate(ANIMALS)
    )
    person = store.profiles.of(*_first_free(store, looks) or free_look(_looks_in_use(store)))
    person.name = name
    tell_apart(store.profiles.profiles)
    store.follow_people()
    return person


def choose(store: Store, person: Profile) -> None:
    """Make them the one who solves the puzzles. An animal that nobody has yet becomes a person."""
    profiles = store.profiles
    if not profiles.with_id(person.id):
        profiles.admit(person)
        store.newcomer = Profile(animal=ANIMALS[0])
        store.seat(store.settings.seats)  # a guest who sits as that animal is this person
    profiles.playing_id = person.id


def add_guest(store: Store, guest: Seat) -> Profile | None:
    """A guest becomes a person, and keeps what they had. It gives None if there is no room, or the look is taken."""
    if guest.bot or guest.person or store.profiles.find(guest.look) or not room_for(store):
        return None
    person = store.profiles.of(guest.animal, guest.outfit)
    person.name, person.age = guest.name, guest.age
    claim(person, guest, store.settings, store.unfinished)
    return person


def not_yet_there(store: Store, names: Iterable[str]) -> list[str]:
    """A list that is given again adds nobody twice, even after a renaming, though two children may have one name."""
    new = list(names)

    def strike(known: Iterable[str]) -> bool:
        folded = {name.casefold() for name in known}
        listed = next((name for name in new if name.casefold() in folded), None)
        if listed is not None:
            new.remove(listed)
        return listed is not None

    renamed = [person for person in store.profiles.profiles if not strike([person.name])]
    for person in renamed:
        strike(person.other_names)
    return new


def rename(store: Store, person: Profile, name: str) -> None:
    if (name := " ".join(name.split())) != person.name:
        person.other_names |= {person.name, person.seat.name} - {""}
        person.name, person.shown_name = name, ""
        tell_apart(store.profiles.profiles)
    store.follow_people()


def show_as(store: Store, person: Profile, name: str) -> None:
    """Reports keep their real name."""
    person.other_names |= {person.seat.name} - {""}
    person.shown_name = " ".join(name.split())
    store.follow_people()


def tell_apart(people: Sequence[Profile]) -> None:
    """Different names that have one short form get longer forms, such as "Szen. Anna" and "Szab. Anna"."""
    short = {person.name: short_name(person.name) for person in people}
    for person in people:
        rivals = [name for name in short if name != person.name and short[name] == short[person.name]]
        if rivals and not person.shown_name and short[person.name] != person.name:
            taken = {one.shown_name for one in people if one.name != person.name}
            taken.update(form for rival in rivals for form in (rival, *_short_forms(rival)))
            numbered = (f"{person.seat.name[: LONGEST_NAME - 3]} {number}" for number in count(1))
            person.other_names |= {person.seat.name}
            person.shown_name = next(form for form in chain(_short_forms(person.name), numbered) if form not in taken)


def _short_forms(name: str) -> Iterator[str]:
    """More and more of a word stands before the last one. After that the last word gives way."""
    *others, last = name.split() or [""]
    starts = [(word[:length] + "." * (length < len(word))) for length in range(3, 11) for word in others]
    yield from (form for start in starts if len(form := f"{start} {last}") <= LONGEST_NAME)
    yield from (f"{start} {last[: LONGEST_NAME - len(start) - 2]}." for start in starts)


def next_age(store: Store, person: Profile) -> None:
    person.age = list(Age)[list(Age).index(person.age) - 1]
    store.follow_people()


def next_animal(store: Store, person: Profile) -> None:
    start = ANIMALS.index(person.animal) + 1
    animals = *ANIMALS[start:], *ANIMALS[: start - 1]
    _dress(store, person, [(animal, outfit) for animal in animals for outfit in (person.outfit, *OUTFITS)])


def next_outfit(store: Store, person: Profile) -> None:
    start = OUTFITS.index(person.outfit) + 1
    _dress(store, person, [(person.animal, outfit) for outfit in (*OUTFITS[start:], *OUTFITS[:start])])


def _dress(store: Store, person: Profile, wishes: Sequence[tuple[Animal, Outfit]]) -> None:
    person.animal, person.outfit = _first_free(store, wishes) or (person.animal, person.outfit)
    store.follow_people()


def remove(store: Store, person: Profile) -> None:
    profiles = store.profiles
    if person is profiles.playing:
        profiles.playing_id = ""
    profiles.profiles = [other for other in profiles.profiles if other is not person]
    profiles.removed.append(person)
    store.follow_people()


def bring_back(store: Store) -> Profile:
    """Whoever was removed last comes back."""
    person = store.profiles.removed.pop()
    store.profiles.admit(person, [seat.look for seat in store.settings.seats])
    store.follow_people()
    return person
