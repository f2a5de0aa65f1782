"""Stray input was meant for the last screen, such as the second half of a double click or a mashed Enter."""

from collections.abc import Hashable
from math import dist

from ..engine import Command, Intent, Order, is_deliberate, touched
from ..scenes import Scene

_DOUBLE = 0.4  # seconds between the two halves of a double click or press
_STILLNESS = 0.6  # that ends a run of presses
_SAME_PLACE = 30


def _same_press(one: Intent, other: Intent) -> bool:
    here, there = touched(one), touched(other)
    return dist(here, there) < _SAME_PLACE if here and there else not here and not there


class StrayInput:
    def __init__(self) -> None:
        self._screen: Hashable = None
        self._changed_at = 0.0
        self._last: Intent | None = None  # the last press, unless something else has been done since
        self._last_was_for: Hashable = None

    def follow(self, scene: Scene, now: float) -> bool:
        """Return whether another screen has come up."""
        changed = (scene, scene.inner_screen) != self._screen
        if changed:
            self._screen, self._changed_at = (scene, scene.inner_screen), now
        return changed

    def swallows(self, intent: Intent, scene: Scene) -> bool:
        if not (touched(intent) or (isinstance(intent, Order) and intent.command is Command.CONFIRM)):
            if isinstance(intent, Order) and is_deliberate(intent):
                self._last = None  # whoever moves the ring has seen the screen
            return False
        last, must_be_seen = self._last, scene.must_be_seen_for is not None
        since = intent.at - last.at if last and _same_press(last, intent) else _STILLNESS
        stray = self._last_was_for != self._screen and since < (_STILLNESS if must_be_seen else _DOUBLE)
        stray |= intent.at - self._changed_at < (scene.must_be_seen_for or 0)
        if must_be_seen or not stray:
            self._last, self._last_was_for = intent, None if stray else self._screen
        return stray
