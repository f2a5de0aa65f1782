"""What a match has to do next, and when."""

from collections.abc import Callable
from typing import Any

from ..rules import Job, Search

THINK_AGAIN = 1 / 60  # how much later a search that has not finished is asked again


class Agenda:
    """Each item has a name, and replaces an earlier one of that name. Unless `watched`, searches take no time."""

    def __init__(self, now: Callable[[], float], *, watched: bool) -> None:
        self._now, self._watched = now, watched
        self._items: dict[str, tuple[float, Callable[[], None]]] = {}
        self._jobs: list[Job[Any]] = []

    def __contains__(self, name: str) -> bool:
        return name in self._items

    def add(self, name: str, wait: float, then: Callable[[], None]) -> None:
        self._items[name] = self._now() + wait, then

    def add_search(self, name: str, search: Search[Any], wait: float, then: Callable[[Any], None]) -> None:
        """Hand on its result after `wait`, or as soon after as it is in. A result of None is dropped."""
        job = Job(search)
        self._jobs.append(job)

        def collect() -> None:
            while not job.work() and not self._watched:
                pass
            if not job.done:
                self.add(name, THINK_AGAIN, collect)
            elif job.result is not None:
                then(job.result)

        self.add(name, wait, collect)

    def put_off(self, name: str, wait: float) -> None:
        """The item, if it is there, comes no sooner than after `wait`."""
        if name in self._items:
            at, then = self._items[name]
            self._items[name] = max(at, self._now() + wait), then

    def cancel(self, name: str) -> None:
        self._items.pop(name, None)

    def clear(self) -> None:
        self._items, self._jobs = {}, []

    def first(self) -> tuple[float, Callable[[], None]] | None:
        if not self._items:
            return None
        name = min(self._items, key=lambda name: self._items[name][0])
        return self._items[name][0], lambda: self._items.pop(name)[1]()

    def think(self, slices: int) -> None:
        self._jobs = [job for job in self._jobs if not job.done]
        if self._jobs:
            self._jobs[0].work(slices)
