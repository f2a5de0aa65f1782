"""The awards need what a record lacks: how quick the presses were, and whose came to nothing."""

from typing import TYPE_CHECKING

from ..engine import Happening
from ..match import FalseStart, Hushed
from ..match.record import Record
from .happenings import InMatch

if TYPE_CHECKING:
    from ..match.match import Match

_OPENING = 3  # actions; a match that is first heard of later was taken up from a save


class MatchNotes:
    def __init__(self) -> None:
        self._match: Match | None = None
        self._from_the_start = False
        self._slipped: set[int] = set()

    def hear(self, happening: Happening) -> None:
        if not isinstance(happening, InMatch) or happening.demo or happening.practice:
            return
        match = happening.match
        if match is not self._match:
            self._match, self._from_the_start = match, len(match.history.entries) <= _OPENING
            self._slipped = set()
        if isinstance(happening.event, FalseStart | Hushed):
            self._slipped.add(happening.event.seat)

    def of(self, record: Record) -> tuple[dict[int, float], set[int]]:
        """Return each seat's quickest press, and the seats that may have slipped: all, unless it saw the whole."""
        if self._match and self._from_the_start and tuple(self._match.history.entries) == record.actions:
            return self._match.quickest, self._slipped
        return {}, set(range(len(record.seats)))
