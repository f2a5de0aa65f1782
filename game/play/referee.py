"""The race referee: from stamped presses to "these seats were first". All times are match time."""

from dataclasses import dataclass
from enum import Enum, auto

from ..rules.contract import Event, Race
from . import timing


@dataclass(frozen=True)
class FalseStart(Event):
    seat: int


class Stage(Enum):
    CLOSED = auto()  # presses are late ones: timed, and never punished
    WAITING = auto()  # for the card: presses are false starts
    OPEN = auto()


class Referee:
    def __init__(self, delays: list[float]) -> None:
        self.delays = delays
        self.stage = Stage.CLOSED
        self.out: dict[int, str] = {}  # seats that are out for this card, with the reason
        self.times: dict[int, float] = {}  # each seat's first press, after the card was shown
        self.held: dict[int, float] = {}  # seat keys that are down, and since when
        self.blocked_until: dict[int, float] = {}
        self._race = Race(())
        self._out_next: dict[int, str] = {}
        self._shown_at: float | None = None
        self._entered: dict[int, float] = {}  # presses not yet judged, in order of arrival, at the time they count

    def get_ready(self) -> None:
        self.stage, self.out, self.times, self._shown_at = Stage.WAITING, self._out_next, {}, None
        self._out_next = {}

    def open(self, race: Race, now: float) -> None:
        self.stage, self._race, self._shown_at, self.times = Stage.OPEN, race, now, {}
        if race.standing:
            self.out = {}

    def forget_race(self) -> None:
        """A new round or game has nothing to do with the last card."""
        self.out, self.times, self._out_next, self._shown_at = {}, {}, {}, None

    def close(self) -> None:
        self.stage = Stage.CLOSED

    def press(self, seat: int, now: float) -> FalseStart | None:
        if self.stage is Stage.OPEN and self._race.strict and seat not in self._race.seats:
            self._out_next[seat] = "pressed_while_out"
        if seat in self.out or now < self.blocked_until.get(seat, 0):
            return None
        since_shown = 0 if self._shown_at is None else now - self._shown_at
        racing = self.stage is Stage.OPEN and seat in self._race.seats
        if self.stage is Stage.WAITING or (racing and not self._race.standing and since_shown < timing.FALSE_START):
            self.out[seat] = "false_start"
            return FalseStart(seat)
        if self._shown_at is not None and seat in self._race.seats:
            self.times.setdefault(seat, since_shown)
        if racing:
            self._entered.setdefault(seat, now + self.delays[seat] * self._race.evened)
        return None

    @property
    def decision_at(self) -> float | None:
        """When no other press can win any more; None if nobody has pressed."""
        if not self._entered:
            return None
        return min(self._entered.values()) + (timing.TOGETHER if self._race.together else 0)

    def decide(self) -> tuple[int, ...]:
        # The sort is stable, so of presses with one stamp the first to arrive wins.
        order = sorted(self._entered, key=self._entered.__getitem__)
        last_call = self._entered[order[0]] + timing.TOGETHER
        first = [seat for seat in order if self._entered[seat] <= last_call] if self._race.together else order[:1]
        # In a standing race the position hardly changes, so the presses behind the first are judged in their turn.
        later = order[len(first) :] if self._race.standing and not self._race.together else []
        self._entered = {seat: self._entered[seat] for seat in later}
        return tuple(first)

    def forget_presses(self) -> None:
        self._entered = {}

    def runner_up(self, winner: int) -> tuple[int, float] | None:
        """The next seat to press, and how much later it did; negative if it lost only by its delay."""
        others = [seat for seat in self.times if seat != winner]
        if winner not in self.times or not others:
            return None
        second = min(others, key=lambda seat: self.times[seat] + self.delays[seat])
        return second, self.times[second] - self.times[winner]
