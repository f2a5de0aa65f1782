"""Writes files so that neither a killed program nor a pulled stick leaves half of one."""

import errno
import os
import threading
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

_WAITS_FOR_A_HELD_FILE = 0.01, 0.02, 0.05, 0.1, 0.2, 0.4
_MANY, _AT_ONCE = 32, 16  # files
_T = TypeVar("_T")
_R = TypeVar("_R")


def patiently(step: Callable[[], _T]) -> _T:
    """Windows refuses while a virus scanner or an indexer has a file open, which it does after each write."""
    for wait in _WAITS_FOR_A_HELD_FILE:
        try:
            return step()
        except (FileNotFoundError, NotADirectoryError):
            raise
        except OSError:
            time.sleep(wait)
    return step()


def sync_folder(folder: Path) -> None:
    """A file's new name is safe from a pulled stick only when its folder has been written too."""
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EINVAL, errno.ENOTSUP):  # Windows and some disks cannot do it
            raise


def make_folder(folder: Path) -> None:
    new = [one for one in (folder, *folder.parents) if not one.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for one in new:
        sync_folder(one.parent)


def move(path: Path, to: Path) -> Path:
    make_folder(to.parent)
    patiently(lambda: path.rename(to))
    for folder in {to.parent, path.parent}:
        sync_folder(folder)
    return to


def write_atomically(path: Path, content: bytes) -> None:
    make_folder(path.parent)
    replace_file(path, content)
    sync_folder(path.parent)


def replace_file(path: Path, content: bytes) -> None:
    """Write one of many files in a folder. The caller makes the folder before them, and syncs it after."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")  # not a name that a file of the user's might have
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def for_each_file(write: Callable[[_T], _R], items: Collection[_T]) -> list[_R]:
    """Write many files side by side, since waiting for the disk is most of the time that each takes."""
    if len(items) < _MANY or not threading.main_thread().is_alive():  # a program that is ending starts no pool
        return list(map(write, items))
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        return list(pool.map(write, items))


def unused_path(folder: Path, name: str) -> Path:
    """The name has a place for a number, such as "puzzle-{:03}.toml"."""
    return next(path for number in count(1) if not (path := folder / name.format(number)).exists())
