"""Erases people for good: afterwards no file of the game's has their name.

The files that only mention them are cleaned first, and the list of people last. So an erasure that is cut short leaves
them on the list, to be erased again.
"""

import re
import shutil
import zlib
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from ..play.record import Record
from ._classes import open_next_class
from ._files import encode
from .documents import Profile
from .store import Store
from .writer import write_atomically

_SET_ASIDE = "before-upgrade*", "*.unreadable-*", "people/*.unreadable-*"
_MADE_FOR_PEOPLE = "pictures/*.png", "classes/*", "worksheets/*.html"  # each has the ids of those whom it shows
_ENCODINGS = "utf-8", "cp1250", "utf-16-le"  # a spreadsheet may have saved a table again
_LARGEST_SEARCHED = 16 * 1024 * 1024
_PNG_HEADER = 33  # bytes


def marked_picture(png: bytes, person: Profile) -> bytes:
    """The picture gets the person's id as a comment, so that erasing can find it."""
    text = b"Comment\0" + person.id.encode()
    chunk = len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
    return png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:]


def old_copies(store: Store) -> list[Path]:
    """These are the copies from before an upgrade, and the damaged files that were set aside. Erasing deletes them."""
    return _found(store.folder, _SET_ASIDE)


def erase_class(store: Store, pages: Path | None = None) -> list[Path]:
    profiles = store.profiles
    left = erase(store, [*profiles.profiles, *profiles.removed], pages, also=store._people.forget_unread())
    profiles.erased += filter(None, [profiles.class_id])
    profiles.class_name = ""  # a class with no name and no people is not kept
    open_next_class(store)
    return left


def erase(store: Store, people: Sequence[Profile], pages: Path | None = None, also: Iterable[str] = ()) -> list[Path]:
    """It gives the user's own files that still have one of the names, and raises OSError if it cannot finish.

    `pages` is a folder outside the data folder where the game has saved pages to print. `also` has further ids.
    """
    ids = {person.id for person in people} | set(also)
    names = {name for person in people for name in (person.name, person.seat.name, *person.other_names)} - {""}
    folder = store.folder
    store.flush()
    _check_saving(store)
    for path in old_copies(store):
        shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
    for path in *_found(folder, _MADE_FOR_PEOPLE), *_found(pages, ["*.html"]):
        if path.is_file() and re.search(_spellings(ids), path.read_bytes()):
            path.unlink()
    for path in _found(folder, ["records/*.json"]):
        _clean_record(path, ids, names)
    for path in _found(folder, ["reports/*.csv"]):
        _drop_rows(path, names)
    _forget(store, ids, names)
    store.flush()
    _check_saving(store)
    store._people.delete_erased(store.profiles)
    others = [path for path in _found(folder, ["**/*"]) if not path.match("*.json*") and path.is_file()]
    return [path for path in others if not path.match("reports/people-*.csv") and _has_a_name(path, names)]


def _check_saving(store: Store) -> None:
    if store.folder and (store.failing or not store.can_save or store._files.untouchable):
        raise OSError(0, "it cannot be written", str(store.folder / min(store._files.untouchable, default="")))


def _found(folder: Path | None, patterns: Iterable[str]) -> list[Path]:
    return sorted(path for pattern in patterns for path in folder.glob(pattern)) if folder else []


def _without(stored: Any, ids: Collection[str], names: Collection[str]) -> Any:
    """Their seats become a nameless guest's. A seat from before there were ids is known by its name."""
    if isinstance(stored, list | tuple):
        return [_without(item, ids, names) for item in stored]
    if not isinstance(stored, dict):
        return stored
    person, name = str(stored.get("person", "")), str(stored.get("name", ""))
    if person in ids or (not person and "animal" in stored and name in names):  # a shout has a "name" too
        return stored | {key: "" for key in ("person", "name") if key in stored}
    return {key: _without(value, ids, names) for key, value in stored.items()}


def _clean_record(path: Path, ids: Collection[str], names: Collection[str]) -> None:
    try:
        stored = msgspec.json.decode(path.read_text(encoding="utf-8-sig"))
        cleaned = _without(stored, ids, names)
    except (ValueError, RecursionError):
        if _has_a_name(path, names):
            path.unlink()
    else:
        if cleaned != stored:
            write_atomically(path, encode(cleaned))


def _drop_rows(path: Path, names: Collection[str]) -> None:
    spellings = _spellings([*names, *(name.replace('"', '""') for name in names)])
    content = path.read_bytes()
    cleaned = re.sub(rb"(?m)^\"?'?(?:" + spellings + rb')"?[,;\t].*\n?', b"", content)
    if cleaned != content:
        write_atomically(path, cleaned)


def _spellings(names: Collection[str]) -> bytes:
    found = set()
    for name, encoding in ((name, encoding) for name in names for encoding in _ENCODINGS):
        with suppress(UnicodeError):
            found.add(re.escape(name.encode(encoding)))
    return b"|".join(found) or b"(?!)"


def _has_a_name(path: Path, names: Collection[str]) -> bool:
    if path.suffix in (".wav", ".ogg", ".png") or not 0 < path.stat().st_size < _LARGEST_SEARCHED:
        return False
    return bool(re.search(rb"(?<![A-Za-z])(?:" + _spellings(names) + rb")(?![a-z])", path.read_bytes()))


def _forget(store: Store, ids: Collection[str], names: Collection[str]) -> None:
    profiles, settings, unfinished = store.profiles, store.settings, store.unfinished

    def is_theirs(one: Any) -> bool:
        return one.person in ids or (not one.person and one.name in names)

    def cleaned(records: list[Record]) -> list[Record]:
        shared = (record for record in records if record.seats[1:] or not is_theirs(record.seats[0]))
        return [msgspec.convert(_without(msgspec.json.decode(encode(one)), ids, names), Record) for one in shared]

    if profiles.playing and profiles.playing.id in ids:
        profiles.choose(None)
    profiles.profiles = [person for person in profiles.profiles if person.id not in ids]
    profiles.removed = [person for person in profiles.removed if person.id not in ids]
    profiles.erased += sorted(ids)
    settings.seats = [seat for seat in settings.seats if not is_theirs(seat)]
    settings.records = {what: holder for what, holder in settings.records.items() if not is_theirs(holder)}
    settings.trophies = [trophy for trophy in settings.trophies if not is_theirs(trophy)]
    settings.crowns = {who: count for who, count in settings.crowns.items() if who not in ids}
    unfinished.matches, unfinished.waiting = cleaned(unfinished.matches), cleaned(unfinished.waiting)
    unfinished.unplayable = _without(unfinished.unplayable, ids, names)
    store.log_entries[:] = [entry for entry in store.log_entries if not any(w in entry[1] for w in (*ids, *names))]
    with store.together():
        store.log(f"people erased: {len(ids)}")
        store.save_people()
