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
        """Seconds until a clock that was told to start does so."""
        return 0 if self._runs_from is None else max(0, self._runs_from - at)

    def start(self, at: float) -> None:
        self._runs_from = at

    def set(self, reading: float) -> None:
        """Set the clock, which has to be standing."""
        self._reading = reading

    def stop(self, at: float) -> None:
        self._reading, self._runs_from = self.read(at), None
