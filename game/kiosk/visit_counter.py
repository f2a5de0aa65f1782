"""The kiosk's use is counted as it happens, so that a power cut loses less than a minute."""

from datetime import date

from ..engine import Happening
from ..scenes import MatchDecided, PuzzleSolved
from ..storage import Counts, Store

_SAVE_EVERY = 60.0


class VisitCounter:
    """A visit lasts from its first press to its last."""

    def __init__(self, kept: Store) -> None:
        self._kept = kept
        self._counted_to: float | None = None  # of the visit; None with nobody there

    def add(self, counts: Counts) -> None:
        self._kept.visits.add(date.today(), counts)

    def note_day(self) -> None:
        """A day on which nobody came gets a row too."""
        if date.today() not in self._kept.visits.days:
            self.add(Counts())

    def begin(self, at: float) -> None:
        self._counted_to = at
        self.add(Counts(visits=1))

    def go_on(self, at: float, least: float = _SAVE_EVERY) -> None:
        if self._counted_to is not None and (seconds := round(at - self._counted_to)) >= least:
            self._counted_to += seconds
            self.add(Counts(seconds=seconds))

    def end(self, last_press_at: float) -> None:
        self.go_on(last_press_at, 1)
        self._counted_to = None

    def hear(self, happening: Happening) -> None:
        match happening:
            case MatchDecided(record) if record.result:
                self.add(Counts(matches={record.game: 1}))
            case PuzzleSolved():
                self.add(Counts(puzzles=1))
