"""Keeps the classes of several laptops in step, through a folder in which each writes only its own files."""

import os
import platform
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from pathlib import Path
from zlib import crc32

from msgspec.structs import replace

from ..language import Texts
from .documents import MOST_PEOPLE, Profile, SchoolClass, SharedClass, fields_of, new_id
from .erasing import erase
from .files import LIST, delete_for_good, encode
from .merging import merged, merged_class
from .people import new_look, tell_apart
from .people_files import file_of
from .pins import salted
from .places import sticks
from .recordings import KINDS, Kind, recording
from .store import Store
from .sync_folder import CARD, ROOT, Card, ClassFile, Found, Trouble, Unusable, read_bytes, sound_name
from .writer import for_each_file, make_folder, replace_file, sync_folder, write_atomically

_MARKS_KEPT, _MOST_FAILURES = 50, 3
_NEWS = "classes", "new", "played", "changed", "erased", "forgotten", "no_room", "set", "pin_on", "pin_off", "given"


@dataclass
class Report:
    news: Counter[str] = field(default_factory=Counter)
    troubles: list[Trouble] = field(default_factory=list)
    laptops: dict[str, Card] = field(default_factory=dict)  # the others, by id
    old_files: list[Path] = field(default_factory=list)  # in the folder, which have somebody who was erased

    def trouble_lines(self, t: Texts, *, short: bool = False) -> list[str]:
        files = {(str(Path(*file.parts[-2:]) if short else file), cause): None for file, cause in self.troubles}
        return [t(f"sync.{cause}", file=file.encode(errors="replace").decode()) for file, cause in files]

    def news_lines(self, t: Texts) -> list[str]:
        lines: list[str] = [t(f"sync.{what}", count=self.news[what]) for what in _NEWS if self.news[what]]
        return lines if lines or self.troubles else [t("sync.same")]

    def laptop_lines(self, t: Texts) -> list[str]:
        cards = sorted(self.laptops.items(), key=lambda pair: pair[1].name)
        return [
            t("sync.seen", name=card.name[:30], id=id[:4], when=f"{card.seen:%Y-%m-%d %H:%M}") for id, card in cards
        ]


def find_folder(store: Store) -> Path | None:
    """Return the folder that this laptop has synced with, also on a stick that has got another letter or name."""
    if not (store.laptop.folder and store.laptop.id):
        return None
    parts = (chosen := Path(os.fsdecode(store.laptop.folder))).parts
    moved = (stick.joinpath(*parts[start:]) for stick in sticks() for start in range(1, len(parts) + 1))
    # Somebody else's stick in the same socket has no folder of this laptop's, and so gets nothing.
    return next((one for one in (chosen, *moved) if os.path.isdir(one / ROOT / store.laptop.id)), None)  # noqa: PTH112


def _shared_folder(chosen: Path) -> Path:
    chosen = chosen.resolve()
    return next((one.parent for one in (chosen, *chosen.parents) if one.name == ROOT), chosen)


def classes_in(store: Store, folder: Path) -> list[SharedClass]:
    found = Found().read_folder(_shared_folder(folder), store, people=False)
    erased = found.erased.union(store.profiles.erased)
    return [reduce(merged_class, copies) for id, copies in found.classes.items() if id not in erased]


def sync(store: Store, folder: Path, also: Collection[str] = ()) -> Report:
    """Give and take the shared classes and the folder's. `also` has the ids of more classes to share or take again.

    A class file or a data folder in place of `folder` is taken from once, and gets nothing.
    """
    run = _Sync(store)
    if not run.can_save():
        return run.report
    with run.found.trying(folder, "no_folder"):
        if folder.is_file() and folder.parent.parent.name != ROOT:
            run.found.read_old_file(folder, store)
            run.take(run.found.classes, opening=True)
        elif (folder / "people").is_dir() and (folder / LIST).is_file() and not (folder / ROOT).exists():
            run.found.read_data_folder(folder)
            run.take(run.found.classes)
        elif (folder := _shared_folder(folder)).is_dir():
            run.exchange(folder, also)
        else:
            raise Unusable("no_folder")
    run.can_save()
    store.people.let_go()
    return run.report


