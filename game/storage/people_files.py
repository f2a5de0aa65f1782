"""Keeps each person in a file of their own, and the list of them in profiles.json."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from hashlib import sha256

import msgspec
from msgspec.structs import asdict, replace

from .documents import MOST_PEOPLE, PERSON_VERSION, ClassList, Profile, Profiles, SchoolClass, fields_of, new_id
from .files import LIST, Files, Notice, spare
from .merging import stamped
from .person_file import decode_person
from .upgrade import decode_list


def file_of(id: str) -> str:
    return f"people/{id}.json"


class PeopleFiles:
    def __init__(self, files: Files) -> None:
        self._files, self.profiles = files, Profiles()
        self._put_aside: dict[str, Profile] = {}  # by id: the people of other classes that have been read
        self.absent = SchoolClass()  # those whose files are lost or cannot be read stay on the list
        self._noted: dict[str, SchoolClass] = {}  # by id: each class as it was at the last commit
        self._looks: set[str] = set()  # of the class in use, then
        # Counts are kept by run of the program, so no copy or backup of the folder can ever count under the same name.
        self.run = new_id()[:12]

    @property
    def in_use(self) -> SchoolClass:
        profiles = self.profiles
        return SchoolClass(
            id=profiles.class_id,
            name=profiles.class_name,
            playing=profiles.playing_id,
            people=[person.id for person in profiles.profiles] + self.absent.people,
            removed=self.absent.removed + [person.id for person in profiles.removed],
            all_open=profiles.all_open,
            work=list(profiles.work),
            pin=profiles.class_pin,
            freed=profiles.freed,
            stamps=profiles.stamps,
            shared=profiles.shared,
        )

    @property
    def classes(self) -> list[SchoolClass]:
        """Return all classes, with that in use first."""
        return [self.in_use, *self.profiles.other_classes]

    @property
    def _in_memory(self) -> list[Profile]:
        return [*self.profiles.everybody, *self._put_aside.values()]

    @property
    def list_is_unread(self) -> bool:
        return LIST in self._files.blocked

    def is_unread(self, id: str) -> bool:
        return file_of(id) in self._files.blocked

    def load(self) -> Profiles:
        stored = self._files.load(LIST, ClassList().version, decode_list, self._list_opens)
        if isinstance(stored, Profiles):  # the file still has the people themselves
            self.profiles = stored
            return stored
        profiles, listed = self.profiles, stored or self._list_from_files()
        profiles.other_classes, profiles.erased = list(listed.other_classes), list(listed.erased)
        profiles.version = listed.version
        self._fill(listed)
        if listed.version == ClassList().version:
            self._noted = {one.id: one for one in self.classes}
        if listed.everybody and not stored:
            self._files.troubles.setdefault(LIST, "missing")
            self._files.notices.append(Notice("list_lost", LIST))
        with suppress(OSError):
            self._delete_files(profiles.erased)  # an earlier release may have ended in the middle of erasing
        return profiles

    def _list_opens(self, found: ClassList | Profiles) -> None:
        """The game began without the list. People who were made meanwhile join its class, unless they have theirs."""
        assert isinstance(found, ClassList)
        profiles, ours, theirs = self.profiles, self.in_use, SchoolClass(**fields_of(found, SchoolClass))
        profiles.other_classes[:0] = found.other_classes
        profiles.erased = [*found.erased, *profiles.erased]
        self._noted |= {one.id: replace(one) for one in (theirs, *found.other_classes)}
        if ours.id or ours.name:
            profiles.other_classes.append(replace(theirs, id=theirs.id or new_id()))
        else:
            self.put_aside(*profiles.everybody)
            theirs.people, theirs.removed = theirs.people + ours.people, theirs.removed + ours.removed
            theirs.playing, theirs.all_open = ours.playing or theirs.playing, ours.all_open or theirs.all_open
            theirs.work, theirs.pin = theirs.work + ours.work, theirs.pin or ours.pin
            self._fill(theirs)
        self._files.save(LIST, self.documents()[LIST])

    def _person_opens(self, id: str, person: Profile) -> None:
        person.id = id
        self._files.mark_saved(file_of(id), person)
        if id in self.absent.everybody:
            self._enrol(person, removed=id in self.absent.removed)
            self.absent = self.absent.without({id})

    def _enrol(self, person: Profile, *, removed: bool) -> None:
        if removed or len(self.profiles.profiles) >= MOST_PEOPLE:
            self.profiles.removed.append(person)
        else:
            self.profiles.admit(person)

    def _fill(self, listed: SchoolClass) -> None:
        profiles = self.profiles
        profiles.class_id, profiles.class_name, profiles.all_open = listed.id, listed.name, listed.all_open
        profiles.work, profiles.class_pin, profiles.shared = list(listed.work), listed.pin, listed.shared
        profiles.freed, profiles.stamps = listed.freed, listed.stamps
        profiles.profiles, profiles.removed, self.absent = [], [], SchoolClass()
        for id in dict.fromkeys(id for id in listed.everybody if id not in profiles.erased):
            if person := self._put_aside.pop(id, None) or self._load_person(id):
                self._enrol(person, removed=id not in listed.people)
            else:
                (self.absent.people if id in listed.people else self.absent.removed).append(id)
        profiles.playing_id, self._looks = listed.playing, {person.look for person in profiles.everybody}
        missing = [name for name in map(file_of, self.absent.everybody) if name not in self._files.troubles]
        self._files.notices[:] = [notice for notice in self._files.notices if notice.kind != "people_missing"]
        if missing:
            self._files.notices.append(Notice("people_missing", missing[0], str(len(missing))))

    def open_class(self, wanted: SchoolClass) -> None:
        """Put the class in use aside. One with no name and no people goes, and hands on its PIN."""
        profiles = self.profiles
        self.note_classes()
        profiles.class_id = profiles.class_id or new_id()
        leaving = self.in_use
        self.put_aside(*profiles.everybody)
        wanted = next((one for one in profiles.other_classes if one.id == wanted.id), wanted)
        profiles.other_classes = [other for other in profiles.other_classes if other.id != wanted.id]
        profiles.other_classes += [] if leaving.is_blank else [leaving]
        self._fill(wanted)
        if leaving.is_blank and not profiles.pin:
            profiles.class_pin = leaving.pin

    def put_aside(self, *people: Profile) -> None:
        self._put_aside |= {person.id: person for person in people}

    def let_go(self) -> None:
        """Keep only the class in use in memory, since each commit looks at everybody who is."""
        if not self._files.failing and self._files.out:
            self._put_aside.clear()

    def of_all_classes(self) -> list[Profile]:
        """Return the people of all classes, as far as their files can be read."""
        for id in (id for other in self.profiles.other_classes for id in other.everybody):
            if id not in self._put_aside and (person := self._load_person(id)):
                self._put_aside[id] = person
        return self._in_memory

    def note_classes(self) -> None:
        """Stamp what has changed in each class, and note in each person which class they are in."""
        if self.list_is_unread:
            return
        profiles, in_use = self.profiles, self.in_use
        looks = {person.look for person in profiles.everybody}
        for look in sorted(self._looks - looks):
            profiles.freed = profiles.freed | {look: max(profiles.freed.values(), default=0) + 1}
        if not (in_use.id or in_use.is_blank):  # copies of one folder from an earlier release must arrive at one id
            in_use.id = sha256(next(iter(in_use.everybody), new_id()).encode()).hexdigest()[:32]
        in_use.freed = profiles.freed
        classes = [stamped(one, self._noted.get(one.id, SchoolClass())) for one in (in_use, *profiles.other_classes)]
        profiles.class_id, profiles.stamps, profiles.other_classes = in_use.id, classes[0].stamps, classes[1:]
        self._noted, self._looks = {one.id: one for one in classes}, looks
        people = {person.id: person for person in self._in_memory}
        for one in classes:
            for id in people.keys() & one.everybody:
                people[id].class_id, people[id].removed = one.id, id not in one.people

    def take(self, classes: list[SchoolClass]) -> None:
        """Take over merged classes, with that in use first. That is no change made here, and gets no stamp."""
        self.put_aside(*self.profiles.everybody)
        self.profiles.other_classes, self._noted = classes[1:], {one.id: one for one in classes}
        self._fill(classes[0])

    def take_person(self, merged: Profile, ours: Profile | None) -> Profile:
        person = ours or self._put_aside.setdefault(merged.id, merged)
        for field, value in asdict(merged).items():  # scenes may hold the person
            setattr(person, field, value)
        self._files.mark_saved(file_of(person.id), person)
        self._files.save(file_of(person.id), person)
        return person

    def drop(self, ids: Collection[str]) -> None:
        """Take these people out of every class, and delete their files."""
        profiles = self.profiles
        if profiles.playing_id in ids:
            profiles.playing_id = ""
        profiles.profiles = [person for person in profiles.profiles if person.id not in ids]
        profiles.removed = [person for person in profiles.removed if person.id not in ids]
        profiles.other_classes = [one.without(ids) for one in profiles.other_classes]
        self._put_aside = {id: person for id, person in self._put_aside.items() if id not in ids}
        self.absent = self.absent.without(ids)
        self._delete_files(ids)
        self.run = new_id()[:12]  # they may come back with less than this run has counted

    def _delete_files(self, ids: Collection[str]) -> None:
        if (folder := self._files.out) and (erased := set(ids)):
            paths = *folder.glob("people/*"), *folder.glob("recordings/*")
            self._files.delete(path for path in paths if path.name.partition(".")[0] in erased)

    def _list_from_files(self) -> ClassList:
        """When the list is lost, everybody who has a file is on the new one, in the class that the file names."""
        folder, pattern = self._files.folder, file_of("[0-9a-f]" * 32)
        paths = (*folder.glob(pattern), *folder.glob(spare(pattern))) if folder and not self.list_is_unread else ()
        classes: dict[str, SchoolClass] = {}
        for id in sorted({path.name[:32] for path in paths}):
            person = self._load_person(id)
            self.put_aside(*filter(None, [person]))
            home = classes.setdefault(name := person.class_id if person else "", SchoolClass(name))
            (home.removed if person and person.removed else home.people).append(id)
        first, *others = [classes[name] for name in sorted(classes)] or [SchoolClass()]
        return ClassList(**asdict(first), other_classes=others)

    def _load_person(self, id: str) -> Profile | None:
        late = partial(self._person_opens, id)
        if person := self._files.load(file_of(id), PERSON_VERSION, decode_person, late):
            person.id = id
            self._files.mark_saved(file_of(id), person)
        return person

    def documents(self) -> dict[str, msgspec.Struct]:
        """Return the list and everybody who is in memory, by file."""
        others, erased = self.profiles.other_classes, self.profiles.erased
        listed = ClassList(**asdict(self.in_use), other_classes=others, erased=erased)
        return {LIST: listed} | {file_of(person.id): person for person in self._in_memory}
