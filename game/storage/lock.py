"""One running game to a data folder: each holds the files in memory, so two would erase each other's changes."""

from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from ..language.errors import ENGLISH
from .writer import patiently


class AlreadyOpen(OSError):
    """Another running copy has the data folder."""


class FolderLock(ExitStack):
    failure: OSError | None = None  # why the folder is not locked; nothing may then be written to it

    def take(self, folder: Path) -> None:
        self.enter_context(FileLock(folder / "lock", blocking=False, fallback_to_soft=False))
        self.failure = None


def lock_folder(folder: Path | None) -> FolderLock:
    """Closing the result lets go of the folder, and so does the end of the process, however it comes."""
    lock = FolderLock()
    if folder is not None:
        try:
            patiently(lambda: lock.take(folder))
        except Timeout:
            raise AlreadyOpen(ENGLISH("sync.already_open", file=folder)) from None
        except OSError as error:
            lock.failure = error
    return lock
