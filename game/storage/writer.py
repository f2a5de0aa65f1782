"""One thread writes all files, so that saving never stalls a frame."""

import os
import threading
from collections.abc import Callable
from itertools import count
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def unused_path(folder: Path, name: str) -> Path:
    """The name has a place for a number, such as "puzzle-{:03}.toml"."""
    return next(path for number in count(1) if not (path := folder / name.format(number)).exists())


class Writer:
    """Runs jobs in order. A job that is still waiting gives way to a newer one of the same name."""

    def __init__(self, on_failure: Callable[[OSError], None]) -> None:
        self._on_failure = on_failure
        self._waiting: dict[str, Callable[[], None]] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def submit(self, name: str, job: Callable[[], None]) -> None:
        with self._lock:
            self._waiting[name] = job
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="writer")
                self._thread.start()

    def flush(self) -> None:
        while thread := self._thread:
            thread.join()

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                job = self._waiting.pop(next(iter(self._waiting)))
            try:
                job()
            except OSError as error:
                self._on_failure(error)
