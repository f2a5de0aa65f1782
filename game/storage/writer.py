"""One thread writes all files, so that saving never stalls a frame."""

import errno
import os
import threading
import time
from collections.abc import Callable, Collection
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
    from concurrent.futures import ThreadPoolExecutor  # the launch does without it

    with ThreadPoolExecutor(_AT_ONCE) as pool:
        return list(pool.map(write, items))


def unused_path(folder: Path, name: str) -> Path:
    """The name has a place for a number, such as "puzzle-{:03}.toml"."""
    return next(path for number in count(1) if not (path := folder / name.format(number)).exists())


class Writer:
    """Runs one job each time it is woken, and tells how it went."""

    def __init__(self, job: Callable[[], None], report: Callable[[bool], None]) -> None:
        self._job, self._report = job, report
        self._wanted = False
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def wake(self) -> None:
        with self._lock:
            self._wanted = True
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="writer")
                self._thread.start()

    def join(self) -> None:
        while thread := self._thread:
            thread.join()

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._wanted:
                    self._thread = None
                    return
                self._wanted = False
            try:
                self._job()
            except OSError:
                self._report(False)
            else:
                self._report(True)
