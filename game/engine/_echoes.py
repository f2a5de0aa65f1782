"""Some drivers report a touch a second time, as a mouse's click, and do not mark it as an echo."""

from math import dist

from .intents import FINGER, MOUSE, Pointer, Touch

_SOON = 0.3  # seconds
_SAME_PLACE = 30  # logical units


class Echoes:
    """The click may come before the touch or after it. Whichever comes second is the echo, until it is let go."""

    def __init__(self) -> None:
        self._recent: list[Pointer] = []
        self._echoing: set[str] = set()  # sources

    def is_echo(self, pointer: Pointer) -> bool:
        self._recent = [other for other in self._recent if pointer.at - other.at < _SOON]
        repeats = any(
            other.device != pointer.device and dist(other.position, pointer.position) < _SAME_PLACE
            for other in self._recent
        )
        if pointer.touch is Touch.DOWN:
            (self._echoing.add if repeats else self._echoing.discard)(pointer.source)
        echo = pointer.source in self._echoing or (repeats and pointer.device == MOUSE and pointer.touch is Touch.MOVE)
        if pointer.touch is Touch.UP:
            self._echoing.discard(pointer.source)
        if not echo and (pointer.device == FINGER or pointer.touch is Touch.DOWN):
            self._recent.append(pointer)
        return echo
