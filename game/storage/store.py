"""The data folder. Nothing in it that cannot be read is ever overwritten or deleted."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec

from ..play.record import Record
from .documents import DaysBest, Document, Log, Profiles, Settings, Unfinished, version_of
from .writer import Writer, unused_path, write_atomically

D = TypeVar("D", bound=Document)
FILES = {
    Settings: "settings.json",
    Profiles: "profiles.json",
    Unfinished: "unfinished.json",
    Log: "log.json",
    DaysBest: "days-best.json",
}
RECORDS_KEPT = 50
LOG_ENTRIES_KEPT = 50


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
    """With no folder, nothing is read or written."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.notices: list[Notice] = []
        self._writer = Writer(self._cannot_save)
        self._failed = False
        self._untouchable: set[str] = set()
        self.settings = self._load(Settings)
        self.profiles = self._load(Profiles)
        self.unfinished = self._load(Unfinished)
        self.days_best = self._load(DaysBest)
        self._log = self._load(Log)
        for notice in self.notices[:]:
            self.log(f"{notice.file}: {notice.kind}")

    @property
    def log_entries(self) -> list[tuple[str, str]]:
        return self._log.entries

    def log(self, message: str) -> None:
        entry = datetime.now().astimezone().isoformat(timespec="seconds"), message
        self._log.entries = [*self._log.entries, entry][-LOG_ENTRIES_KEPT:]
        self.save(self._log)

    def save(self, document: Document) -> None:
        name = FILES[type(document)]
        if self.folder and name not in self._untouchable:
            path, content = self.folder / name, msgspec.json.encode(document)

            def write_both() -> None:
                write_atomically(path, content)
                write_atomically(_spare(path), content)

            self._writer.submit(name, write_both)

    def keep_match(self, record: Record) -> None:
        """A finished match joins the records; any other is its game's match to continue."""
        if record.result and self.folder:
            folder, content = self.folder / "records", msgspec.json.encode(record)
            self._writer.submit(f"record {id(content)}", lambda: _add_record(folder, record.game, content))
        others = [other for other in self.unfinished.matches if other.game != record.game]
        self.unfinished.matches = others if record.result else [*others, record]
        self.save(self.unfinished)

    def add_file(self, folder: str, name: str, text: str) -> Path | None:
        """Write a new file for the user, numbered so that it replaces none. None if it cannot be written."""
        if self.folder is None:
            return None
        try:
            path = unused_path(self.folder / folder, name)
            write_atomically(path, text.encode())
        except OSError:
            return None
        return path

    def flush(self) -> None:
        self._writer.flush()

    def _cannot_save(self, error: OSError) -> None:
        if not self._failed:
            self._failed = True
            self.notices.append(Notice("cannot_save"))

    def _load(self, shape: type[D]) -> D:
        if self.folder is None:
            return shape()
        name, damaged = FILES[shape], False
        for path in self.folder / name, _spare(self.folder / name):
            try:
                document = _read(path, shape)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _FromNewerVersion:
                self._untouchable.add(name)
                self.notices.append(Notice("newer", name))
                return shape()
            except (OSError, ValueError, RecursionError):
                damaged = True
                self._set_aside(path, name)
                continue
            if damaged:
                self.notices.append(Notice("restored", name))
                self.save(document)
            return document
        if damaged:
            self.notices.append(Notice("set_aside", name))
        return shape()

    def _set_aside(self, path: Path, name: str) -> None:
        try:
            path.rename(unused_path(path.parent, path.name + ".unreadable-{}"))
        except OSError as error:
            self._untouchable.add(name)
            self._cannot_save(error)


def _spare(path: Path) -> Path:
    return path.with_name(path.name + ".copy")


def _read(path: Path, shape: type[D]) -> D:
    content = path.read_text(encoding="utf-8-sig")
    if version_of(content) > shape().version:
        raise _FromNewerVersion
    return msgspec.json.decode(content, type=shape)


def _add_record(folder: Path, game: str, content: bytes) -> None:
    older = sorted(folder.glob("[0-9]" * 8 + "-*.json"))
    number = int(older[-1].name[:8]) + 1 if older else 1
    write_atomically(folder / f"{number:08}-{game}.json", content)
    for path in older[: 1 - RECORDS_KEPT]:
        path.unlink()
