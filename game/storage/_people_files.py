"""Keeps each person in a file of their own, and the list of them in profiles.json."""

import shutil
from contextlib import suppress
from copy import copy
from functools import partial

import msgspec
from msgspec.structs import asdict, astuple

from ._files import Files
from ._person_file import decode_person
from .documents import MOST_PEOPLE, Document, PersonId, Profile, Profiles, SchoolClass, _new_id, version_of

LIST = "profiles.json"


class _List(SchoolClass):
    """Its own fields are those of the class in use."""

    version: int = Profiles().version
    other_classes: list[SchoolClass] = msgspec.field(default_factory=list)
    erased: list[PersonId] = msgspec.field(default_factory=list)
    pin: str = ""


def _decode_list(text: str) -> _List | Profiles:
    """Up to version 2, the people themselves were in this file."""
    if version_of(text) < _List().version:
        return msgspec.json.decode(text, type=Profiles)
    return msgspec.json.decode(text, type=_List)


def _file_of(id: str) -> str:
    return f"people/{id}.json"


class PeopleFiles:
    def __init__(self, files: Files, *, lazy: bool) -> None:
        self._files, self._decode = files, partial(decode_person, lazy=lazy)
        self._saved: dict[str, tuple[object, ...]] = {}  # by id: a shallow copy of the person's fields
        self._saved_list: _List | None = None
        self._unread = SchoolClass()  # those whose files cannot be read stay on the list
        self._put_aside: dict[str, Profile] = {}  # by id: the people of other classes that have been in use

    def load(self) -> Profiles:
        stored = self._files.load(LIST, _List().version, _decode_list)
        if isinstance(stored, Profiles):
            return stored
        listed, self._saved_list = stored or self._list_from_files(), stored
        profiles = Profiles(other_classes=list(listed.other_classes), erased=list(listed.erased), pin=listed.pin)
        self._fill(profiles, listed)
        with suppress(OSError):
            self.delete_erased(profiles)  # in case the program ended in the middle of erasing
        return profiles

    def _fill(self, profiles: Profiles, listed: SchoolClass) -> None:
        profiles.class_id, profiles.class_name, profiles.all_open = listed.id, listed.name, listed.all_open
        profiles.set_puzzles, profiles.set_on = list(listed.set_puzzles), listed.set_on
        profiles.profiles, profiles.removed, self._unread = [], [], SchoolClass()
        for id in dict.fromkeys(id for id in (*listed.people, *listed.removed) if id not in profiles.erased):
            if not (person := self._put_aside.pop(id, None) or self._load_person(id)):
                (self._unread.people if id in listed.people else self._unread.removed).append(id)
            elif id in listed.people and len(profiles.profiles) < MOST_PEOPLE:
                profiles.admit(person)
            else:
                profiles.removed.append(person)
        profiles.choose(profiles.with_id(listed.playing))

    def open_class(self, profiles: Profiles, wanted: SchoolClass) -> None:
        """The class in use is put aside, unless it has no name and no people."""
        self.save(profiles)
        profiles.class_id = profiles.class_id or _new_id()
        leaving = self._in_use(profiles)
        self._put_aside |= {person.id: person for person in (*profiles.profiles, *profiles.removed)}
        profiles.other_classes = [other for other in profiles.other_classes if other.id != wanted.id]
        profiles.other_classes += [leaving] if leaving.name or leaving.people or leaving.removed else []
        self._fill(profiles, wanted)

    def is_unread(self, id: str) -> bool:
        return id in self._unread.people or id in self._unread.removed

    def forget_unread(self) -> list[str]:
        ids, self._unread = [*self._unread.people, *self._unread.removed], SchoolClass()
        return ids

    def delete_erased(self, profiles: Profiles) -> None:
        if (folder := self._files.out) and (erased := set(profiles.erased)):
            for path in *folder.glob("people/*"), *folder.glob("recordings/*"):
                if path.name.partition(".")[0] in erased:
                    shutil.rmtree(path) if path.is_dir() else path.unlink()

    def _in_use(self, profiles: Profiles) -> SchoolClass:
        return SchoolClass(
            id=profiles.class_id,
            name=profiles.class_name,
            playing=profiles.of(profiles.current, profiles.current_outfit).id if profiles.current else "",
            people=[person.id for person in profiles.profiles] + self._unread.people,
            removed=self._unread.removed + [person.id for person in profiles.removed],
            all_open=profiles.all_open,
            set_puzzles=list(profiles.set_puzzles),
            set_on=profiles.set_on,
        )

    def _list_from_files(self) -> _List:
        """When the list is lost, everybody who has a file is on the new one."""
        folder = self._files.folder
        paths = folder.glob(_file_of("[0-9a-f]" * 32)) if folder and LIST not in self._files.untouchable else ()
        return _List(people=sorted(path.stem for path in paths))

    def _load_person(self, id: str) -> Profile | None:
        person = self._files.load(_file_of(id), Document().version, self._decode)
        if person:
            person.id = id
            self._note_saved(person)
        return person

    def _note_saved(self, person: Profile) -> None:
        self._saved[person.id] = tuple(map(copy, astuple(person)))

    def save(self, profiles: Profiles) -> None:
        """It writes only the files that have changed, and encodes no others."""
        if not self._files.out or LIST in self._files.untouchable:
            return
        listed = _List(
            **asdict(self._in_use(profiles)),
            other_classes=list(profiles.other_classes),
            erased=list(profiles.erased),
            pin=profiles.pin,
        )
        with self._files.together():
            if listed != self._saved_list:
                self._saved_list = listed
                self._files.save(LIST, listed)
            for person in *profiles.profiles, *profiles.removed:
                if astuple(person) != self._saved.get(person.id):
                    self._note_saved(person)
                    self._files.save(_file_of(person.id), person)
