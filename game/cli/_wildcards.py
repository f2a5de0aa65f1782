"""The shells of Windows do not expand * or ? in a file's name, so this module does."""

import glob
import os.path
from pathlib import Path

from .values import BadUsage


def files(text: str) -> list[Path]:
    """The files are sorted by name. A name that exists is no pattern, and square brackets are only letters."""
    if os.path.lexists(text) or not {"*", "?"} & set(text):
        return [Path(text)]
    # Path.glob takes no absolute pattern, and lets * match the ._ files that a Mac leaves on a stick.
    if found := sorted(glob.glob(text.replace("[", "[[]"))):  # noqa: PTH207
        return [*map(Path, found)]
    raise BadUsage(f"no file matches {text}")


def one_file(text: str) -> Path:
    found = files(text)
    if len(found) > 1:
        raise BadUsage(f"{text} matches {len(found)} files, such as {found[0]} and {found[1]}; name one")
    return found[0]
