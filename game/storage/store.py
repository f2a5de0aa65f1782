"""The data folder: the documents that the game holds in memory, and saves at each change."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from ..play.record import Record
from ._files import RECORDS_KEPT as RECORDS_KEPT
from ._files import Files, spare
from ._files import Notice as Notice
from ._people_files import PeopleFiles
from ._upgrade import UPGRADED, upgrade
from .documents import DaysBest, Document, Log, Profiles, SchoolClass, Settings, Unfinished, read_unfinished
from .identity import settle
from .operator_choices import OperatorChoices
from .visits import Visits
from .writer import unused_path, write_atomically

D = TypeVar("D", bound=Document)
FILES = {
    Settings: "settings.json",
    Profiles: "profiles.json",
    Unfinished: "unfinished.json",
    Log: "log.json",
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

    With `lazy`, the moves of an unfinished puzzle are decoded only when they are read, so a school opens quickly.
    """

    def __init__(self, folder: Path | None, *, read_only: bool = False, lazy: bool = False) -> None:
        self.folder = folder
        self._files = files = Files(folder, read_only=read_only)
        self._people = PeopleFiles(files, lazy=lazy)
        self.notices = files.notices
        self._has_upgraded_files = False
        self._sweep()
        with files.together():
            files.finish_last_save()
            self.settings = self._load(Settings)
            self.profiles = self._people.load()
            self.unfinished = self._load_matches()
            self.days_best = self._load(DaysBest)
            self.visits = self._load(Visits)
            self.operator = self._load(OperatorChoices)
            self._log = self._load(Log)
            self._upgrade()
            self.settle()
            self.troubles = {notice.file: notice.kind for notice in self.notices}  # in reading the files
            if read_only:
                self.notices.clear()  # they are for the copy that can do something about them
            for notice in self.notices[:]:
                self.log(f"{notice.file}: {notice.kind}")

    @property
    def log_entries(self) -> list[tuple[str, str]]:
        return self._log.entries

    @property
    def can_save(self) -> bool:
        return self._files.out is not None

    @property
    def failing(self) -> bool:
        """It is true while something that could not be saved is still waiting."""
        return self._files.failing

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
                    self._people.save(one)
                else:
                    self._files.save(FILES[type(one)], one)

    def together(self) -> AbstractContextManager[None]:
        """Whatever is saved inside this block reaches the disk whole, or not at all."""
        return self._files.together()

    def settle(self) -> None:
        """It looks up the people of the seats, the records and the saved matches again."""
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
            self._people.open_class(self.profiles, wanted)
            self.settings.seats = [seat for seat in self.settings.seats if not seat.person]
            self.save_people()

    def keep_match(self, record: Record) -> None:
        """A finished match joins the records; any other is its game's match to continue."""
        others = [other for other in self.unfinished.matches if other.game != record.game]
        self.unfinished.matches = others if record.result else [*others, record]
        with self.together():
            if record.result:
                self._files.add_record(record.game, record)
            self.save(self.unfinished)

    def add_file(self, folder: str, name: str, text: str | bytes) -> Path | None:
        """It writes a new file for the user, numbered so that it replaces none. It gives None if it cannot."""
        if self._files.out is None:
            return None
        try:
            path = unused_path(self._files.out / folder, name)
            write_atomically(path, text.encode() if isinstance(text, str) else text)
        except OSError:
            return None
        return path

    def retry(self) -> None:
        """It tries again whatever could not be saved, and does not wait for the outcome."""
        self._files.writer.retry()

    def flush(self) -> None:
        self._files.writer.flush()

    def move_file(self, path: Path, folder: str, name: str) -> Path | None:
        """The file gets that name, with a number if it is taken. The result is None if it cannot be moved."""
        if self._files.out is None:
            return None
        to = self._files.out / folder / name
        stem, suffix = (part.replace("{", "{{").replace("}", "}}") for part in (to.stem, to.suffix))
        try:
            to.parent.mkdir(parents=True, exist_ok=True)
            return path.rename(unused_path(to.parent, f"{stem}-{{}}{suffix}") if to.exists() else to)
        except OSError:
            return None

    def _sweep(self) -> None:
        """A program that was killed while it saved has left half a file."""
        with suppress(OSError):
            for draft in (path for pattern in _DRAFTS if self._files.out for path in self._files.out.glob(pattern)):
                draft.unlink()

    def _load(self, shape: type[D], decode: Callable[[str], D] | None = None) -> D:
        decode = decode or partial(msgspec.json.decode, type=shape)
        return self._files.load(FILES[shape], shape().version, decode) or shape()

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
                copy, _ = read_unfinished(self._files.read(spare(name)))
                if copy.version == unfinished.version:
                    rescued = [record for record in copy.matches if not unfinished.of(record.game)]
            unfinished.matches[:0] = rescued
            self.notices.append(Notice("restored" if rescued else "match_kept", name))
            self._files.save(name, unfinished)
        return unfinished

    def _upgrade(self) -> None:
        documents = self.settings, self.profiles, self.unfinished
        if all(document.version == type(document)().version for document in documents):
            return
        if self._files.untouchable & UPGRADED.keys():
            self._files.untouchable |= UPGRADED.keys()  # the ids must reach all of these files at once
        upgrade(*documents)
        self.save_people()
