"""The match runner: feeds the rules with actions from people, bots, chance and timers, and keeps the record.

It lives on match time, which its caller advances. Whatever is due happens at its own exact time, in order, so a
bot's press and a person's are compared by when they were made, never by frame.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec.structs import replace

from ..rules.contract import (
    Action,
    Awaiting,
    Beat,
    Event,
    GoOn,
    Move,
    Outcome,
    Pressed,
    RaceLost,
    RaceWon,
    Refusal,
    TimeUp,
)
from . import even, timing
from .agenda import Agenda
from .catalog import CATALOG
from .record import Record
from .referee import Referee, Stage
from .seats import humans
from .timers import Timers


@dataclass(frozen=True)
class Blocked(Event):
    """A needless press in a standing race: that seat's key does nothing for a while."""

    seat: int


class Match:
    """With `watched`, a race's clock waits for `shown` and bots think only in `think`. Without, nothing waits."""

    def __init__(
        self, record: Record, dice: Random, *, watched: bool = False, on_change: Callable[[Record], None] | None = None
    ) -> None:
        self.game = CATALOG[record.game]
        self.seats, self.options = record.seats, record.options
        self.history = record.replay()
        self.rules = self.history.rules
        self.pace = record.options.get("pace", "normal")
        self.even = record.options.get("even") == "on"
        self.referee = Referee(even.starting_delays(self.seats) if self.even else [0] * len(self.seats))
        self.timers = Timers(self.pace)
        self.bots = {
            number: self.game.bot(self.rules, number, seat.bot, Random(dice.random()))
            for number, seat in enumerate(self.seats)
            if seat.bot
        }
        for bot in self.bots.values():
            bot.people = humans(self.seats)
        self.now = self.ready_at = self._busy_until = record.actions[-1].at if record.actions else 0.0
        self.awaiting: Awaiting = self.rules.awaits(self.history.state)
        self._record, self._dice, self._watched, self._on_change = record, dice, watched, on_change
        self._events: list[tuple[float, Event]] = []  # each with the time at which to show it
        self._views: dict[int | None, Any] = {}
        self._agenda = Agenda(lambda: self.now, watched=watched)
        self._bot_presses: dict[int, float] = {}
        self._unshown = False
        self._given_up_on: set[int] = set()  # seats whose key is stuck
        self._plan()

    @property
    def record(self) -> Record:
        seats = self.seats
        if self.even:
            seats = tuple(replace(seat, delay=delay) for seat, delay in zip(seats, self.referee.delays, strict=True))
        return replace(self._record, seats=seats, actions=tuple(self.history.entries), result=self.awaiting.outcome)

    @property
    def holding(self) -> bool:
        """Whether the last events are still being shown."""
        return self.now < self.ready_at

    @property
    def busy(self) -> bool:
        """Like `holding`, but a piece that is still on its way holds up nobody."""
        return self.now < self._busy_until

    @property
    def outcome(self) -> Outcome | None:
        return None if self.holding else self.awaiting.outcome

    def view(self, seat: int | None = None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.rules.view(self.history.state, seat)
        return self._views[seat]

    def take_events(self) -> list[Event]:
        """Those whose time on screen has come."""
        due = [event for at, event in self._events if at <= self.now]
        self._events = [(at, event) for at, event in self._events if at > self.now]
        return due

    # What people do.

    def press(self, seat: int, at: float) -> None:
        self.advance(at)
        self._press(seat)
        self.advance(at)

    def hold_key(self, seat: int) -> None:
        self.referee.held.setdefault(seat, self.now)

    def release_key(self, seat: int) -> None:
        self.referee.held.pop(seat, None)
        self._given_up_on.discard(seat)
        if "held key" in self._agenda and not self._awaited_keys():
            self._agenda.cancel("held key")
            self._wait_for_cue()  # a new wait, or whoever let go would know when the card comes

    def play(self, move: Move) -> None:
        """Raises a Refusal, with nothing changed, if the move is not allowed."""
        if self.referee.decision_at is not None:
            raise Refusal("not_now")  # a call is judged on the position at the press
        self._apply(move)

    def skip_hold(self) -> None:
        self.ready_at = self._busy_until = self.now
        self._events = [(self.now, event) for _, event in self._events]
        if "ready" in self._agenda:
            self._agenda.add("ready", 0, self._begin)

    def hold_back_bots(self) -> None:
        """In free play, bots keep their hands off while a person is busy with a tile."""
        for seat in self.bots:
            self._agenda.put_off(f"move {seat}", timing.READING)

    # Time.

    def next_due(self) -> tuple[float, Callable[[], None]] | None:
        due: list[tuple[float, Callable[[], None]]] = []
        if self._bot_presses:
            seat = min(self._bot_presses, key=self._bot_presses.__getitem__)
            due.append((self._bot_presses[seat], lambda: self._bot_press(seat)))
        if (decision_at := self.referee.decision_at) is not None:
            due.append((decision_at, self._decide))  # everything else waits for the decision
        elif first := self._agenda.first():
            due.append(first)
        return min(due, key=lambda item: item[0], default=None)

    def advance(self, to: float) -> None:
        while (due := self.next_due()) and due[0] <= to:
            self.now = max(self.now, due[0])
            due[1]()
        self.now = max(self.now, to)

    def shown(self, at: float) -> None:
        """A frame with the present state reached the screen."""
        if self._unshown:
            self._unshown = False
            self.advance(at)
            self._open_race()

    def think(self, slices: int) -> None:
        self._agenda.think(slices)

    # One action after another.

    def _apply(self, action: Action) -> None:
        events = self.history.do(action, self.now)
        self.awaiting = self.rules.awaits(self.history.state)
        self._views = {}
        self._line_up(events)
        if isinstance(action, GoOn):
            self.referee.forget_race()
        for bot in self.bots.values():
            bot.watch(events)
        for event in events:
            if self.even and isinstance(event, RaceWon | RaceLost):
                self.referee.delays = even.after_race(self.referee.delays, event.seat, won=isinstance(event, RaceWon))
        self._plan()
        if self._on_change:
            self._on_change(self.record)

    def _line_up(self, events: list[Event]) -> None:
        """Events are shown one after another; one that takes no time goes with the one before it."""
        starts = ends = self.now
        for event in events:
            if event.beat is not Beat.NONE:
                seconds = timing.beat(event.beat, self.pace)
                starts, ends = ends, ends + (seconds if humans(self.seats) else min(seconds, timing.LONGEST_UNATTENDED))
            if event.beat not in (Beat.NONE, Beat.MOVE):
                self._busy_until = max(self._busy_until, ends)
            self._events.append((starts, event))
        self.ready_at = max(self.ready_at, ends)

    def _plan(self) -> None:
        self._agenda.clear()
        self._unshown = False
        self.timers.stop(self.now)
        race = self.awaiting.race
        if race and race.standing:
            self._bot_presses = {}
            self._open_race()
        else:
            self.referee.forget_presses()
            if self.referee.stage is Stage.OPEN or not race:
                self.referee.close()
        self._agenda.add("ready", self.ready_at - self.now, self._begin)

    def _begin(self) -> None:
        awaiting, race = self.awaiting, self.awaiting.race
        if not (race and race.standing) and (race or awaiting.chance):
            self._bot_presses = {}  # until now, the losers' late presses were still being timed
        if awaiting.cue:
            if not race:
                self.referee.get_ready()
            self._wait_for_cue()
        elif awaiting.chance:
            self._draw()
        elif not race:
            self._start_timer()
        elif not race.standing:
            self._unshown = True
            if not self._watched:
                self.shown(self.now)
        for seat in self.bots:
            if seat in awaiting.movers:
                self._let_bot_move(seat)

    def _draw(self) -> None:
        self._agenda.add_search("chance", self.rules.draw(self.history.state, self._dice), 0, self._apply)

    def _open_race(self) -> None:
        if race := self.awaiting.race:
            self.referee.open(race, self.now)
            self._start_timer()
            for seat in self.bots:
                if seat in race.seats or race.strict:
                    self._let_bot_react(seat)

    def _start_timer(self) -> None:
        if self.awaiting.timer:
            self.timers.start(self.awaiting.timer, self.now)
            self._agenda.add("timer", self.timers.left(self.now), self._time_up)

    def extend_timer(self, *, afresh: bool = False) -> None:
        """A step towards an answer earns a little more time."""
        if "timer" in self._agenda:
            self.timers.extend(self.now, afresh=afresh)
            self._agenda.add("timer", self.timers.left(self.now), self._time_up)

    def _time_up(self) -> None:
        self._apply(TimeUp())

    # Races.

    def _wait_for_cue(self) -> None:
        self._agenda.add("cue", self._dice.uniform(*timing.CUE_WAIT), self._cue)

    def _awaited_keys(self) -> set[int]:
        return self.referee.held.keys() - self._given_up_on if self.referee.stage is Stage.WAITING else set()

    def _cue(self) -> None:
        if self._awaited_keys():
            self._agenda.add("held key", timing.HELD_KEY_WAIT, self._reveal)
        else:
            self._reveal()

    def _reveal(self) -> None:
        if self.referee.stage is Stage.WAITING:
            self._given_up_on = set(self.referee.held)
            self.referee.out |= dict.fromkeys(self.referee.held, "held_key")
        self._draw()

    def _press(self, seat: int) -> None:
        if false_start := self.referee.press(seat, self.now):
            self._events.append((self.now, false_start))

    def _bot_press(self, seat: int) -> None:
        del self._bot_presses[seat]
        self._press(seat)

    def _decide(self) -> None:
        seats = self.referee.decide()
        try:
            self._apply(Pressed(seats))
        except Refusal:
            self.referee.blocked_until[seats[0]] = self.now + timing.BLOCKED_KEY
            self._events.append((self.now, Blocked(seats[0])))

    # Bots.

    def _let_bot_react(self, seat: int) -> None:
        opened_at = self.now

        def press_after(seconds: float) -> None:
            self._bot_presses[seat] = opened_at + seconds

        self._agenda.add_search(f"react {seat}", self.bots[seat].react(self.view(seat)), 0, press_after)

    def _let_bot_move(self, seat: int) -> None:
        bot, view = self.bots[seat], self.view(seat)
        self._agenda.add_search(f"move {seat}", bot.move(view), bot.thinking_time(view), self._apply)
