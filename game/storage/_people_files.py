"""Keeps each person in a file of their own, and the list of them in profiles.json."""

from copy import copy
from datetime import date

import msgspec
from msgspec.structs import astuple

from ._files import Files
from ._person_file import decode_person, for_saving
from .documents import MOST_PEOPLE, Document, PersonId, Profile, Profiles, version_of

LIST = "profiles.json"


class _List(msgspec.Struct):
    version: int = Profiles().version
    people: list[PersonId] = []
    removed: list[PersonId] = []  # the latest last
    playing: str = ""
    all_open: bool = False
    set_puzzles: list[int] = []
    set_on: date | None = None


def _decode_list(text: str) -> _List | Profiles:
    """Up to version 2, the people themselves were in this file."""
    if version_of(text) < _List().version:
        return msgspec.json.decode(text, type=Profiles)
    return msgspec.json.decode(text, type=_List)


def _file_of(id: str) -> str:
    return f"people/{id}.json"


class PeopleFiles:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._saved: dict[str, tuple[object, ...]] = {}  # by id: a shallow copy of the person's fields
        self._saved_list: _List | None = None
        self._unread = _List()  # those whose files cannot be read stay on the list

    def load(self) -> Profiles:
        stored = self._files.load(LIST, _List().version, _decode_list)
        if isinstance(stored, Profiles):
            return stored
        listed, self._saved_list = stored or self._list_from_files(), stored
        profiles = Profiles(all_open=listed.all_open, set_puzzles=list(listed.set_puzzles), set_on=listed.set_on)
        for id in dict.fromkeys([*listed.people, *listed.removed]):
            if not (person := self._load_person(id)):
                (self._unread.people if id in listed.people else self._unread.removed).append(id)
            elif id in listed.people and len(profiles.profiles) < MOST_PEOPLE:
                profiles.admit(person)
            else:
                profiles.removed.append(person)
        profiles.choose(profiles.with_id(listed.playing))
        return profiles

    def _list_from_files(self) -> _List:
        """When the list is lost, everybody who has a file is on the new one."""
        folder = self._files.folder
        paths = folder.glob(_file_of("[0-9a-f]" * 32)) if folder and LIST not in self._files.untouchable else ()
        return _List(people=sorted(path.stem for path in paths))

    def _load_person(self, id: str) -> Profile | None:
        person = self._files.load(_file_of(id), Document().version, decode_person)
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
        playing = profiles.of(profiles.current, profiles.current_outfit).id if profiles.current else ""
        listed = _List(
            people=[person.id for person in profiles.profiles] + self._unread.people,
            removed=self._unread.removed + [person.id for person in profiles.removed],
            playing=playing,
            all_open=profiles.all_open,
            set_puzzles=list(profiles.set_puzzles),
            set_on=profiles.set_on,
        )
        with self._files.together():
            if listed != self._saved_list:
                self._saved_list = listed
                self._files.save(LIST, listed)
            for person in *profiles.profiles, *profiles.removed:
                if astuple(person) != self._saved.get(person.id):
                    self._note_saved(person)
                    self._files.save(_file_of(person.id), for_saving(person))
