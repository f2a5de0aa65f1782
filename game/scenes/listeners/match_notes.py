"""What the awards need and a record lacks: how quick the presses were, and whose came to nothing."""

from typing import TYPE_CHECKING

from ...engine.happenings import Happening
from ...play.record import Record
from ...play.referee import FalseStart, Hushed
from ...rules.contract import RaceWon
from ..happenings import InMatch

if TYPE_CHECKING:
    from ...play.match import Match

_OPENING = 3  # actions; a match that is first heard of later was taken up from a save


class MatchNotes:
    def __init__(self) -> None:
        self._match: Match | None = None
        self._from_the_start = False
        self._quickest: dict[int, float] = {}
        self._slipped: set[int] = set()

    def hear(self, happening: Happening) -> None:
        if not isinstance(happening, InMatch) or happening.demo or happening.practice:
            return
        match = happening.match
        if match is not self._match:
            self._match, self._from_the_start = match, len(match.history.entries) <= _OPENING
            self._quickest, self._slipped = {}, set()
        match happening.event:
            case RaceWon(seat) if happening.game != "quick" and (time := match.referee.times.get(seat)):
                self._quickest[seat] = min(time, self._quickest.get(seat, time))
            case FalseStart(seat) | Hushed(seat):
                self._slipped.add(seat)

    def of(self, record: Record) -> tuple[dict[int, float], set[int]]:
        """Each seat's quickest winning press, and the seats that may have slipped: all, unless it was seen whole."""
        whole = self._match and self._from_the_start and tuple(self._match.history.entries) == record.actions
        return (self._quickest, self._slipped) if whole else ({}, set(range(len(record.seats))))
