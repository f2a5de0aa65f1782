from ..rules import Timer
from . import timing


class MatchClock:
    """The one clock of a match, for people and bots alike. It turns the loop's time into match time, and can stop."""

    def __init__(self, start: float = 0) -> None:
        self._reading = start
        self._runs_from: float | None = None

    def read(self, at: float) -> float:
        return self._reading if self._runs_from is None else self._reading + max(0, at - self._runs_from)

    def running(self, at: float) -> bool:
        return self._runs_from is not None and at >= self._runs_from

    def countdown(self, at: float) -> float:
        """Return seconds until a clock that was told to start does so."""
        return 0 if self._runs_from is None else max(0, self._runs_from - at)

    def start(self, at: float) -> None:
        self._runs_from = at

    def set(self, reading: float) -> None:
        """Set the clock, which has to be standing."""
        self._reading = reading

    def stop(self, at: float) -> None:
        self._reading, self._runs_from = self.read(at), None


class Timers:
    """Runs the one timer that the rules await, and remembers how far the stopped ones had got."""

    def __init__(self, pace: str) -> None:
        self._pace = pace
        self._left: dict[Timer, float] = {}
        self._running: Timer | None = None
        self._ends_at = self._limit = 0.0

    def start(self, timer: Timer, now: float, seconds: float | None = None) -> None:
        """Run for `seconds`, or else for its limit at this pace."""
        self._running = timer
        self._limit = timing.limit(timer.limit, self._pace) if seconds is None else seconds
        self._ends_at = now + self._left.get(timer, self._limit)

    def restart(self, now: float, seconds: float) -> None:
        self._limit, self._ends_at = seconds, now + seconds

    def stop(self, now: float) -> None:
        if self._running:
            self._left[self._running] = self.left(now)
        self._running, self._limit = None, 0

    def left(self, now: float) -> float:
        return max(0, self._ends_at - now)

    def share_left(self, now: float) -> float | None:
        return min(1, self.left(now) / self._limit) if self._running else None
