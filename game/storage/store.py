"""The data folder: the documents that the game holds in memory, and saves at each change."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from ..kiosk.choices import OperatorChoices
from ..kiosk.visits import Counts, Visits
from ..match.record import Record
from .documents import DaysBest, Document, Log, Profiles, SchoolClass, Settings, Unfinished, read_unfinished
from .files import LIST, LOG, Files, Notice, spare
from .identity import settle
from .people_files import PeopleFiles
from .upgrade import UPGRADED, upgrade
from .writer import move, unused_path, write_atomically

if TYPE_CHECKING:
    from .lock import FolderLock

D = TypeVar("D", bound=Document)
FILES = {
    Settings: "settings.json",
    Profiles: LIST,
    Unfinished: "unfinished.json",
    Log: LOG,
    DaysBest: "days-best.json",
    Visits: "visits.json",
    OperatorChoices: "operator.json",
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
        self._has_upgraded_files = False
        self._sweep()
        with files.together():
            files.finish_last_save()
            self.settings = self._load(Settings)
            self.profiles = self.people.load()
            self.unfinished = self._load_matches()
            self.days_best = self._load(DaysBest)
            self.visits = self._load(Visits)
            self.operator = self._load(OperatorChoices)
            self._log = self._load(Log)
            self._note_missing()
            self._upgrade()
            self.settle()
            if read_only:
                self.notices.clear()  # they are for the copy that can do something about them
            if any(notice.kind in ("missing", "list_lost", "set_aside") for notice in self.notices):
                self.save_people()  # so that it is said only once
            for notice in self.notices[:]:
                self.log(f"{notice.file}: {notice.kind}")

    @property
    def log_entries(self) -> list[tuple[str, str]]:
        return self._log.entries

    @property
    def can_save(self) -> bool:
        return self.files.out is not None

    @property
    def failing(self) -> bool:
        """Whether work is waiting that cannot be saved just now."""
        return self.files.failing

    def log(self, message: str) -> None:
        entry = datetime.now().astimezone().isoformat(timespec="seconds"), message
        self._log.entries = [*self._log.entries, entry][-LOG_ENTRIES_KEPT:]
        self.save(self._log)

    def save(self, document: Document) -> None:
        documents = [document]
        if FILES[type(document)] in UPGRADED and not self._has_upgraded_files:
            # An earlier release that found one of these missing would begin it anew, beside data that it cannot read.
            documents, self._has_upgraded_files = [self.settings, self.profiles, self.unfinished, document], True
        with self.together():
            for one in documents:
                if isinstance(one, Profiles):
                    self.people.save(one)
                else:
                    self.files.save(FILES[type(one)], one)

    def together(self) -> AbstractContextManager[None]:
        """Whatever is saved inside this block reaches the disk whole, or not at all."""
        return self.files.together()

    def settle(self) -> None:
        """It looks up the people of the seats, the records and the saved matches again."""
        lost = [id for id in self.people.absent_ids if not self.people.is_unread(id)]
        self.settings.seats = [seat for seat in self.settings.seats if seat.person not in lost]
        settle(self.settings, self.profiles, self.unfinished)

    def save_people(self) -> None:
        """It saves the people together with everything that refers to them."""
        self.settle()
        with self.together():
            for document in self.profiles, self.settings, self.unfinished:
                self.save(document)

    def open_class(self, wanted: SchoolClass) -> None:
        """That class becomes the one in use. The people of the last one leave the table."""
        with self.together():
            self.people.open_class(self.profiles, wanted)
            self.settings.seats = [seat for seat in self.settings.seats if not seat.person]
            self.save_people()

    def keep_match(self, record: Record) -> None:
        """A finished match joins the records; any other is its game's match to continue."""
        others = [other for other in self.unfinished.matches if other.game != record.game]
        self.unfinished.matches = others if record.result else [*others, record]
        with self.together():
            if record.result:
                self.files.add_record(record.game, record)
            self.save(self.unfinished)

    def add_file(self, folder: str, name: str, text: str | bytes) -> Path | None:
        """It writes a new file for the user, numbered so that it replaces none. It gives None if it cannot."""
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
        if changed := self.files.retry():
            self.settle()
        return changed

    def flush(self) -> None:
        """Wait until everything is saved, and give what has failed one more try."""
        self.files.writer.join()
        self.retry()
        self.files.writer.join()

    def save_copy(self, folder: Path) -> Path:
        """Write a new data folder in this one, with the unsaved work in it, or raise OSError."""
        self.save_people()
        self.files.copy_to(to := unused_path(folder, "Mosolykert-{}"))
        return to

    def move_file(self, path: Path, folder: str, name: str) -> Path | None:
        """The file gets that name, with a number if it is taken. The result is None if it cannot be moved."""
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
        if isinstance(found, Unfinished):  # settling offers each again when its game has no other match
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

    def _upgrade(self) -> None:
        documents = self.settings, self.profiles, self.unfinished
        if all(document.version == type(document)().version for document in documents):
            return
        if self.files.blocked & UPGRADED.keys():
            self.files.untouchable |= UPGRADED.keys()  # the ids must reach all of these files at once
        upgrade(*documents)
        self.save_people()