def forget(store: Store, folder: Path, class_id: str) -> Report:
    """Give the folder a class's latest work, and then delete it here. After any trouble it stays."""
    report = sync(store, folder, [class_id])
    people = [id for one in store.people.classes if one.id == class_id for id in one.everybody]
    if not report.troubles:
        try:
            _note_left(store, erase(store, {class_id, *people}, everywhere=False))
            report.news["forgotten"] += 1
        except OSError as error:
            report.troubles.append(Trouble(Path(error.filename or folder), "cannot_save"))
    return report


def _note_left(store: Store, paths: Iterable[Path]) -> None:
    left = dict.fromkeys([*store.laptop.left, *(os.fsencode(path.absolute()) for path in paths)])
    store.laptop.left = list(filter(os.path.isfile, left))


class _Sync:
    def __init__(self, store: Store) -> None:
        self.store, self.profiles, self.found = store, store.profiles, Found()
        self.report = Report(troubles=self.found.troubles)
        self.news, self.data = self.report.news, store.folder or Path()
        self.erased: set[str] = set()
        self.outgoing: dict[str, Profile] = {}  # the people as the folder is to have them
        self.leaving: set[str] = set()  # who have been moved to a class that is not here

    def can_save(self) -> bool:
        store = self.store
        store.flush()
        if cannot := store.failing or not store.can_save or store.people.list_is_unread:
            self.found.troubles.append(Trouble(self.data, "cannot_save"))
        return not cannot

    def exchange(self, folder: Path, also: Collection[str]) -> None:
        store, found = self.store, self.found
        found.read_folder(folder, store)
        own = self._own_folder(folder)
        self.take(also, sharing=True)
        self.report.laptops = {id: card for id, card in found.cards.items() if id != own.name}
        self.report.old_files = [path for path, ids in found.old_files.items() if ids & self.erased]
        _note_left(store, self.report.old_files)
        for path in found.files:
            if path.name[:32] in self.erased or (path.parent == own and path.suffix == ".tmp"):
                found.troubles[:] = [one for one in found.troubles if one.file != path]
                with found.trying(path, "not_deleted"):
                    delete_for_good(path)
        places = {id: stamp for id, one in self.outgoing.items() if (stamp := one.stamps.get("place", 0)) > 1}
        card = Card(
            name=platform.node(),
            seen=datetime.now().astimezone(),
            mark=store.laptop.marks[-1],
            erased=sorted(self.erased),
            places=places,
        )
        with found.trying(folder, "unwritable"):
            if self.can_save():
                make_folder(own)
                if self._write(own / CARD, card):
                    store.laptop.folder = os.fsencode(folder)
                    self._give(own)
                    self._erase_here()

    def _own_folder(self, folder: Path) -> Path:
        """A data folder that was copied, or restored from a backup, becomes another laptop."""
        laptop, home = self.store.laptop, crc32(os.fsencode(f"{platform.node()} {self.data.resolve()}"))
        card = self.found.cards.get(laptop.id)
        if laptop.home != home or not laptop.id or (card and card.mark not in laptop.marks):
            laptop.id, laptop.home = new_id()[:12], home
        laptop.marks = [*laptop.marks, new_id()[:12]][-_MARKS_KEPT:]
        return folder / ROOT / laptop.id

    def take(self, also: Collection[str], *, sharing: bool = False, opening: bool = False) -> None:
        store, profiles, found = self.store, self.profiles, self.found
        had_pin = bool(profiles.pin)
        self._find_erased()
        self._erase_here()
        if opening:
            found.troubles += [Trouble(path, "was_erased") for path in found.old_files if set(also) <= self.erased]
        store.laptop.forgotten = [id for id in store.laptop.forgotten if id not in also]
        with store.files.together():
            people = {person.id: person for person in store.people.of_all_classes()}
            for person in people.values():
                self._note_voices(person)
            store.commit()
            before = {one.id for one in store.people.classes}
            classes = self._merged_classes(also, sharing=sharing)
            for id in (id for id in people | found.people if id not in self.erased):
                self._take_person(id, people, classes)
            store.people.take([self._with_people(one, people) for one in classes.values()])
            self._take_old_pins()
            wanted = [one for one in profiles.other_classes if one.id not in before or (opening and one.id in also)]
            if wanted and (opening or not (profiles.class_name or profiles.shared)):
                store.open_class(min(wanted, key=lambda one: one.name))
            store.follow_people()
            store.commit()
        self.news.update(pin_on=int(bool(profiles.pin) > had_pin), pin_off=int(bool(profiles.pin) < had_pin))

    def _find_erased(self) -> None:
        """An erased class takes along whoever has joined it meanwhile, but not whoever is known to have left it."""
        found, ours = self.found, {person.id: [person] for person in self.store.people.of_all_classes()}
        self.erased = found.erased.union(self.profiles.erased)
        for id in ours | found.people:
            copies = [*ours.get(id, ()), *found.people.get(id, ())]
            if any(one.class_id in self.erased for one in copies):
                person, latest = reduce(merged, copies), [card.places.get(id, 0) for card in found.cards.values()]
                if person.class_id in self.erased and person.stamps.get("place", 0) >= max(latest, default=0):
                    self.erased.add(id)

    def _erase_here(self) -> None:
        """Erase what has been erased elsewhere. A class waits until those who were moved have left it."""
        store, classes = self.store, self.store.people.classes
        people = {id for one in classes for id in one.everybody}
        waiting = {one.id for one in classes if not self.erased.issuperset(one.everybody)}
        new = self.erased.difference(self.profiles.erased, waiting)
        with self.found.trying(self.data, "not_erased"):
            if ids := new & {*people, *store.laptop.forgotten, *(one.id for one in classes)}:
                _note_left(store, erase(store, ids))
                self.news["erased"] += len(ids & people)
            self.profiles.erased += sorted(new - ids)

    def _merged_classes(self, also: Collection[str], *, sharing: bool) -> dict[str, SchoolClass]:
        classes = {one.id: replace(one) for one in self.store.people.classes}
        for id, copies in self.found.classes.items():
            if id not in self.erased and id not in self.store.laptop.forgotten:
                ours = classes.get(id, SchoolClass(id))
                one = reduce(merged_class, copies, ours)
                if id not in classes:
                    self.news["classes"] += 1
                elif (one.name, one.all_open, one.work) != (ours.name, ours.all_open, ours.work):
                    self.news["set"] += 1
                classes[id] = one
        for id, one in classes.items():
            one.shared |= sharing and bool(id) and (id in also or id in self.found.classes)
        return classes

    def _take_person(self, id: str, people: dict[str, Profile], classes: dict[str, SchoolClass]) -> None:
        ours, copies = people.get(id), self.found.people.get(id, [])
        if self.store.people.is_unread(id):
            self.found.troubles.append(Trouble(self.data / file_of(id), "unreadable"))
            return
        person = reduce(merged, copies, ours or replace(copies[0], key=("", ""), block=()))
        homes = {person.class_id, *([ours.class_id] if ours else [])} & classes.keys()
        # Of somebody who has left the shared classes, the folder learns that and no more.
        has_moved = bool(ours and copies) and all(one.class_id != person.class_id for one in copies)
        if has_moved or any(classes[home].shared for home in homes):
            self.outgoing[id] = person
        if person.class_id not in classes:
            self.leaving |= {id} if ours else set()
            return
        self._take_voices(person, ours)
        if not ours or person != ours:
            self.news["new" if not ours else "changed" if _details(ours) != _details(person) else "played"] += 1
            person = people[id] = self.store.people.take_person(person, ours)
        if id in self.outgoing:
            self.outgoing[id] = people[id]  # their look may change yet

    def _with_people(self, one: SchoolClass, people: dict[str, Profile]) -> SchoolClass:
        """List whoever names the class. Two laptops may have given out one look, or the last place, twice."""
        members = {id: person for id, person in people.items() if person.class_id == one.id}
        staying = [id for id in one.everybody if id in members or id not in people]
        removed = {id for id in (*staying, *members) if (members[id].removed if id in members else id in one.removed)}
        present = [id for id in dict.fromkeys((*staying, *members)) if id not in removed]
        by_right = sorted(present, key=lambda id: (id not in self.found.people, id))
        removed.update(by_right[MOST_PEOPLE:])
        self.news["no_room"] += len(by_right[MOST_PEOPLE:])
        seated, taken = [members[id] for id in by_right[:MOST_PEOPLE] if id in members], set()
        for person in seated:
            if person.look in taken:
                person.animal, person.outfit = new_look({other.look for other in members.values()}, one.freed)
            taken.add(person.look)
        if present != one.people:
            tell_apart(seated)
        ids = dict.fromkeys((*staying, *members))
        return replace(one, people=[id for id in ids if id not in removed], removed=[id for id in ids if id in removed])

    def _take_old_pins(self) -> None:
        """An old class file's PIN is only for a class that has never had one."""

        def pin_of(one: SchoolClass) -> str:
            old = "" if one.pin or "pin" in one.stamps else self.found.old_pins.get(one.id, "")
            return salted(old) if old else one.pin

        in_use, *others = self.store.people.classes
        self.profiles.class_pin = pin_of(in_use)
        self.profiles.other_classes = [replace(one, pin=pin_of(one)) for one in others]

    def _note_voices(self, person: Profile) -> None:
        for kind in KINDS:
            with self.found.trying(path := recording(self.data, person.id, kind)):
                if path.exists():
                    person.voices[kind] = crc32(read_bytes(path))

    def _take_voices(self, person: Profile, ours: Profile | None) -> None:
        for kind in KINDS:
            path, wanted = recording(self.data, person.id, kind), person.voices.get(kind)
            with self.found.trying(path, "no_recording"):
                if ours and ours.voices.get(kind) != wanted:
                    delete_for_good(path)  # or the next sync would take it for a new one
                if wanted is not None and not path.exists() and (sound := self._sound(person.id, kind, wanted)):
                    write_atomically(path, sound)

    def _sound(self, id: str, kind: Kind, checksum: int) -> bytes:
        for source in self.found.sounds.get(sound_name(id, kind, checksum), ()):
            if isinstance(source, bytes):
                return source
            with self.found.trying(source):
                if crc32(sound := read_bytes(source)) != checksum:
                    raise Unusable("damaged")
                return sound
        return b""

    def _give(self, own: Path) -> None:
        store = self.store
        for one in store.people.classes:
            if one.shared and one.id not in self.erased:
                self._write(own / f"{one.id}.class.json", ClassFile(**fields_of(one, SharedClass)))
        sounds = [path for path in self.found.files if path.parent == own and path.suffix == ".wav"]
        people = {id: replace(person, key=("", ""), block=()) for id, person in self.outgoing.items()}
        self.news["given"] += sum(person not in self.found.people.get(id, ()) for id, person in people.items())
        ready = {id for id, person in people.items() if self._give_voices(own, person, sounds)}
        written = for_each_file(lambda id: self._write(own / f"{id}.person.json", people[id]), people)
        gone = self.leaving & ready & {id for id, is_there in zip(people, written, strict=True) if is_there}
        sync_folder(own)
        if gone:
            store.laptop.forgotten += sorted(gone)  # so that erasing them still cleans the records here
            self.news["changed"] += len(gone)
            with store.files.together():
                store.people.drop(gone)
                store.follow_people()
                store.commit()

    def _give_voices(self, own: Path, person: Profile, sounds: list[Path]) -> bool:
        before, there = len(self.found.troubles), [one for one in sounds if one.name.startswith(person.id)]
        wanted = {own / sound_name(person.id, kind, checksum): kind for kind, checksum in person.voices.items()}
        for path, kind in wanted.items():
            with self.found.trying(ours := recording(self.data, person.id, kind)):
                is_due = path not in there or any(one.file == path for one in self.found.troubles)
                if is_due and ours.exists() and crc32(sound := read_bytes(ours)) == person.voices[kind]:
                    self._write(path, sound)
        for path in set(there) - wanted.keys():
            with self.found.trying(path, "not_deleted"):
                delete_for_good(path)
        return len(self.found.troubles) == before

    def _write(self, path: Path, content: object) -> bool:
        """Leave alone a file that may have more than could be read, and give up on a disk that keeps failing."""
        troubles = self.found.troubles
        if self.found.files.get(path) == content:
            return True
        barred = any(one.file == path and one.cause in ("newer", "unreadable") for one in troubles)
        if not barred and sum(one.cause == "unwritable" for one in troubles) < _MOST_FAILURES:
            with self.found.trying(path, "unwritable"):
                replace_file(path, content if isinstance(content, bytes) else encode(content))
                return True
        return False


def _details(person: Profile) -> tuple[object, ...]:
    return person.name, person.shown_name, person.look, person.age, person.class_id, person.removed, person.voices
