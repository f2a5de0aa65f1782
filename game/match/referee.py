"""The race referee: from stamped presses to "these seats were first". All times are match time."""

from collections.abc import Collection
from enum import Enum, auto

import msgspec

from ..rules import Event, Race
from . import timing


class FalseStart(Event, frozen=True):
    seat: int


class Hushed(Event, frozen=True):
    """A small child's press was dropped. The reason is `wait` or `not_that_one`."""

    seat: int
    reason: str


class Account(msgspec.Struct, frozen=True):
    """How a race went for the seat whose press counted."""

    time: float  # from the card to its press
    foul: bool  # the press was a mistake, so it beat nobody
    runner_up: tuple[int, float] | None  # the next rightful press, and how much later it was made
    held_back: tuple[int, ...]  # pressed sooner and rightly, and lost only by their delays; the soonest first
    fouls: dict[int, str]  # the others who could not have won: `wrong`, or why they were out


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
        self.helped: Collection[int] = ()  # small children, whose early and wrong presses are dropped
        self.resting_until: dict[int, float] = {}  # they are being shown to wait
        self.measured: list[tuple[int, float]] = []  # the seats and times of rightful presses, for even chances
        self.weight = 1.0  # how many times a delay counts in this game
        self.wait = 0.0  # before a decision, for presses that were made sooner and have yet to arrive
        self._race = Race(())
        self._hushed: set[tuple[int, str]] = set()  # the seats and reasons, for this card
        self._impatient: set[int] = set()  # small children who pressed before this card
        self._behind: dict[int, float] = {}  # the presses that the last decision left unjudged
        self._decided_at = 0.0
        self._made_at: dict[int, float] = {}
        self._wrong: Collection[int] = ()
        self._decided_with = delays  # a result changes the delays before the account of its race is read
        self._out_for: dict[int, int] = {}  # so many more cards
        self._shown_at: float | None = None
        self._entered: dict[int, float] = {}  # presses not yet judged, in order of arrival, at the time they count

    def delay(self, seat: int) -> float:
        """Return how much later this seat's presses count in this game."""
        return self.delays[seat] * self.weight

    def get_ready(self) -> None:
        self.stage, self.times, self._shown_at = Stage.WAITING, {}, None
        self._hushed, self._impatient = set(), set()
        self.out = dict.fromkeys(self._out_for, "pressed_while_out")
        self._out_for = {seat: cards - 1 for seat, cards in self._out_for.items() if cards > 1}

    def open(self, race: Race, now: float, wrong: Collection[int] = ()) -> None:
        """`wrong` are the seats whose press would be a mistake."""
        self.stage, self._race, self._shown_at, self.times, self._wrong = Stage.OPEN, race, now, {}, wrong
        if race.standing:
            self.out = {}

    def forget_race(self) -> None:
        """A new round or game has nothing to do with the last card."""
        self.out, self.times, self._out_for, self._shown_at = {}, {}, {}, None

    def close(self) -> None:
        self.stage = Stage.CLOSED

    def press(self, seat: int, now: float, later: float = 0) -> FalseStart | Hushed | None:
        """The press counts so much `later`, besides the seat's delay."""
        if seat in self.helped and (reason := self._reason_to_hush(seat, now)):
            return self._hush(seat, reason, now)
        if self.stage is Stage.OPEN and self._race.strict and seat not in self._race.seats:
            self._out_for[seat] = self._race.out_for[seat] if self._race.out_for else 1
        if seat in self.out or now < self.blocked_until.get(seat, 0):
            return None
        since_shown = 0 if self._shown_at is None else now - self._shown_at
        racing = self.stage is Stage.OPEN and seat in self._race.seats
        if self._too_early(seat, now):
            self.out[seat] = "false_start"
            return FalseStart(seat)
        if self._shown_at is not None and seat in self._race.seats and seat not in self.times:
            self.times[seat] = since_shown
            if not (self._race.standing or seat in self._wrong or seat in self._impatient):
                self.measured.append((seat, since_shown + later))
        if racing and seat not in self._entered:
            if seat in self._impatient:  # the others' delays must not make tapping pay
                later += max(self.delays) * self.weight + timing.IMPATIENCE
            else:
                later += self.delay(seat) * self._race.evened
            self._entered[seat], self._made_at[seat] = now + later, now
        return None

    def _hush(self, seat: int, reason: str, now: float) -> Hushed | None:
        """Every card is a fresh chance, and the child is told again."""
        if self._too_early(seat, now):
            self._impatient.add(seat)
        if (seat, reason) in self._hushed:
            return None
        self._hushed.add((seat, reason))
        self.resting_until[seat] = now + timing.KEY_REST
        return Hushed(seat, reason)

    def forgive(self, seat: int) -> None:
        """In a practice, whoever is told to press must not be made to wait."""
        self._impatient.discard(seat)
        self._hushed = set()

    def open_since(self, seat: int) -> float | None:
        """Return when the race opened, if it is open to this seat."""
        return self._shown_at if self.stage is Stage.OPEN and seat in self._race.seats else None

    def on_its_way(self, seat: int) -> tuple[float, float] | None:
        """Return when the seat's press was made and when it will count, if it has yet to be judged."""
        return (self._made_at[seat], self._entered[seat]) if seat in self._entered else None

    def _too_early(self, seat: int, now: float) -> bool:
        if self.stage is Stage.OPEN and seat in self._race.seats and not self._race.standing:
            return now - (self._shown_at or 0) < timing.FALSE_START
        return self.stage is Stage.WAITING

    def _reason_to_hush(self, seat: int, now: float) -> str | None:
        if self._too_early(seat, now):
            return "wait"
        if self.stage is not Stage.OPEN:
            return None
        return "wait" if seat not in self._race.seats else "not_that_one" if seat in self._wrong else None

    @property
    def decision_at(self) -> float | None:
        """When no other press can win any more; None if nobody has pressed."""
        if not self._entered:
            return None
        return min(self._entered.values()) + self.wait + (timing.TOGETHER if self._race.together else 0)

    def decide(self) -> tuple[int, ...]:
        self._decided_with = list(self.delays)
        # The sort is stable, so of presses with one stamp the first to arrive wins.
        order = sorted(self._entered, key=self._entered.__getitem__)
        self._decided_at = self._entered[order[0]]
        last_call = self._entered[order[0]] + timing.TOGETHER
        first = [seat for seat in order if self._entered[seat] <= last_call] if self._race.together else order[:1]
        # In a standing race the position hardly changes, so the presses behind the first are judged in their turn.
        self._behind = {seat: self._entered[seat] for seat in order[len(first) :]}
        self._entered = self._behind if self._race.standing and not self._race.together else {}
        return tuple(first)

    def outrun(self) -> tuple[float, list[int]]:
        """Return how long the last race took to decide, and the seats that had a right to press in it and never did."""
        silent = [seat for seat in self._race.seats if seat not in (*self.times, *self._wrong, *self.out)]
        return (0, []) if self._shown_at is None else (self._decided_at - self._shown_at, silent)

    def go_on(self, race: Race) -> None:
        """The first press was a miss that stops nobody else, so the presses behind it are judged in their turn."""
        self._race, self._entered = race, self._behind

    def forget_presses(self) -> None:
        self._entered = {}

    def runner_up(self, winner: int) -> tuple[int, float] | None:
        """Return the next seat to press, and how much later it did; negative if it lost only by its delay."""
        others = [seat for seat in self.times if seat != winner]
        if winner not in self.times or not others:
            return None
        second = min(others, key=lambda seat: self.times[seat] + self.delays[seat])
        return second, self.times[second] - self.times[winner]

    def account(self, seat: int) -> Account | None:
        """Describe the last race, which this seat settled. Late presses add to it until the next card is awaited."""
        if seat not in self.times:
            return None
        time, foul = self.times[seat], seat in self._wrong
        others = sorted(self.times.keys() - {seat}, key=self.times.__getitem__)
        rivals = [] if foul else [other for other in others if other not in self._wrong]
        sooner = (other for other in rivals if self.times[other] < time)
        held_back = tuple(other for other in sooner if self._decided_with[other] > self._decided_with[seat])
        behind = ((other, self.times[other] - time) for other in rivals if self.times[other] >= time)
        fouls = {other: "wrong" for other in others if other in self._wrong} | self.out
        return Account(time, foul, next(behind, None), held_back, fouls)
