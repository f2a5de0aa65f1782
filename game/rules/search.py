"""Long searches are generators that yield after each slice of work, so that a caller can draw frames meanwhile."""

from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Search: TypeAlias = Generator[None, None, T]


class OutOfBudget(Exception):
    """A search was stopped before it knew its answer."""


def finish(search: Search[T]) -> T:
    try:
        while True:
            next(search)
    except StopIteration as stop:
        result: T = stop.value
        return result


def at_once(result: T) -> Search[T]:
    yield from ()
    return result


def within(slices: int, search: Search[T]) -> Search[T]:
    """Return the same search, raising OutOfBudget after so many slices. Slices, not seconds, so that results repeat."""
    job = Job(search)
    for _ in range(slices):
        if job.work():
            return job.result
        yield
    raise OutOfBudget


def first_of(*searches: Search[T]) -> Search[T]:
    """Give each search a slice in turn, and return the result of the first to end."""
    jobs = [Job(search) for search in searches]
    while True:
        for job in jobs:
            if job.work():
                return job.result
            yield


class Job(Generic[T]):
    """A search under way."""

    result: T

    def __init__(self, search: Search[T]) -> None:
        self._search = search
        self.done = False

    def work(self, slices: int = 1) -> bool:
        """Go on for some slices, and say whether the result is in."""
        if not self.done:
            try:
                for _ in range(slices):
                    next(self._search)
            except StopIteration as stop:
                self.result, self.done = stop.value, True
        return self.done
