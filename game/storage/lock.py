"""One running game to a data folder: each holds the files in memory, so two would erase each other's changes."""

from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout


class AlreadyOpen(OSError):
    """Another running copy has the data folder."""


class _FolderLock(ExitStack):
    failure: OSError | None = None  # why the folder could not be locked; nothing may then be written to it


def lock_folder(folder: Path | None) -> _FolderLock:
    """Closing the result lets go of the folder, and so does the end of the process, however it comes."""
    held = _FolderLock()
    if folder is not None:
        try:
            held.enter_context(FileLock(folder / "lock", blocking=False, fallback_to_soft=False))
        except Timeout:
            raise AlreadyOpen(f"the game is already open, with the data folder {folder}") from None
        except OSError as error:
            held.failure = error
    return held
