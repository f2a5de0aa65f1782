"""Keeps each person in a file of their own, and the list of them in profiles.json."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import asdict, replace

from .documents import MOST_PEOPLE, Document, PersonId, Profile, Profiles, SchoolClass, new_id, version_of
from .files import LIST, Files, Notice, spare
from .person_file import decode_person
from .upgrade import read_old_profiles


class _List(SchoolClass):
    """Its own fields are those of the class in use."""

    version: int = Profiles().version
    other_classes: list[SchoolClass] = msgspec.field(default_factory=list)
    erased: list[PersonId] = msgspec.field(default_factory=list)
    pin: str = ""


def _decode_list(text: str) -> _List | Profiles:
    if version_of(text) < _List().version:
        return read_old_profiles(text)
    return msgspec.json.decode(text, type=_List)


def file_of(id: str) -> str:
    return f"people/{id}.json"


class PeopleFiles:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._put_aside: dict[str, Profile] = {}  # by id: the people of other classes that have been read
        self.absent = SchoolClass()  # those whose files are lost or cannot be read stay on the list

    @property
    def absent_ids(self) -> list[str]:
        return [*self.absent.people, *self.absent.removed]

    @property
    def list_is_unread(self) -> bool:
        return LIST in self._files.blocked

    def is_unread(self, id: str) -> bool:
        return file_of(id) in self._files.blocked

    def load(self) -> Profiles:
        profiles = Profiles()
        stored = self._files.load(LIST, _List().version, _decode_list, partial(self._list_opens, profiles))
        if isinstance(stored, Profiles):
            return stored
        listed = stored or self._list_from_files()
        profiles.other_classes, profiles.erased = list(listed.other_classes), list(listed.erased)
        profiles.pin = listed.pin
        self._fill(profiles, listed)
        if listed.people and not stored:
            self._files.troubles.setdefault(LIST, "missing")
            self._files.notices.append(Notice("list_lost", LIST))
        with suppress(OSError):
            self.delete_erased(profiles)  # an earlier release may have ended in the middle of erasing
        return profiles

    def _list_opens(self, profiles: Profiles, found: _List | Profiles) -> None:
        """The game began without the list. People who were made meanwhile join its class, unless they have theirs."""
        assert isinstance(found, _List)
        ours = self._in_use(profiles)
        theirs = SchoolClass(**{field: getattr(found, field) for field in SchoolClass.__struct_fields__})
        profiles.other_classes[:0] = found.other_classes
        profiles.erased, profiles.pin = [*found.erased, *profiles.erased], found.pin or profiles.pin
        if ours.id or ours.name:
            profiles.other_classes.append(replace(theirs, id=theirs.id or new_id()))
        else:
            self._put_aside |= {person.id: person for person in (*profiles.profiles, *profiles.removed)}
            theirs.people, theirs.removed = theirs.people + ours.people, theirs.removed + ours.removed
            theirs.playing, theirs.all_open = ours.playing or theirs.playing, ours.all_open or theirs.all_open
            if ours.set_on:
                theirs.set_puzzles, theirs.set_on = ours.set_puzzles, ours.set_on
            self._fill(profiles, theirs)
        self._files.save(LIST, self._listed(profiles))

    def _person_opens(self, profiles: Profiles, id: str, person: Profile) -> None:
        person.id = id
        self._files.mark_saved(file_of(id), person)
        if id in self.absent_ids:
            self._seat(profiles, person, removed=id in self.absent.removed)
            self.strike_off({id})

    def _seat(self, profiles: Profiles, person: Profile, *, removed: bool) -> None:
        if removed or len(profiles.profiles) >= MOST_PEOPLE:
            profiles.removed.append(person)
        else:
            profiles.admit(person)

    def _fill(self, profiles: Profiles, listed: SchoolClass) -> None:
        profiles.class_id, profiles.class_name, profiles.all_open = listed.id, listed.name, listed.all_open
        profiles.set_puzzles, profiles.set_on = list(listed.set_puzzles), listed.set_on
        profiles.profiles, profiles.removed, self.absent = [], [], SchoolClass()
        for id in dict.fromkeys(id for id in (*listed.people, *listed.removed) if id not in profiles.erased):
            if person := self._put_aside.pop(id, None) or self._load_person(profiles, id):
                self._seat(profiles, person, removed=id not in listed.people)
            else:
                (self.absent.people if id in listed.people else self.absent.removed).append(id)
        profiles.playing_id = listed.playing
        if missing := [name for name in map(file_of, self.absent_ids) if name not in self._files.troubles]:
            self._files.notices.append(Notice("people_missing", missing[0], str(len(missing))))

    def open_class(self, profiles: Profiles, wanted: SchoolClass) -> None:
        """The class in use is put aside, unless it has no name and no people."""
        profiles.class_id = profiles.class_id or new_id()
        leaving = self._in_use(profiles)
        self._put_aside |= {person.id: person for person in (*profiles.profiles, *profiles.removed)}
        profiles.other_classes = [other for other in profiles.other_classes if other.id != wanted.id]
        profiles.other_classes += [leaving] if leaving.name or leaving.people or leaving.removed else []
        self._fill(profiles, wanted)

    def everybody(self, profiles: Profiles) -> list[Profile]:
        """Return the people of all classes, as far as their files can be read."""
        for id in (id for other in profiles.other_classes for id in (*other.people, *other.removed)):
            if id not in self._put_aside and (person := self._load_person(profiles, id)):
                self._put_aside[id] = person
        return [*profiles.profiles, *profiles.removed, *self._put_aside.values()]

    def strike_off(self, ids: Collection[str]) -> None:
        """They no longer count as absent."""
        self.absent.people = [id for id in self.absent.people if id not in ids]
        self.absent.removed = [id for id in self.absent.removed if id not in ids]

    def delete_erased(self, profiles: Profiles) -> None:
        if (folder := self._files.out) and (erased := set(profiles.erased)):
            paths = *folder.glob("people/*"), *folder.glob("recordings/*")
            self._files.delete(path for path in paths if path.name.partition(".")[0] in erased)

    def _in_use(self, profiles: Profiles) -> SchoolClass:
        return SchoolClass(
            id=profiles.class_id,
            name=profiles.class_name,
            playing=profiles.playing_id,
            people=[person.id for person in profiles.profiles] + self.absent.people,
            removed=self.absent.removed + [person.id for person in profiles.removed],
            all_open=profiles.all_open,
            set_puzzles=list(profiles.set_puzzles),
            set_on=profiles.set_on,
        )

    def _list_from_files(self) -> _List:
        """When the list is lost, everybody who has a file is on the new one."""
        folder, pattern = self._files.folder, file_of("[0-9a-f]" * 32)
        paths = (*folder.glob(pattern), *folder.glob(spare(pattern))) if folder and not self.list_is_unread else ()
        return _List(people=sorted({path.name[:32] for path in paths}))

    def _load_person(self, profiles: Profiles, id: str) -> Profile | None:
        late = partial(self._person_opens, profiles, id)
        if person := self._files.load(file_of(id), Document().version, decode_person, late):
            person.id = id
            self._files.mark_saved(file_of(id), person)
        return person

    def _listed(self, profiles: Profiles) -> _List:
        return _List(
            **asdict(self._in_use(profiles)),
            other_classes=profiles.other_classes,
            erased=profiles.erased,
            pin=profiles.pin,
        )

    def documents(self, profiles: Profiles) -> dict[str, msgspec.Struct]:
        """Return the list and everybody who is in memory, by file."""
        people = *profiles.profiles, *profiles.removed, *self._put_aside.values()
        return {LIST: self._listed(profiles)} | {file_of(person.id): person for person in people}
