"""Reads and writes the game's own JSON files. A file that cannot be read is never overwritten or deleted.

Files that are saved together go into one journal file first. If the program ends before it has written each of them,
the next start finishes the job from the journal. So the folder always opens as it was at one moment.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from ._upgrade import UPGRADED, keep_old_data
from .documents import version_of
from .writer import Writer, _patiently, unused_path, write_atomically

RECORDS_KEPT = 50
_RECORDS = "records/" + "[0-9]" * 8 + "-*.json"
_JOURNAL = "saving.json"
_T = TypeVar("_T")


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


class Files:
    """A file is named by its path inside the folder, with `/` after a subfolder."""

    def __init__(self, folder: Path | None, *, read_only: bool) -> None:
        self.folder = folder
        self.out = None if read_only else folder  # where it may write
        self.notices: list[Notice] = []
        self.failing = False
        self.untouchable: set[str] = set()
        self.writer = Writer(self._cannot_save, self._saving_again)
        self._gathered: dict[str, bytes] | None = None  # inside `together`
        self._unwritten: dict[str, bytes] = {}  # shared with the writer's thread
        self._lock = threading.Lock()
        self._has_journal = self._old_data_kept = False

    def finish_last_save(self) -> None:
        """It is called before any file is loaded."""
        journal = self.load(_JOURNAL, _Journal().version, lambda text: msgspec.json.decode(text, type=_Journal))
        if journal:
            self._has_journal = True
            self._unwritten = {name: bytes(content) for name, content in journal.files.items()}
        if _JOURNAL in self.untouchable:
            self.out = None  # the next start would put the journal's files over anything saved now

    def load(self, name: str, newest: int, decode: Callable[[str], _T]) -> _T | None:
        """It gives the file, or else its spare copy, or else None. Each trouble becomes a notice."""
        if self.folder is None:
            return None
        document, damaged, unread = None, False, False
        for source in name, spare(name):
            try:
                text = self.read(source)
                if version_of(text) > newest:
                    self.untouchable.add(name)
                    self.notices.append(Notice("newer", name))
                    return None
                document = decode(text)
                break
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:  # a scanner has it, or the stick is loose: it may be as good as ever next time
                self.untouchable.add(name)
                unread = True
            except (ValueError, RecursionError):
                damaged = True
                self._set_aside(self.folder / source, name)
        if unread or damaged:
            self.notices.append(Notice("unread" if unread else "restored" if document else "set_aside", name))
            if document:
                self._submit(name, text.encode())
        return document

    def read(self, name: str) -> str:
        assert self.folder
        content = self._unwritten.get(name)
        return (self.folder / name).read_text(encoding="utf-8-sig") if content is None else content.decode()

    def save(self, name: str, document: object) -> None:
        if self.out:
            self._submit(name, encode(document))

    def add_record(self, game: str, record: object) -> None:
        if self.out:
            with self._lock:
                waiting = [Path(name) for name in (*self._unwritten, *(self._gathered or ()))]
            earlier = (int(path.name[:8]) for path in (*waiting, *self.out.glob(_RECORDS)) if path.match(_RECORDS))
            self.save(f"records/{max(earlier, default=0) + 1:08}-{game}.json", record)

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
            with self._lock:
                self._unwritten |= {name: content for name, content in gathered.items() if name not in self.untouchable}
            if self.out and self._unwritten:
                self.writer.submit("files", self._write)

    def _submit(self, name: str, content: bytes) -> None:
        with self.together():
            assert self._gathered is not None
            self._gathered[name] = content

    def _write(self) -> None:
        """This runs on the writer's thread. After a failure every file of the batch is still waiting."""
        assert self.out
        with self._lock:
            batch = dict(self._unwritten)
        if not self._old_data_kept and batch.keys() & UPGRADED:
            keep_old_data(self.out)
            self._old_data_kept = True
        self._has_journal |= len(batch) > 1
        if self._has_journal:
            journal = _Journal(files={name: msgspec.Raw(content) for name, content in batch.items()})
            write_atomically(self.out / _JOURNAL, msgspec.json.encode(journal))
        for name, content in batch.items():
            write_atomically(self.out / name, content)
            if name.startswith("records/"):
                _drop_oldest_records(self.out)
            else:
                write_atomically(self.out / spare(name), content)
        if self._has_journal:
            _patiently((self.out / _JOURNAL).unlink)
            self._has_journal = False
        with self._lock:
            self._unwritten = {name: new for name, new in self._unwritten.items() if new is not batch.get(name)}

    def _set_aside(self, path: Path, name: str) -> None:
        try:
            if self.out:
                path.rename(unused_path(path.parent, path.name + ".unreadable-{}"))
        except OSError as error:
            self.untouchable.add(name)
            self._cannot_save(error)

    def _cannot_save(self, error: OSError) -> None:
        if not self.failing:
            self.failing = True
            self.notices.append(Notice("cannot_save"))

    def _saving_again(self) -> None:
        self.failing = False
        self.notices.append(Notice("saving_again", good=True))


def encode(document: object) -> bytes:
    # The only type that msgspec does not know is a translated text, which is stored as the string that it is.
    return msgspec.json.encode(document, enc_hook=str.__str__)


def spare(name: str) -> str:
    return f"{name}.copy"


def _drop_oldest_records(folder: Path) -> None:
    for path in sorted(folder.glob(_RECORDS))[:-RECORDS_KEPT]:
        with suppress(OSError):  # the new record is safe, so this is no failure to save
            path.unlink()
