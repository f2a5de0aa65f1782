"""The scene manager is a state machine of screens, with overlays stacked above the current one."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Generic, Protocol, TypeVar


class Coverable(Protocol):
    def cover(self) -> None:
        """The manager calls this when an overlay opens above the scene, or when the scene leaves the stage."""

    def uncover(self) -> None:
        """The manager calls this when the scene comes on top, for the first time or again."""


K = TypeVar("K")
S = TypeVar("S", bound=Coverable)


class SceneManager(Generic[K, S]):
    def __init__(self, transitions: Mapping[K, Collection[K]], build: Callable[..., S]) -> None:
        self._transitions, self._build = transitions, build
        self.stack: list[tuple[K, S]] = []

    @property
    def state(self) -> K:
        return self.stack[-1][0]

    @property
    def top(self) -> S:
        return self.stack[-1][1]

    def reset(self, state: K, *arguments: object) -> None:
        """Start at this state, whichever state came before."""
        self._enter([], state, arguments)

    def go(self, state: K, *arguments: object) -> None:
        self._check(state)
        self._enter([], state, arguments)

    def open(self, state: K, *arguments: object) -> None:
        self._check(state)
        self._enter(self.stack, state, arguments)

    def going(self, state: K, *arguments: object) -> Callable[[], None]:
        """Return a function that calls `go`, for a button's action."""
        return partial(self.go, state, *arguments)

    def opening(self, state: K, *arguments: object) -> Callable[[], None]:
        return partial(self.open, state, *arguments)

    def close(self) -> None:
        self.stack.pop()[1].cover()
        self.top.uncover()

    def offers(self, state: K) -> bool:
        """A state is offered if it exists at all in this program."""
        return state in self._transitions

    def _check(self, state: K) -> None:
        if state not in self._transitions[self.state] or not self.offers(state):
            raise LookupError(f"no transition from {self.state} to {state}")

    def _enter(self, below: list[tuple[K, S]], state: K, arguments: tuple[object, ...]) -> None:
        if self.stack:
            self.top.cover()
        self.stack = [*below, (state, self._build(state, *arguments))]
        self.top.uncover()
