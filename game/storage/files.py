"""Reads and writes the game's own JSON files. A file that cannot be read is never overwritten.

Files that are saved together go into one journal file first. If the program ends before it has written each of them,
the next start finishes the job from the journal. So the folder always opens as it was at one moment.

What may not be written yet, because its file could not be opened or the folder could not be locked, is held back
until `retry` finds that it may.
"""

import shutil
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar

import msgspec
from msgspec.structs import astuple

from .documents import version_of
from .upgrade import UPGRADED, data_files, keep_old_data
from .writer import (
    for_each_file,
    make_folder,
    move,
    patiently,
    replace_file,
    sync_folder,
    unused_path,
    write_atomically,
)

if TYPE_CHECKING:
    from .lock import FolderLock  # its library is slow to load, and most commands take no lock

LIST, LOG = "profiles.json", "log.json"
_RECORDS_KEPT = 50
_RECORDS = "records/" + "[0-9]" * 8 + "-*.json"
_JOURNAL = "saving.json"
_T = TypeVar("_T")
_S = TypeVar("_S", bound=msgspec.Struct)


@dataclass(frozen=True)
class Notice:
    """Something that the player should be told, once."""

    kind: str
    file: str = ""
    cause: str = ""
    good: bool = False


class _Journal(msgspec.Struct):
    version: int = 1
    files: dict[Annotated[str, msgspec.Meta(pattern=r"^([a-z]+/)?[a-z0-9-]+\.json$")], msgspec.Raw] = {}
    delete: list[Annotated[str, msgspec.Meta(pattern=r"^([a-z]+/)?(?![. ]+\Z)[^/\\:]+\Z")]] = []


def _decode_journal(text: str) -> _Journal:
    return msgspec.json.decode(text, type=_Journal)


@dataclass
class _Reading(Generic[_T]):
    """One try at a file and its spare copy."""

    damaged: list[str]
    document: _T | None = None
    text: str = ""
    trouble: str = ""  # the kind of its notice


