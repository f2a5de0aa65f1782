"""Erases people for good, by their ids, from what the game owns. Files that were saved for the user are only listed.

Everything is read and checked first, and then changed in one save. So an erasure is refused whole, or is finished.
"""

import errno
import re
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from ..match.record import Record
from .classes import open_next_class
from .documents import Profile
from .files import delete_for_good, encode
from .places import outside_pages
from .progress import drop_titles
from .store import Store
from .writer import patiently, write_atomically

_SET_ASIDE = "before-upgrade*", "*.unreadable-*", "people/*.unreadable-*"
_SAVED_FOR_THE_USER = "*.mosolykert", "reports/**/*", "classes/**/*", "pictures/**/*", "worksheets/**/*", "levels/**/*"
_OWN_RECORD = re.compile(r"[0-9]{8}-[a-z-]+\.json")


def old_copies(store: Store) -> list[Path]:
    """Return the copies from before an upgrade, and the damaged files that were set aside. Erasing deletes them."""
    return _found(store.folder, _SET_ASIDE)


def erase_class(store: Store) -> list[Path]:
    store.commit()  # which gives it an id
    return erase(store, {store.profiles.class_id, *store.people.in_use.everybody} - {""})


def erase(store: Store, ids: set[str], *, everywhere: bool = True) -> list[Path]:
    """Erase people and classes. Without `everywhere`, only this machine forgets them.

    Return the files that are left and may name them, or raise OSError with nothing changed.
    If the disk fails later on, the store is `failing` until it has finished.
    """
    profiles, pages = store.profiles, outside_pages(store.folder)
    everybody = store.people.of_all_classes()
    people, others = [one for one in everybody if one.id in ids], [one for one in everybody if one.id not in ids]
    names = {name for person in people for name in (person.name, person.seat.name, *person.other_names)} - {""}
    _check_saving(store)
    records, doubtful = _cleaned_records(store, ids, names)
    copies, left = old_copies(store), [*_found(store.folder, _SAVED_FOR_THE_USER), *_found(pages, ["*"]), *doubtful]
    with store.files.together():
        for name, record in records.items():
            store.files.save(name, record)
        _forget(store, ids)
        if everywhere:
            profiles.erased += sorted(ids - set(profiles.erased))
        else:
            store.laptop.forgotten += sorted(ids)
        _drop_titles(store, others, names)
        profiles.other_classes = [one for one in profiles.other_classes if one.id not in ids]
        if profiles.class_id in ids:
            profiles.class_name = ""  # a class with no name and no people is not kept
            if not everywhere:  # a borrowed laptop leaves class mode with the class
                profiles.class_pin = ""
            open_next_class(store)
        store.follow_people()
        store.commit()
        store.files.delete(copies)
    store.flush()
    return [path for path in left if path.is_file()]


def _check_saving(store: Store) -> None:
    store.flush()
    if store.folder and (store.failing or not store.can_save or store.files.blocked):
        raise OSError(errno.EACCES, "it cannot be written", str(store.folder / min(store.files.blocked, default="")))
    if store.folder:  # a disk that is full or read-only shows it only when something is written
        write_atomically(trial := store.folder / "erasing.json.tmp", b"{}")
        delete_for_good(trial)


def _found(folder: Path | None, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in sorted(folder.glob(pattern))] if folder else []


def _without(stored: Any, ids: Collection[str]) -> Any:
    """Their seats become a nameless guest's."""
    if isinstance(stored, list | tuple):
        return [_without(item, ids) for item in stored]
    if not isinstance(stored, dict):
        return stored
    if str(stored.get("person")) in ids:
        return stored | {key: "" for key in ("person", "name") if key in stored}
    return {key: _without(value, ids) for key, value in stored.items()}


class _Seat(msgspec.Struct):
    name: str = ""
    person: str = ""


class _Seated(msgspec.Struct):
    seats: list[_Seat]


def _cleaned_records(store: Store, ids: Collection[str], names: Collection[str]) -> tuple[dict[str, Any], list[Path]]:
    """Return the records that change, and those of which the game cannot tell whom they name."""
    changed, doubtful = {}, []
    for path in _found(store.folder, ["records/*"]):
        if not _OWN_RECORD.fullmatch(path.name):
            doubtful.append(path)
            continue
        try:
            stored = msgspec.json.decode(patiently(partial(path.read_text, encoding="utf-8-sig")))
            if (cleaned := _without(stored, ids)) != stored:
                changed[f"records/{path.name}"] = cleaned
            if any(seat.name in names and not seat.person for seat in msgspec.convert(stored, _Seated).seats):
                doubtful.append(path)  # it is from before there were ids
        except (ValueError, RecursionError):
            doubtful.append(path)
    return changed, doubtful


def _drop_titles(store: Store, others: Iterable[Profile], names: Collection[str]) -> None:
    """The game keeps copies of a level's title, and a title has no id. It is dropped if it has a part of a name."""
    parts = {part.casefold() for name in names for part in (name, *name.split()) if len(part) > 2 or part == name}

    def may_name(title: str) -> bool:
        return any(part in title.casefold() for part in parts)

    for person in others:
        drop_titles(person, may_name)
    if sketch := store.settings.sketch:
        texts = {"title": sketch.title, "file": sketch.file}
        store.settings.sketch = replace(sketch, **{field: "" for field, text in texts.items() if may_name(text)})


def _forget(store: Store, ids: Collection[str]) -> None:
    settings, unfinished = store.settings, store.unfinished

    def cleaned(records: list[Record]) -> list[Record]:
        shared = (record for record in records if record.seats[1:] or record.seats[0].person not in ids)
        return [msgspec.convert(_without(msgspec.json.decode(encode(one)), ids), Record) for one in shared]

    store.people.drop(ids)
    settings.records = {what: holder for what, holder in settings.records.items() if holder.person not in ids}
    settings.trophies = [trophy for trophy in settings.trophies if trophy.person not in ids]
    settings.crowns = {who: count for who, count in settings.crowns.items() if who not in ids}
    unfinished.matches, unfinished.waiting = cleaned(unfinished.matches), cleaned(unfinished.waiting)
    unfinished.unplayable = _without(unfinished.unplayable, ids)
    store.earlier_sketches.clear()
    store.log_entries[:] = [entry for entry in store.log_entries if not any(id in entry[1] for id in ids)]
    store.log(f"people erased: {len(ids)}")
