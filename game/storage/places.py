"""The folders where people keep files: their own, and the sticks that are plugged in."""

import os
import sys
from glob import glob
from pathlib import Path
from string import ascii_uppercase

_OWN = "Desktop Asztal Documents Dokumentumok Downloads Letöltések OneDrive"
_MOUNTED = "media/*", "media/*/*", "run/media/*/*", "mnt/*", "Volumes/*"


def _home() -> Path:
    return Path(os.path.expanduser("~"))  # noqa: PTH111 (pathlib raises for a user with no home)


def own_folders() -> list[Path]:
    folders = _home(), *(_home() / name for name in _OWN.split())
    return [folder for folder in folders if os.path.isdir(folder)]  # noqa: PTH112


def outside_pages(data: Path | None) -> Path | None:
    """Return where pages go if the data folder is a hidden one of the home, which a snap's browser may not read."""
    hidden = data and data.is_relative_to(_home()) and str(data.relative_to(_home())).startswith(".")
    return _home() / "Mosolykert-worksheets" if hidden else None


def sticks() -> list[Path]:
    if sys.platform == "win32":
        drives = [Path(f"{letter}:/") for letter in ascii_uppercase[3:]]
    else:
        # pathlib's glob raises at a mount point that waits for its stick.
        drives = [Path(name) for pattern in _MOUNTED for name in sorted(glob(f"/{pattern}"))]  # noqa: PTH207
    return [drive for drive in drives if os.path.ismount(drive) and os.access(drive, os.R_OK)]
