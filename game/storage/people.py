"""Adds, changes and removes people."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count

from msgspec.structs import replace

from ..match import ANIMALS, LONGEST_NAME, OUTFITS, Age, Animal, Outfit, Seat, free_look, look_of, short_name
from .documents import MOST_PEOPLE, Profile, SchoolClass
from .identity import claim
from .store import Store

LONGEST_FULL_NAME = 100


def room_for(store: Store, count: int = 1) -> bool:
    return len(store.profiles.profiles) + count <= MOST_PEOPLE


def _looks_in_use(store: Store) -> set[str]:
    return {person.look for person in store.profiles.profiles} | {seat.look for seat in store.settings.seats}


def _first_free(store: Store, wishes: Iterable[tuple[Animal, Outfit]]) -> tuple[Animal, Outfit] | None:
    """Avoid, if possible, the look of somebody who may come back."""
    taken, spoken_for = _looks_in_use(store), {person.look for person in store.profiles.removed}
    free = (wish for wish in wishes if look_of(*wish) not in taken)
    return min(free, key=lambda wish: look_of(*wish) in spoken_for, default=None)


def new_look(
    taken: Collection[str], freed: Mapping[str, int], spoken_for: Collection[str] = ()
) -> tuple[Animal, Outfit]:
    """Choose a hat or a scarf, which leaves the plain animals to guests and bots.

    A look that was given up comes last, since a laptop that has not synced still shows it as somebody else's.
    """
    worn = OUTFITS[1:]
    looks = (
        (kind, worn[(place + 3 * turn) % len(worn)]) for turn in range(len(worn)) for place, kind in enumerate(ANIMALS)
    )
    free = {look_of(*look): look for look in looks if look_of(*look) not in taken}
    return free[min(free, key=lambda look: (look in spoken_for, freed.get(look, 0)))] if free else free_look(taken)


def add_person(store: Store, name: str = "") -> Profile:
    profiles = store.profiles
    person = profiles.of(*new_look(_looks_in_use(store), profiles.freed, {one.look for one in profiles.removed}))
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
    """Make a person of a guest, who keeps what they had. Return None if there is no room, or the look is taken."""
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
    starts = [(word[:length] + ("." if word[length:] else "")) for length in range(3, 11) for word in others]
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


def move(store: Store, person: Profile, to: SchoolClass) -> None:
    """Put somebody in another class, with all that they have. They keep their look if it is free there."""
    profiles = store.profiles
    there = [one for one in store.people.of_all_classes() if one.id in to.people]
    remove(store, person)
    store.people.put_aside(profiles.removed.pop())
    profiles.other_classes = [
        replace(one, people=[*one.people, person.id]) if one.id == to.id else one for one in profiles.other_classes
    ]
    if person.look in (taken := {one.look for one in there}):
        person.animal, person.outfit = new_look(taken, to.freed)
    tell_apart([*there, person])


def bring_back(store: Store) -> Profile:
    """Whoever was removed last comes back."""
    person = store.profiles.removed.pop()
    store.profiles.admit(person, [seat.look for seat in store.settings.seats])
    store.follow_people()
    return person
