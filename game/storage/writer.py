"""One thread writes all files, so that saving never stalls a frame."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

_WAITS_FOR_A_HELD_FILE = 0.01, 0.02, 0.05, 0.1, 0.2, 0.4


def _patiently(step: Callable[[], object]) -> None:
    """Windows refuses while a virus scanner or an indexer has a file open, which it does after each write."""
    for wait in _WAITS_FOR_A_HELD_FILE:
        with suppress(PermissionError):
            step()
            return
        time.sleep(wait)
    step()


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")  # not a name that a file of the user's might have
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def unused_path(folder: Path, name: str) -> Path:
    """The name has a place for a number, such as "puzzle-{:03}.toml"."""
    return next(path for number in count(1) if not (path := folder / name.format(number)).exists())


class Writer:
    """Runs jobs in order. A job that is still waiting, or has failed, gives way to a newer one of the same name."""

    def __init__(self, on_failure: Callable[[OSError], None], on_recovery: Callable[[], None] | None = None) -> None:
        self._on_failure, self._on_recovery = on_failure, on_recovery
        self._waiting: dict[str, Callable[[], None]] = {}
        self._failed: dict[str, Callable[[], None]] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def submit(self, name: str, job: Callable[[], None]) -> None:
        with self._lock:
            self._waiting[name] = job
            self._wake()

    def retry(self) -> None:
        with self._lock:
            self._waiting = self._failed | self._waiting
            self._wake()

    def flush(self) -> None:
        """Wait for every job, and give those that have failed one more try."""
        self._join()
        self.retry()
        self._join()

    def _join(self) -> None:
        while thread := self._thread:
            thread.join()

    def _wake(self) -> None:
        if self._waiting and self._thread is None:
            self._thread = threading.Thread(target=self._run, name="writer")
            self._thread.start()

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                name = next(iter(self._waiting))
                job = self._waiting.pop(name)
                # While it runs it is not among the failed, or a retry would run it a second time.
                failed_before = self._failed.pop(name, None)
            try:
                job()
            except OSError as error:
                with self._lock:
                    self._failed[name] = job
                self._on_failure(error)
            else:
                if failed_before and not self._failed and self._on_recovery:
                    self._on_recovery()
