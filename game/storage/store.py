"""The data folder. Nothing in it that cannot be read is ever overwritten or deleted."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar, cast

import msgspec

from ..play.record import Record
from .documents import DaysBest, Document, Log, Profiles, Settings, Unfinished, adopt_seats, read_unfinished, version_of
from .operator_choices import OperatorChoices
from .visits import Visits
from .writer import Writer, unused_path, write_atomically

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
RECORDS_KEPT = 50
LOG_ENTRIES_KEPT = 50
_DRAFTS = (
    "*.json*.tmp",
    "records/*.json*.tmp",
    "levels/puzzle-*.toml*.tmp",
    "worksheets/worksheet-*.html*.tmp",
    "pictures/garden-*.png*.tmp",
)


@dataclass(frozen=True)
class Notice:
    """Something that the player should be told, once."""

    kind: str
    file: str = ""
    cause: str = ""
    good: bool = False


class _FromNewerVersion(Exception):
    pass


class Store:
    """With no folder, nothing is read or written. With `read_only`, nothing in the folder changes."""

    def __init__(self, folder: Path | None, *, read_only: bool = False) -> None:
        self.folder = folder
        self.notices: list[Notice] = []
        self._out = None if read_only else folder  # where it may write
        self._writer = Writer(self._cannot_save, self._saving_again)
        self._failed = False
        self._untouchable: set[str] = set()
        self._unplayable_match = False
        self._sweep()
        self.settings = self._load(Settings)
        self.profiles = self._load(Profiles)
        self.unfinished = self._load(Unfinished)
        self.days_best = self._load(DaysBest)
        self.visits = self._load(Visits)
        self.operator = self._load(OperatorChoices)
        self._log = self._load(Log)
        self._rescue_matches()
        self._migrate_profiles()
        self.troubles = {notice.file: notice.kind for notice in self.notices}  # in reading the files
        if read_only:
            self.notices.clear()  # they are for the copy that can do something about them
        for notice in self.notices[:]:
            self.log(f"{notice.file}: {notice.kind}")

    @property
    def log_entries(self) -> list[tuple[str, str]]:
        return self._log.entries

    @property
    def failing(self) -> bool:
        """Whether something could not be saved, and still cannot."""
        return self._failed

    def log(self, message: str) -> None:
        entry = datetime.now().astimezone().isoformat(timespec="seconds"), message
        self._log.entries = [*self._log.entries, entry][-LOG_ENTRIES_KEPT:]
        self.save(self._log)

    def save(self, document: Document) -> None:
        name = FILES[type(document)]
        if self._out and name not in self._untouchable:
            path, content = self._out / name, _encode(document)

            def write_both() -> None:
                write_atomically(path, content)
                write_atomically(_spare(path), content)

            self._writer.submit(name, write_both)

    def keep_match(self, record: Record) -> None:
        """A finished match joins the records; any other is its game's match to continue."""
        if record.result and self._out:
            folder, content = self._out / "records", _encode(record)
            self._writer.submit(f"record {id(content)}", lambda: _add_record(folder, record.game, content))
        others = [other for other in self.unfinished.matches if other.game != record.game]
        self.unfinished.matches = others if record.result else [*others, record]
        self.save(self.unfinished)

    def add_file(self, folder: str, name: str, text: str | bytes) -> Path | None:
        """Write a new file for the user, numbered so that it replaces none. None if it cannot be written."""
        if self._out is None:
            return None
        try:
            path = unused_path(self._out / folder, name)
            write_atomically(path, text.encode() if isinstance(text, str) else text)
        except OSError:
            return None
        return path

    def retry(self) -> None:
        """Try again, without waiting for it, whatever could not be saved."""
        self._writer.retry()

    def flush(self) -> None:
        self._writer.flush()

    def move_file(self, path: Path, folder: str, name: str) -> Path | None:
        """Under that name, which gets a number if it is taken. None if it cannot be moved."""
        if self._out is None:
            return None
        to = self._out / folder / name
        stem, suffix = (part.replace("{", "{{").replace("}", "}}") for part in (to.stem, to.suffix))
        try:
            to.parent.mkdir(parents=True, exist_ok=True)
            return path.rename(unused_path(to.parent, f"{stem}-{{}}{suffix}") if to.exists() else to)
        except OSError:
            return None

    def _cannot_save(self, error: OSError) -> None:
        if not self._failed:
            self._failed = True
            self.notices.append(Notice("cannot_save"))

    def _saving_again(self) -> None:
        self._failed = False
        self.notices.append(Notice("saving_again", good=True))

    def _sweep(self) -> None:
        """A program that was killed while it saved has left half a file."""
        with suppress(OSError):
            for draft in (path for pattern in _DRAFTS if self._out for path in self._out.glob(pattern)):
                draft.unlink()

    def _load(self, shape: type[D]) -> D:
        if self.folder is None:
            return shape()
        name, document, damaged, unread = FILES[shape], None, False, False
        for path in self.folder / name, _spare(self.folder / name):
            try:
                document = self._read(path, shape)
                break
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _FromNewerVersion:
                self._untouchable.add(name)
                self.notices.append(Notice("newer", name))
                return shape()
            except OSError:  # a scanner has it, or the stick is loose: it may be as good as ever next time
                self._untouchable.add(name)
                unread = True
            except (ValueError, RecursionError):
                damaged = True
                self._set_aside(path, name)
        if unread or damaged:
            self.notices.append(Notice("unread" if unread else "restored" if document else "set_aside", name))
            if document:
                self.save(document)
        return document or shape()

    def _read(self, path: Path, shape: type[D]) -> D:
        content = path.read_text(encoding="utf-8-sig")
        if version_of(content) > shape().version:
            raise _FromNewerVersion
        if shape is not Unfinished:
            return msgspec.json.decode(content, type=shape)
        unfinished, self._unplayable_match = read_unfinished(content)
        return cast(D, unfinished)

    def _migrate_profiles(self) -> None:
        """The old file is also kept beside the new one, since an older version cannot read that."""
        name, outdated = FILES[Profiles], self.profiles.version < Profiles().version
        if outdated and self._out and name not in self._untouchable:
            kept = self._out / f"{name}.version-{self.profiles.version}"
            with suppress(OSError):
                write_atomically(kept, (self._out / name).read_bytes())
        self.profiles.version = Profiles().version
        # A table that never played a puzzle has names, and no profiles at all.
        if outdated or (self.profiles == Profiles() and any(seat.name for seat in self.settings.seats)):
            adopt_seats(self.profiles, self.settings.seats)
            self.save(self.profiles)

    def _rescue_matches(self) -> None:
        """The spare copy may still have a good save of a match that does not replay."""
        if not (self.folder and self._unplayable_match):
            return
        name, rescued = FILES[Unfinished], []
        with suppress(OSError, ValueError, RecursionError, _FromNewerVersion):
            spare = self._read(_spare(self.folder / name), Unfinished)
            rescued = [record for record in spare.matches if not self.unfinished.of(record.game)]
        self.unfinished.matches[:0] = rescued
        self.notices.append(Notice("restored" if rescued else "match_kept", name))
        self.save(self.unfinished)

    def _set_aside(self, path: Path, name: str) -> None:
        try:
            if self._out:
                path.rename(unused_path(path.parent, path.name + ".unreadable-{}"))
        except OSError as error:
            self._untouchable.add(name)
            self._cannot_save(error)


def _encode(stored: object) -> bytes:
    return msgspec.json.encode(stored, enc_hook=str.__str__)  # a translated text is stored as the string that it is


def _spare(path: Path) -> Path:
    return path.with_name(path.name + ".copy")


def _add_record(folder: Path, game: str, content: bytes) -> None:
    older = sorted(folder.glob("[0-9]" * 8 + "-*.json"))
    number = int(older[-1].name[:8]) + 1 if older else 1
    write_atomically(folder / f"{number:08}-{game}.json", content)
    for path in older[: 1 - RECORDS_KEPT]:
        with suppress(OSError):  # the record is safe, so this must not make the job run again
            path.unlink()
