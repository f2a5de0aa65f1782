"""Reads what a sync takes: the laptops' files in a shared folder, an old class file, or another data folder.

Each laptop has one flat folder there. Apart from its card, a file's name begins with the id of its person or class.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import msgspec

from .documents import PERSON_VERSION, Document, PersonId, Profile, SharedClass, Stamps, fields_of, version_of
from .people_files import file_of
from .person_file import decode_person
from .recordings import KINDS, Kind, recording
from .store import Store
from .upgrade import OldClassFile

ROOT, CARD, OLD_SUFFIX = "Mosolykert-sync", "laptop.json", ".mosolykert"
MOST_BYTES = 64 * 1024 * 1024
_NAME = re.compile(r"([0-9a-f]{32})\.(class\.json|person\.json|[a-z]+\.[0-9a-f]{8}\.wav)")
_T = TypeVar("_T")


class Card(Document, kw_only=True):
    name: str
    seen: datetime  # by its own clock; it is only shown
    mark: str
    erased: list[PersonId] = msgspec.field(default_factory=list)
    places: Stamps = msgspec.field(default_factory=dict)  # by person: the stamp of their latest move or removal


class ClassFile(SharedClass):
    version: int = 2


class Trouble(NamedTuple):
    file: Path
    cause: str  # the name of its text


class Unusable(ValueError):
    """Its message is a trouble's cause."""


def sound_name(id: str, kind: Kind, checksum: int) -> str:
    return f"{id}.{kind}.{checksum:08x}.wav"


def read_bytes(path: Path) -> bytes:
    if not path.is_file():  # a pipe would never end
        raise Unusable("unreadable")
    if path.stat().st_size > MOST_BYTES:
        raise Unusable("too_large")
    return path.read_bytes()


def _decoded(content: bytes, newest: int, decode: Callable[[str], _T]) -> _T:
    if version_of(text := content.decode("utf-8-sig")) > newest:
        raise Unusable("newer")
    return decode(text)


class Found:
    """All copies of each class and person, by id."""

    def __init__(self) -> None:
        self.classes: dict[str, list[SharedClass]] = defaultdict(list)
        self.people: dict[str, list[Profile]] = defaultdict(list)
        self.sounds: dict[str, list[Path | bytes]] = defaultdict(list)  # by `sound_name`
        self.cards: dict[str, Card] = {}  # by laptop
        self.erased: set[str] = set()
        self.files: dict[Path, object] = {}  # every file of every laptop, with what it holds if that was read
        self.old_files: dict[Path, set[str]] = {}  # with the ids in each
        self.old_pins: dict[str, str] = {}  # by class, as plain hashes
        self.troubles: list[Trouble] = []

    @contextmanager
    def trying(self, path: Path, cause: str = "unreadable") -> Iterator[None]:
        """Note a file that cannot be used, and go on."""
        try:
            yield
        except OSError:
            self.troubles.append(Trouble(path, cause))
        except (ValueError, RecursionError) as error:
            self.troubles.append(Trouble(path, str(error) if isinstance(error, Unusable) else "damaged"))

    def _listed(self, folder: Path) -> list[Path]:
        with self.trying(folder):
            return sorted(path for path in folder.iterdir() if path.name[0] != ".") if folder.is_dir() else []
        return []

    def read_folder(self, folder: Path, store: Store, *, people: bool = True) -> "Found":
        known: dict[bytes, Profile] = {}  # most laptops have the same bytes for most people
        for laptop in self._listed(folder / ROOT):
            for path in self._listed(laptop):
                self.files[path] = None
                with self.trying(path):
                    if people or not path.name.endswith(".person.json"):
                        self.files[path] = self._read_file(path, known)
        for path in self._listed(folder):
            if path.suffix.lower() == OLD_SUFFIX:
                self.read_old_file(path, store)
        return self

    def _read_file(self, path: Path, known: dict[bytes, Profile]) -> object:
        one: Any = None
        if path.name == CARD:
            one = _decoded(read_bytes(path), Document().version, partial(msgspec.json.decode, type=Card))
            self.cards[path.parent.name] = one
            self.erased.update(one.erased)
        elif named := _NAME.fullmatch(path.name):
            if path.suffix == ".wav":
                self.sounds[path.name].append(path)
            elif named[2] == "class.json":
                one = _decoded(read_bytes(path), ClassFile().version, partial(msgspec.json.decode, type=ClassFile))
                self.classes[_checked(one.id, named[1])].append(one)
            elif not (one := known.get(content := read_bytes(path))) or one.id != named[1]:
                one = _decoded(content, PERSON_VERSION, decode_person)
                self.people[_checked(one.id, named[1])].append(known.setdefault(content, one))
        return one

    def read_old_file(self, path: Path, store: Store) -> None:
        """Read a class file of version 1. Nothing in it is stamped, so it fills gaps and undoes no change."""
        with self.trying(path):
            old = _decoded(read_bytes(path), 1, partial(msgspec.json.decode, type=OldClassFile))
            people = [_decoded(bytes(person), 1, decode_person) for person in old.people]
            ids, classes = {person.id for person in people}, store.people.classes
            self.old_files[path] = {old.id, *ids}
            if old.id not in {*(one.id for one in classes), *self.classes, *store.profiles.erased}:
                old.id = next((one.id for one in classes if ids.intersection(one.everybody)), old.id)
            self.classes[old.id].append(old.upgraded(pin=""))
            self.old_pins[old.id] = old.pin or self.old_pins.get(old.id, "")
            for person in people:
                person.class_id, person.stamps = old.id, {}
                self.people[person.id].append(person)
                for kind in KINDS:
                    if sound := old.recordings.get(person.id, {}).get(f"{kind}.wav"):
                        self._add_sound(person, kind, sound)

    def _add_sound(self, person: Profile, kind: Kind, sound: bytes) -> None:
        person.voices[kind] = crc32(sound)
        self.sounds[sound_name(person.id, kind, person.voices[kind])].append(sound)

    def read_data_folder(self, folder: Path) -> None:
        other = Store(folder, read_only=True)
        people = other.people.of_all_classes()
        other.people.note_classes()
        self.erased.update(other.profiles.erased)
        for one in other.people.classes:
            if not one.is_blank:
                self.classes[one.id].append(SharedClass(**fields_of(one, SharedClass)))
            lost = set(one.everybody) - {person.id for person in people}
            self.troubles += [Trouble(folder / file_of(id), "unreadable") for id in sorted(lost)]
        for person in people:
            self.people[person.id].append(person)
            for kind in KINDS:
                with self.trying(path := recording(folder, person.id, kind)):
                    if path.exists():
                        self._add_sound(person, kind, read_bytes(path))


def _checked(id: str, in_name: str) -> str:
    if id != in_name:
        raise Unusable("damaged")
    return id
