"""A worksheet is made between frames, saved, and opened in the browser."""

from collections.abc import Sequence

from ...engine import open_in_browser
from ...match.timing import SLICES_PER_STEP
from ...rules import Job
from ...rules.puzzles.puzzle import Puzzle
from ...storage import Notice, Store
from ...storage.places import outside_pages
from ...worksheet.page import worksheet
from .. import Context


def save_page(store: Store, name: str, page: str) -> None:
    """Save the page under a new number, and open it in the browser."""
    outside = outside_pages(store.folder)
    path = (outside and store.add_file(str(outside), name, page)) or store.add_file("worksheets", name, page)
    store.notices.append(Notice("worksheet", str(path), good=True) if path else Notice("cannot_save"))
    if path:
        open_in_browser(path)


class Printing:
    def __init__(self, app: Context) -> None:
        self._app = app
        self._job: Job[str] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, titled: Sequence[tuple[str, Puzzle]], *, answers: bool = True) -> None:
        self._job = Job(worksheet(self._app.texts, titled, answers=answers))

    def update(self) -> None:
        if self._job and self._job.work(4 * SLICES_PER_STEP):
            save_page(self._app.store, "worksheet-{:03}.html", self._job.result)
            self._job = None
