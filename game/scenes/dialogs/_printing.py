"""A worksheet that is made between frames, saved, and opened in the browser."""

import webbrowser
from collections.abc import Sequence
from threading import Thread

from ...play.timing import SLICES_PER_STEP
from ...rules.garden.puzzle import Puzzle
from ...rules.search import Job
from ...storage.store import Notice
from ...worksheet.page import worksheet
from ..context import Context


class Printing:
    def __init__(self, app: Context) -> None:
        self._app = app
        self._job: Job[str] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, titled: Sequence[tuple[str, Puzzle]]) -> None:
        self._job = Job(worksheet(self._app.texts, titled))

    def update(self) -> None:
        if self._job and self._job.work(4 * SLICES_PER_STEP):
            store = self._app.store
            path = store.add_file("worksheets", "worksheet-{:03}.html", self._job.result)
            store.notices.append(Notice("worksheet", str(path), good=True) if path else Notice("cannot_save"))
            self._job = None
            if path:  # some browsers do not answer until they are closed
                Thread(target=webbrowser.open, args=[path.absolute().as_uri()], daemon=True).start()
