"""A class as one file, which starts another computer or brings its work back."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import astuple

from .classes import begin_class, is_blank
from .documents import MOST_PEOPLE, Document, PersonId, Profile, new_id, version_of
from .files import encode, snapshot
from .merging import merge
from .people import tell_apart
from .person_file import decode_person
from .recordings import folder_of
from .store import Store
from .writer import unused_path, write_atomically

SUFFIX = ".mosolykert"
MOST_BYTES = 64 * 1024 * 1024
_Recording = Annotated[str, msgspec.Meta(pattern=r"^[\w+-][\w+ .-]{0,60}\.wav\Z")]


class BadClassFile(ValueError):
    """Its message is the name of its text."""


class _ClassFile(msgspec.Struct, kw_only=True):
    version: int = 1
    id: PersonId
    name: Annotated[str, msgspec.Meta(max_length=100)] = ""
    people: Annotated[list[msgspec.Raw], msgspec.Meta(max_length=MOST_PEOPLE)]
    recordings: dict[PersonId, dict[_Recording, bytes]] = {}
    all_open: bool = False
    set_puzzles: list[int] = []
    set_on: date | None = None
    pin: str = ""


class Taken(NamedTuple):
    new: int
    changed: int
    erased: int  # here, and so left out
    no_room: int  # these wait among the removed


def save_class(store: Store, folder: Path) -> Path:
    """Write a new file in the folder, or raise OSError. People who were removed are left out."""
    profiles = store.profiles
    profiles.class_id = profiles.class_id or new_id()
    sounds = folder_of(store)
    content = _ClassFile(
        id=profiles.class_id,
        name=profiles.class_name,
        people=[msgspec.Raw(encode(person)) for person in profiles.profiles],
        recordings={
            person.id: {path.name: path.read_bytes() for path in sounds.glob(f"{person.id}/*.wav")}
            for person in profiles.profiles
            if sounds
        },
        all_open=profiles.all_open,
        set_puzzles=profiles.set_puzzles,
        set_on=profiles.set_on,
        pin=profiles.pin,
    )
    name = "".join(letter for letter in profiles.class_name if letter.isalnum()) or "class"
    path = unused_path(folder, f"{name}-{date.today()}-{{}}{SUFFIX}")
    write_atomically(path, encode(content))
    return path


def _read(path: Path) -> tuple[_ClassFile, list[Profile]]:
    try:
        if not path.is_file():
            raise BadClassFile("unreadable")
        if path.stat().st_size > MOST_BYTES:
            raise BadClassFile("too_large")
        text = path.read_text(encoding="utf-8-sig")
        if version_of(text) > Document().version:
            raise BadClassFile("newer")
        content = msgspec.json.decode(text, type=_ClassFile)
        people = [bytes(person).decode() for person in content.people]
        if any(version_of(person) > Document().version for person in people):
            raise BadClassFile("newer")
        return content, [decode_person(person) for person in people]
    except OSError as error:
        raise BadClassFile("unreadable") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadClassFile("not_a_class") from error


def take_class(store: Store, path: Path) -> Taken:
    """The file's class becomes the one in use. People who are here already are merged by id."""
    content, people = _read(path)
    profiles = store.profiles
    if content.id in profiles.erased:
        raise BadClassFile("erased")
    if store.people.list_is_unread:  # its people's files may be here, and would be written over
        raise BadClassFile("cannot_merge")
    if is_blank(profiles) and not profiles.other_classes:
        profiles.pin = profiles.pin or content.pin
    _open_its_class(store, content, {person.id for person in people})
    elsewhere = {id for other in profiles.other_classes for id in (*other.people, *other.removed)}
    if any(person.id in elsewhere or store.people.is_unread(person.id) for person in people):
        raise BadClassFile("cannot_merge")
    wanted = [person for person in people if person.id not in profiles.erased]
    new = changed = no_room = 0
    store.people.strike_off({person.id for person in wanted})  # somebody whose file is lost comes back from this one
    for theirs in wanted:
        if ours := next((one for one in (*profiles.profiles, *profiles.removed) if one.id == theirs.id), None):
            before = snapshot(ours)
            merge(ours, theirs)
            changed += astuple(ours) != before
        elif len(profiles.profiles) < MOST_PEOPLE:
            theirs.key, theirs.block = ("", ""), ()  # they may be somebody else's here
            profiles.admit(theirs)
            new += 1
        else:
            profiles.removed.append(theirs)
            no_room += 1
        _keep_recordings(store, theirs.id, content.recordings.get(theirs.id, {}))
    if new:
        tell_apart(profiles.profiles)
    if content.set_on and content.set_on > (profiles.set_on or date.min):
        profiles.set_puzzles, profiles.set_on = content.set_puzzles, content.set_on
    store.follow_people()
    return Taken(new, changed, len(people) - len(wanted), no_room)


def _open_its_class(store: Store, content: _ClassFile, ids: set[str]) -> None:
    profiles = store.profiles
    if content.id == profiles.class_id or any(one.id in ids for one in (*profiles.profiles, *profiles.removed)):
        return
    for other in profiles.other_classes:
        if other.id == content.id or ids & {*other.people, *other.removed}:
            store.open_class(other)
            return
    begin_class(store, content.name, content.id)
    profiles.all_open = content.all_open


def _keep_recordings(store: Store, id: str, recordings: dict[str, bytes]) -> None:
    """A recording that is here already stays. One that cannot be written is still in the file."""
    for name, sound in recordings.items():
        if store.can_save and (folder := folder_of(store)) and not (path := folder / id / name).exists():
            with suppress(OSError):
                write_atomically(path, sound)