class Files:
    """A file is named by its path inside the folder, with `/` after a subfolder."""

    def __init__(self, folder: Path | None, *, read_only: bool, lock: "FolderLock | None") -> None:
        self.folder, self._folder_lock = folder, lock
        self.keeps = not read_only and (folder is not None or lock is not None)  # whether anything is meant to last
        self.out = None if read_only or (lock and lock.failure) else folder  # where it may write
        self.notices: list[Notice] = []
        self.troubles: dict[str, str] = {}  # by file: the kind of trouble that it had when it was last read
        self.upgrading = False  # the files that hold the ids are then written all at once, or not at all
        self._untouchable: set[str] = set()  # until the next start
        self._writer = ThreadPoolExecutor(1, "writer")  # so that saving never stalls a frame
        self._writing: Future[None] | None = None  # its latest job
        self._write_failed = self._has_journal = self._old_data_kept = False
        self._known: dict[str, bytes] = {}  # each file as it was read or last saved
        self._saved: dict[str, tuple[object, ...]] = {}  # each document's fields then, to notice a change by
        self._unread: dict[str, Callable[[], None]] = {}  # how to try each again
        self._held: dict[str, bytes] = {}
        self._gathered: dict[str, bytes | None] | None = None  # inside `together`; None deletes
        self._unwritten: dict[str, bytes | None] = {}  # shared with the writer's thread, and so is the next
        self._damaged: list[str] = []  # to be set aside before anything is written
        self._lock = threading.Lock()
        self._stamps_at_start = self._stamps() if lock and lock.failure else {}

    @property
    def failing(self) -> bool:
        return self._write_failed or bool(self._held.keys() - {LOG})

    @property
    def blocked(self) -> set[str]:
        blocked = self._untouchable | self._unread.keys()
        return blocked | UPGRADED.keys() if self.upgrading and blocked & UPGRADED.keys() else blocked

    def finish_last_save(self) -> None:
        """Take up the journal of a save that was cut short. Call this before any file is loaded."""
        if journal := self.load(_JOURNAL, _Journal().version, _decode_journal, self._journal_opens):
            self._take_up(journal)
        if _JOURNAL in self.blocked:  # the next start would put the journal's files over anything saved now
            self.out, self._stamps_at_start = None, self._stamps_at_start or self._stamps()

    def _take_up(self, journal: _Journal) -> None:
        self._has_journal = True
        self._unwritten = {name: bytes(content) for name, content in journal.files.items()}
        self._unwritten |= dict.fromkeys(journal.delete)

    def _journal_opens(self, journal: _Journal) -> None:
        """The game has gone on from the files. That holds if they had been written, and only the journal was left."""
        try:
            is_written = all(self.read(name).encode() == bytes(content) for name, content in journal.files.items())
        except (OSError, ValueError):
            is_written = False
        if is_written:
            self._take_up(journal)
        else:
            self._untouchable.add(_JOURNAL)

    def load(
        self, name: str, newest: int, decode: Callable[[str], _T], late: Callable[[_T], None] | None = None
    ) -> _T | None:
        """Return the file, or else its spare copy, or else None. Each trouble becomes a notice.

        If neither can be opened now, `late` gets the file when it can.
        """
        if self.folder is None:
            return None
        read = partial(self._try, name, newest, decode)
        found = read(patient=not self._unread)  # so that forty held files do not take a minute
        self._unread.pop(name, None)
        self._accept(name, found)
        if found.trouble == "unread":
            self._unread[name] = lambda: self._read_again(name, newest, found, read(patient=False), late)
        elif found.document and found.trouble:
            self._submit(name, found.text.encode())
        return found.document

    def _try(self, name: str, newest: int, decode: Callable[[str], _T], *, patient: bool) -> _Reading[_T]:
        found: _Reading[_T] = _Reading([])
        for source in name, spare(name):
            try:
                text = patiently(partial(self.read, source)) if patient else self.read(source)
                if version_of(text) > newest:
                    return _Reading(found.damaged, trouble="newer")
                found.document, found.text = decode(text), text
                break
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:  # a scanner has it, or the stick is loose
                found.trouble = "unread"
            except (ValueError, RecursionError):
                found.damaged.append(source)
        if found.damaged and not found.trouble:
            found.trouble = "restored" if found.document else "set_aside"
        elif found.document and source != name and not found.trouble:
            found.trouble = "copy_used"
        return found

    def _accept(self, name: str, found: _Reading[Any]) -> None:
        self.troubles.pop(name, None)
        if found.trouble:
            self.troubles[name] = found.trouble
        if found.trouble and not (found.trouble == "unread" and self._unread):
            self.notices.append(Notice(found.trouble, name))
        if found.trouble == "newer":
            self._untouchable.add(name)
        if found.trouble != "unread":
            with self._lock:
                self._damaged += [source for source in found.damaged if source not in self._damaged]
        if found.document:
            self._known[name] = found.text.encode()

    def _read_again(
        self, name: str, newest: int, first: _Reading[_T], now: _Reading[_T], late: Callable[[_T], None] | None
    ) -> None:
        if now.trouble == "unread":
            return
        if first.document and now.document and now.text != first.text:  # the game has gone on from the copy
            if self.upgrading and name in UPGRADED:  # the next start upgrades the file itself
                self._untouchable.add(name)
            else:
                now = _Reading([name], trouble="restored")
                self._held.setdefault(name, first.text.encode())
        self._accept(name, now)
        if now.document and not first.document:
            if late and (name not in UPGRADED or (version_of(now.text) == newest and not self.upgrading)):
                self._held.pop(name, None)  # it was made without what the file has
                late(now.document)
            else:
                self._untouchable.add(name)
        del self._unread[name]

    def has(self, name: str) -> bool:
        return name in self._known

    def read(self, name: str) -> str:
        assert self.folder
        content = self._unwritten.get(name)
        return (self.folder / name).read_text(encoding="utf-8-sig") if content is None else content.decode()

    def mark_saved(self, name: str, document: msgspec.Struct) -> None:
        self._saved[name] = snapshot(document)

    def as_saved(self, name: str, blank: _S) -> _S:
        """Return the document as it was at the last commit, or `blank` if it is new."""
        return type(blank)(**dict(zip(blank.__struct_fields__, self._saved.get(name, astuple(blank)), strict=True)))

    def is_saved(self, name: str, document: msgspec.Struct) -> bool:
        return astuple(document) == self._saved.get(name)

    def save(self, name: str, document: object) -> None:
        if self.keeps:
            self._submit(name, encode(document))

    def delete(self, paths: Iterable[Path]) -> None:
        """Delete them after the files of the same save are written. A folder goes with all that it has."""
        for path in paths:
            if self.out:
                self._submit(name := path.relative_to(self.out).as_posix(), None)
                self._known.pop(name, None)

    def add_record(self, game: str, record: object) -> None:
        if self.keeps:
            with self._lock:
                paths = [Path(name) for name in (*self._unwritten, *self._held, *(self._gathered or ()))]
            with suppress(OSError):  # the stick is gone
                paths += self.folder.glob(_RECORDS) if self.folder else ()
            number = max((int(path.name[:8]) for path in paths if path.match(_RECORDS)), default=0) + 1
            self.save(f"records/{number:08}-{game}.json", record)

    @contextmanager
    def together(self) -> Iterator[None]:
        """Whatever is saved inside this block reaches the disk whole, or not at all."""
        if self._gathered is not None:
            yield
            return
        gathered = self._gathered = {}
        try:
            yield
        finally:
            self._gathered = None
            self._held |= {name: content for name, content in gathered.items() if content is not None}
            ready = {name: self._held.pop(name) for name in list(self._held) if self._may_write(name)}
            self._known |= {name: content for name, content in ready.items() if not name.startswith("records/")}
            with self._lock:
                self._unwritten |= ready | {name: None for name, content in gathered.items() if content is None}
            is_queued = self._writing and not (self._writing.running() or self._writing.done())
            if self.out and (self._unwritten or self._damaged) and not is_queued:
                self._writing = self._writer.submit(self._write_and_tell)

    def wait(self) -> None:
        """Wait until the writer has tried all that it was given."""
        if self._writing:
            self._writing.result()

    def _may_write(self, name: str) -> bool:
        is_unlisted = name.startswith("people/") and name not in self._known and LIST in self.blocked
        return bool(self.out) and name not in self.blocked and not is_unlisted

    def _submit(self, name: str, content: bytes | None) -> None:
        with self.together():
            assert self._gathered is not None
            if self.keeps:
                self._gathered[name] = content

    def retry(self) -> bool:
        """Try the lock, the unread files and the failed writes again. Return whether any of the first two worked."""
        before = self.out, len(self._unread)
        if self.keeps and self.folder and not self.out:
            with suppress(OSError):
                self._resume(self.folder)
        with self.together():  # its end wakes the writer
            for read_again in list(self._unread.values()) if self.out else ():
                read_again()
        if (worked := before != (self.out, len(self._unread))) and not self.blocked:
            self.wait()
            if not self.failing:
                self.notices.append(Notice("saving_again", good=True))
        return worked

    def _resume(self, folder: Path) -> None:
        """Begin to write, once the folder is locked and the last save is known to be whole."""
        if self._folder_lock and self._folder_lock.failure:
            self._folder_lock.take(folder)
        if self._stamps() == self._stamps_at_start:  # or another copy has saved meanwhile
            if _JOURNAL in self._unread:
                self._unread[_JOURNAL]()
            if _JOURNAL not in self.blocked:
                self.out = folder

    def copy_to(self, to: Path) -> None:
        """Write the whole data folder as it would be if everything had been saved."""
        with self._lock:
            newest = self._known | self._unwritten | self._held
        newest.pop(_JOURNAL, None)
        for name, content in newest.items():
            if content is not None:
                write_atomically(to / name, content)
        done = {*newest, *map(spare, newest)}
        for name, content in _readable_data(self.folder) if self.folder else ():
            if not {name, name.rpartition("/")[0]} & done:
                write_atomically(to / name, content)

    def _stamps(self) -> dict[Path, int]:
        with suppress(OSError):
            if folder := self.folder:
                paths = *folder.glob("*.json"), *folder.glob("*/*.json")
                return {path: path.stat().st_mtime_ns for path in paths if path.name != _JOURNAL}
        return {}

    def _write(self) -> None:
        """Write a batch, on the writer's thread. After a failure every file of it is still waiting."""
        assert self.out
        with self._lock:
            batch, damaged = dict(self._unwritten), list(self._damaged)
        for name in damaged:
            path = self.out / name
            with suppress(FileNotFoundError):
                move(path, unused_path(path.parent, path.name + ".unreadable-{}"))
            with self._lock:
                self._damaged.remove(name)
        if not self._old_data_kept and any(name in UPGRADED or name.startswith("people/") for name in batch):
            keep_old_data(self.out)
            self._old_data_kept = True
        files = {name: content for name, content in batch.items() if content is not None}
        doomed = [name for name in batch if name not in files]
        self._has_journal |= len(batch) > 1
        if self._has_journal:
            journal = _Journal(files={name: msgspec.Raw(content) for name, content in files.items()}, delete=doomed)
            write_atomically(self.out / _JOURNAL, msgspec.json.encode(journal))
        for folder in (folders := {(self.out / name).parent for name in files}):
            make_folder(folder)
        for_each_file(partial(_write_with_spare, self.out), files.items())
        for folder in folders:
            sync_folder(folder)
        for name in *doomed, *([_JOURNAL] if self._has_journal else []):
            delete_for_good(self.out / name)
        self._has_journal = False
        with self._lock:
            waiting = self._unwritten.items()
            self._unwritten = {name: new for name, new in waiting if name not in batch or new is not batch[name]}

    def _write_and_tell(self) -> None:
        try:
            self._write()
        except OSError:
            failed_before, self._write_failed = self._write_failed, True
            if not failed_before:
                self.notices.append(Notice("cannot_save"))
        else:
            failed_before, self._write_failed = self._write_failed, False
            if failed_before and not self.failing:
                self.notices.append(Notice("saving_again", good=True))


