"""The player's own level files. One that is deleted or replaced is only moved aside, into `levels/deleted/`."""

from pathlib import Path

from ..rules.puzzles.puzzle import Puzzle
from .levels import level_files, level_text
from .store import Store

_FOLDER, _DELETED = "levels", "levels/deleted"


def find_level(store: Store, name: str) -> Path | None:
    paths = level_files(store.folder / _FOLDER) if store.folder else []
    return next((path for path in paths if path.name == name), None)


def save_level(store: Store, puzzle: Puzzle, in_place_of: Path | None = None) -> Path | None:
    """The result is None if the level cannot be written. An old file that cannot be moved stays beside it."""
    path = store.add_file(_FOLDER, "puzzle-{:03}.toml", level_text(puzzle))
    if path and in_place_of and delete_level(store, in_place_of):
        return store.move_file(path, _FOLDER, in_place_of.name) or path
    return path


def delete_level(store: Store, path: Path) -> Path | None:
    """Where it now is. None if it cannot be moved."""
    return store.move_file(path, _DELETED, path.name)


def restore_level(store: Store, deleted: Path, name: str) -> Path | None:
    return store.move_file(deleted, _FOLDER, name)
