"""One running game to a data folder: each holds the files in memory, so two would erase each other's changes."""

from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout


class AlreadyOpen(OSError):
    """Another running copy has the data folder."""


def lock_folder(folder: Path | None) -> ExitStack:
    """Closing the result lets go of the folder, and so does the end of the process, however it comes."""
    held = ExitStack()
    if folder is not None:
        try:
            held.enter_context(FileLock(folder / "lock", blocking=False, fallback_to_soft=False))
        except Timeout:
            raise AlreadyOpen(f"the game is already open, with the data folder {folder}") from None
        except OSError:
            pass  # what cannot be locked cannot be written either, and the game says so when it first saves
    return held