def _write_with_spare(folder: Path, file: tuple[str, bytes]) -> None:
    name, content = file
    replace_file(folder / name, content)
    if name.startswith("records/"):
        _drop_oldest_records(folder)
    else:
        replace_file(folder / spare(name), content)


def encode(document: object) -> bytes:
    # The only type that msgspec does not know is a translated text, which is stored as the string that it is.
    return msgspec.json.encode(document, enc_hook=str.__str__)


def snapshot(document: msgspec.Struct) -> tuple[object, ...]:
    """Return a copy of the fields, which is far quicker to compare than the file would be to encode."""
    return tuple(map(_copied, astuple(document)))


def _copied(value: object) -> object:
    if isinstance(value, dict):
        return {key: _copied(one) for key, one in value.items()}
    return value.copy() if isinstance(value, list | set) else value


def spare(name: str) -> str:
    return f"{name}.copy"


def _readable_data(folder: Path) -> Iterator[tuple[str, bytes]]:
    with suppress(OSError):
        for path in data_files(folder):
            with suppress(OSError):
                yield path.relative_to(folder).as_posix(), path.read_bytes()


def delete_for_good(path: Path) -> None:
    with suppress(FileNotFoundError):
        patiently(partial(shutil.rmtree, path) if path.is_dir() and not path.is_symlink() else path.unlink)
        sync_folder(path.parent)


def _drop_oldest_records(folder: Path) -> None:
    for path in sorted(folder.glob(_RECORDS))[:-_RECORDS_KEPT]:
        with suppress(OSError):  # the new record is safe, so this is no failure to save
            path.unlink()
