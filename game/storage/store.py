"""The data folder: the documents that the game holds in memory, and commits after each input."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from ..match import ANIMALS, Seat
from ..match.record import Record
from ..rules.puzzles.sketch import Sketch
from .documents import (
    Document,
    Laptop,
    Log,
    OperatorChoices,
    Profile,
    Profiles,
    SchoolClass,
    Settings,
    Unfinished,
    read_unfinished,
)
from .files import LIST, LOG, Files, Notice, spare
from .identity import as_they_are, claim, offer_matches, show_holders
from .merging import note_changes
from .people_files import PeopleFiles
from .seated_people import identified, person_at
from .upgrade import UPGRADED, upgrade
from .visits import Counts, Visits
from .writer import move, unused_path, write_atomically

if TYPE_CHECKING:
    from .lock import FolderLock

D = TypeVar("D", bound=Document)
FILES = {
    Settings: "settings.json",
    Profiles: LIST,
    Unfinished: "unfinished.json",
    Log: LOG,
    Visits: "visits.json",
    OperatorChoices: "operator.json",
    Laptop: "laptop.json",
}
LOG_ENTRIES_KEPT = 50
_DRAFTS = (
    "*.json*.tmp",
    "people/*.json*.tmp",
    "records/*.json*.tmp",
    "recordings/*/*.wav*.tmp",
    "reports/*.csv*.tmp",
    "classes/*.mosolykert*.tmp",
    "levels/puzzle-*.toml*.tmp",
    "worksheets/*.html*.tmp",
    "pictures/garden-*.png*.tmp",
)


class Store:
    """With no folder, nothing is read or written. With `read_only`, nothing in the folder changes.

    The game gives its `lock`. While that has failed, or there is no folder, changes wait in memory.
    """

    def __init__(self, folder: Path | None, *, read_only: bool = False, lock: "FolderLock | None" = None) -> None:
        self.folder = folder
        self.files = files = Files(folder, read_only=read_only, lock=lock)
        self.people = PeopleFiles(files)
        self.notices = files.notices
        # These four are never saved.
        self.owed: list[tuple[str, Callable[[], None]]] = []  # the ids of unread people, each with what pays them
        self.newcomer = Profile(animal=ANIMALS[0])  # stands in until somebody is chosen for the puzzles
        self.seats_before_removal: list[Seat] = []  # for Undo
        self.earlier_sketches: list[Sketch] = []  # for the editor's Undo, which outlasts a try
        self._sweep()
        with files.together():
            files.finish_last_save()
            self.settings = self._load(Settings)
            self.profiles = self.people.load()
            self.unfinished = self._load_matches()
            self.visits = self._load(Visits)
            self.operator = self._load(OperatorChoices)
            self.laptop = self._load(Laptop)
            self._log = self._load(Log)
            self._note_missing()
            if upgraded := self._upgrade():
                self.people.of_all_classes()  # the commit notes each one's class
            self.follow_people()
            if read_only:
                self.notices.clear()  # they are for the copy that can do something about them
            # What was lost is written anew, so that it is said only once.
            lost = any(notice.kind in ("missing", "list_lost", "set_aside") for notice in self.notices)
            documents = self._documents()
            for name in FILES.values():
                if not (name in UPGRADED and (upgraded or lost)):
                    files.mark_saved(name, documents[name])
            for notice in self.notices[:]:
                self.log(f"{notice.file}: {notice.kind}")
            self.commit()
        self.people.let_go()

    @property
    def log_entries(self) -> list[tuple[str, str]]:
        return self._log.entries

    @property
    def can_save(self) -> bool:
        return self.files.out is not None

    @property
    def failing(self) -> bool:
        """Whether work is waiting that cannot be saved just now."""
        return self.files.failing or any(self.cannot_read(id) for id, _ in self.owed)

    def cannot_read(self, id: str) -> bool:
        """Return whether the person is missing only because a file does not open just now."""
        return bool(id) and not self.profiles.with_id(id) and (self.people.is_unread(id) or self.people.list_is_unread)

    def log(self, message: str) -> None:
        entry = datetime.now().astimezone().isoformat(timespec="seconds"), message
        self._log.entries = [*self._log.entries, entry][-LOG_ENTRIES_KEPT:]

    def _documents(self) -> dict[str, msgspec.Struct]:
        own = self.settings, self.unfinished, self.visits, self.operator, self.laptop, self._log
        return {FILES[type(document)]: document for document in own} | self.people.documents()

    def commit(self) -> None:
        """Save whatever has changed since the last commit. It reaches the disk whole, or not at all."""
        files = self.files
        self.people.note_classes()
        documents = self._documents() if files.keeps else {}
        changed = {name for name, document in documents.items() if not files.is_saved(name, document)}
        if not changed:
            return
        if changed & UPGRADED.keys():
            # An earlier release that found one of these missing would begin it anew, beside data that it cannot read.
            changed |= {name for name in UPGRADED if not files.has(name)}
        with files.together():
            for name in sorted(changed):
                if isinstance(person := documents[name], Profile):
                    note_changes(person, files.as_saved(name, Profile(animal=person.animal)), self.people.run)
                files.mark_saved(name, documents[name])
                files.save(name, documents[name])

    def seat(self, seats: Sequence[Seat]) -> None:
        """Make these the table's seats. A guest who sits down as somebody gets their id, and brings what they had."""
        self.settings.seats = list(seats)
        for seat in seats:
            if not seat.person and (person := person_at(self.profiles, identified(self.profiles, seat))):
                person.age = seat.age
                claim(person, seat, self.settings, self.unfinished)
        self.settings.seats = as_they_are(self.profiles, self.settings.seats)

    def remove_seats(self, *numbers: int) -> None:
        self.seats_before_removal = self.settings.seats
        self.settings.seats = [seat for number, seat in enumerate(self.settings.seats) if number not in numbers]

    def follow_people(self) -> None:
        """Show in the seats, the records and the saved matches that somebody has come, gone or changed."""
        profiles = self.profiles

        def stays(id: str) -> bool:
            return not id or bool(profiles.with_id(id)) or self.cannot_read(id)

        for debt in [debt for debt in self.owed if profiles.with_id(debt[0])]:
            self.owed.remove(debt)
            debt[1]()
        self.settings.seats = as_they_are(profiles, [seat for seat in self.settings.seats if stays(seat.person)])
        self.seats_before_removal = []  # Undo would bring back who they were
        show_holders(self.settings, profiles)
        offer_matches(self.unfinished, profiles)

    def open_class(self, wanted: SchoolClass) -> None:
        """Make that class the one in use. The people of the last one leave the table."""
        self.people.open_class(wanted)
        self.settings.seats = [seat for seat in self.settings.seats if not seat.person]
        self.follow_people()

    def keep_match(self, record: Record) -> None:
        """Commit a match. A finished one joins the records; any other is its game's match to continue."""
        others = [other for other in self.unfinished.matches if other.game != record.game]
        self.unfinished.matches = others if record.result else [*others, record]
        with self.files.together():
            if record.result:
                self.files.add_record(record.game, record)
                offer_matches(self.unfinished, self.profiles)
            self.commit()

    def add_file(self, folder: str, name: str, text: str | bytes) -> Path | None:
        """Write a new file for the user, numbered so that it replaces none. Return None if that fails."""
        if self.files.out is None:
            return None
        try:
            path = unused_path(self.files.out / folder, name)
            write_atomically(path, text.encode() if isinstance(text, str) else text)
        except OSError:
            return None
        return path

    def retry(self) -> bool:
        """Try again whatever could not be locked, read or saved. Return whether the documents may have changed."""
        self.commit()
        if changed := self.files.retry():
            self.follow_people()
            self.commit()
        return changed

    def flush(self) -> None:
        """Commit, wait until everything is saved, and give what has failed one more try."""
        self.commit()
        self.files.wait()
        self.retry()
        self.files.wait()

    def save_copy(self, folder: Path) -> Path:
        """Write a new data folder in this one, with the unsaved work in it, or raise OSError."""
        self.commit()
        self.files.copy_to(to := unused_path(folder, "Mosolykert-{}"))
        return to

    def move_file(self, path: Path, folder: str, name: str) -> Path | None:
        """Give the file that name, with a number if it is taken. Return None if it cannot be moved."""
        if self.files.out is None:
            return None
        to = self.files.out / folder / name
        stem, suffix = (part.replace("{", "{{").replace("}", "}}") for part in (to.stem, to.suffix))
        try:
            return move(path, unused_path(to.parent, f"{stem}-{{}}{suffix}") if to.exists() else to)
        except OSError:
            return None

    def _sweep(self) -> None:
        """A program that was killed while it saved has left half a file."""
        with suppress(OSError):
            for draft in (path for pattern in _DRAFTS if self.files.out for path in self.files.out.glob(pattern)):
                draft.unlink()

    def _load(self, shape: type[D], decode: Callable[[str], D] | None = None) -> D:
        decode = decode or partial(msgspec.json.decode, type=shape)
        blank = shape()
        return self.files.load(FILES[shape], blank.version, decode, partial(self._join, blank)) or blank

    def _join(self, ours: D, found: D) -> None:
        """The game began without a file, which has opened since. It gets what has been done meanwhile."""
        if isinstance(found, Unfinished):  # `offer_matches` offers each again when its game has no other match
            found.matches, found.waiting = [], found.matches[::-1] + found.waiting
        blank = type(ours)()
        for field in ours.__struct_fields__:
            new, old = getattr(ours, field), getattr(found, field)
            if new == getattr(blank, field):
                new = old
            elif isinstance(new, dict):
                new |= {
                    key: one + new.get(key, Counts()) if isinstance(one, Counts) else one for key, one in old.items()
                }
            elif isinstance(new, list) and field != "seats":
                new = old + [one for one in new if one not in old]
            setattr(ours, field, new)
        self.files.save(FILES[type(ours)], ours)

    def _note_missing(self) -> None:
        """Since the upgrade these three files have been begun together, so one that is not there has been lost."""
        documents, files = (self.settings, self.profiles, self.unfinished), self.files
        if any(one.version != type(one)().version for one in documents) or not any(map(files.has, UPGRADED)):
            return
        for name in [name for name in UPGRADED if not files.has(name) and name not in files.troubles]:
            files.troubles[name] = "missing"
            self.notices.append(Notice("list_lost" if name == LIST else "missing", name))

    def _load_matches(self) -> Unfinished:
        """The spare copy may still have a good save of a match that does not replay."""
        name, newly_unplayable = FILES[Unfinished], False

        def decode(text: str) -> Unfinished:
            nonlocal newly_unplayable
            unfinished, newly_unplayable = read_unfinished(text)
            return unfinished

        unfinished, rescued = self._load(Unfinished, decode), []
        if newly_unplayable:
            with suppress(OSError, ValueError, RecursionError):
                copy, _ = read_unfinished(self.files.read(spare(name)))
                if copy.version == unfinished.version:
                    rescued = [record for record in copy.matches if not unfinished.of(record.game)]
            unfinished.matches[:0] = rescued
            self.notices.append(Notice("restored" if rescued else "match_kept", name))
            self.files.save(name, unfinished)
        return unfinished

    def _upgrade(self) -> bool:
        documents = self.settings, self.profiles, self.unfinished
        if all(document.version == type(document)().version for document in documents):
            return False
        self.files.upgrading = True
        upgrade(*documents)
        return True
