"""What happens goes into one stream, which any number of listeners can follow."""

from collections.abc import Callable

import msgspec


class Happening(msgspec.Struct, frozen=True):
    """A happening is something that the people at the screen have just seen or done."""


class Happenings:
    def __init__(self) -> None:
        self._listeners: list[Callable[[Happening], None]] = []

    def listen(self, listener: Callable[[Happening], None]) -> None:
        self._listeners.append(listener)

    def tell(self, happening: Happening) -> None:
        for listener in self._listeners:
            listener(happening)
