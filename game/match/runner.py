"""The match runner: feeds the rules with actions from people, bots, chance and timers, and keeps the record.

It lives on match time, which its caller advances. Whatever is due happens at its own exact time, in order, so a
bot's press and a person's are compared by when they were made, never by frame.
"""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from msgspec import to_builtins
from msgspec.structs import replace

from ..rules import CHANCE, Action, Beat, Event, Excuse, GoOn, Move, Outcome, Pressed, Refusal, TimeUp, finish, require
from ..rules.cards.piles import Won
from . import timing
from .agenda import Agenda
from .controller import Controller, Host
from .crew import Crew
from .evener import note_outrun, note_times, set_delays
from .pick import Question
from .prompt import Choice, Kind, Prompt
from .prompter import Prompts
from .record import Record
from .referee import Stage
from .seats import humans
from .state import MatchState
from .tempo import Tempo

_WRONG_SUMS = ("wrong_number", "wrong_tile", "inexact", "too_many_flowers", "too_few_flowers")


class Blocked(Event, frozen=True):
    """A needless press in a standing race: that seat's key does nothing for a while."""

    seat: int


class Runner(MatchState):
    def __init__(
        self, record: Record, dice: Random, *, watched: bool = False, on_change: Callable[[Record], None] | None = None
    ) -> None:
        super().__init__(record)
        self._record, self._dice, self._watched, self._on_change = record, dice, watched, on_change
        self._agenda = Agenda(lambda: self.now, watched=watched)
        self._tempo = Tempo(self)
        self._prompts = Prompts(self, self._tempo)
        host = Host(self._prompts, self._agenda, self._tempo, self._give, self._press)
        self.controllers = [Controller(self, seat, host) for seat in range(len(self.seats))]
        self.carried: dict[str, int] = {}  # the pieces in the pointers' and gamepads' hands, each with its seat
        self._crew = Crew(self, self._agenda, self._apply, self._press)
        self._take_seats(range(len(self.seats)))
        self.quickest: dict[int, float] = {}  # by seat: the quickest press that has won a card
        self._unshown = self._race_was_won = False
        self._given_up_on: set[int] = set()  # seats whose key is stuck
        set_delays(self)
        self._plan()

    @property
    def record(self) -> Record:
        seats = tuple(replace(seat, times=()) if seat.bot else seat for seat in self.seats)
        if self.even:
            seats = tuple(
                replace(seat, delay=min(delay, timing.EVEN_CAP))
                for seat, delay in zip(seats, self.referee.delays, strict=True)
            )
        return replace(self._record, seats=seats, actions=tuple(self.history.entries), result=self.awaiting.outcome)

    @property
    def ready_at(self) -> float:
        return self._tempo.ready_at

    @property
    def holding(self) -> bool:
        """Whether the last events are still being shown."""
        return self._tempo.holding

    @property
    def busy(self) -> bool:
        """Whether an event stops play. Unlike `holding`, this leaves out a piece that is still on its way."""
        return self.now < self._tempo.busy_until

    @property
    def outcome(self) -> Outcome | None:
        return None if self.holding else self.awaiting.outcome

    def take_events(self) -> list[Event]:
        """Return the events whose time on screen has come."""
        return self._tempo.take_events()

    def held_for(self, event: Event) -> float:
        """Return the seconds for which an event that has just been taken holds up the table."""
        return self._tempo.held_for(event)

    def prompt(self, seat: int) -> Prompt:
        return self._prompts.of(seat)

    def holder_of(self, piece: str) -> int | None:
        questions = filter(None, (controller.question for controller in self.controllers))
        holders = {question.taken[0].id: question.seat for question in questions if question.taken} | self.carried
        return holders.get(piece) if self.hooks.shares_pieces and self.awaiting.at_once else None

    @property
    def choosing(self) -> Question | None:
        """The step that the person to move has reached. Where several move at once, each controller has its own."""
        return next((controller.question for controller in self.controllers if controller.question), None)

    @property
    def pick(self) -> Question | None:
        """The same as `choosing`, but only for the answer that follows a press in a race."""
        return self.choosing if self.awaiting.is_timed else None

    def _take_seats(self, numbers: Iterable[int]) -> None:
        self._crew.seat(numbers, self._dice)
        self.referee.wait = timing.WAIT_FOR_PHONES * any(seat.on_phone for seat in self.seats)
        small = {number for number in humans(self.seats) if self.seats[number].child}
        self.referee.helped = small if self.options.get("child-help") == "on" else ()

    # Time.

    def next_due(self) -> tuple[float, Callable[[], None]] | None:
        due = self._crew.next_press()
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

    def _do(self, action: Action) -> list[Event]:
        told = self.hooks.told(action)
        self.referee.measured += self.hooks.times_in(action, self.rules.in_play(self.history.state)[1])
        note_times(self)
        events = self.history.do(action, self.now)
        for won in (event for event in events if isinstance(event, Won)):
            self._race_was_won = True
            if time := self.referee.times.get(won.seat):
                self.quickest[won.seat] = min(time, self.quickest.get(won.seat, time))
        self._follow_history()
        self._prompts.note(action)
        for bot in self.bots.values():
            bot.watch(events)
        return [*told, *events]

    def _apply(self, action: Action) -> None:
        self._tempo.after_a_pick = self.pick is not None
        self._tempo.line_up(self._do(action))
        for controller in self.controllers:
            controller.note(action)
        if self.lifted not in self.awaiting.movers and not self.awaiting.chance:
            self.lifted = None
        if isinstance(action, Move):
            # An impatient press before one's turn must not cost the call after it.
            self.referee.blocked_until.pop(action.seat, None)
        elif isinstance(action, GoOn):
            self.referee.forget_race()
            set_delays(self)
        self._plan()
        self._changed()

    def _give(self, action: Move | TimeUp) -> None:
        """Hand a move, or the lack of one, to the rules. A wrong sum is refused, and noted for the teacher."""
        require(self.referee.decision_at is None, "not_now")  # a call is judged on the position at the press
        try:
            self._apply(self._excused(self.history.state, action))
        except Refusal as refusal:
            if refusal.reason in _WRONG_SUMS:
                wrong_sums = {len(self.history.entries): to_builtins(action)} | dict(self._record.wrong_sums or ())
                self._record = replace(self._record, wrong_sums=tuple(wrong_sums.items()))
                self._changed()
            raise

    def _excused(self, state: object, action: Move | TimeUp) -> Action:
        """Return the action, or an excuse if it is a small child's miss."""
        awaiting = self.rules.awaits(state)
        if not awaiting.timer or awaiting.race or not any(seat in self.referee.helped for seat in awaiting.movers):
            return action
        missed = self.hooks.is_a_miss(action, self.rules.apply(state, action)[1], self.rules.in_play(state)[1])
        return Excuse() if missed and self.hooks.rules.since(2) else action

    def _changed(self) -> None:
        if self._on_change:
            self._on_change(self.record)

    def _plan(self) -> None:
        self._agenda.clear()
        self._unshown = False
        self.timers.stop(self.now)
        race = self.awaiting.race
        if race and race.standing:
            self._crew.forget_presses()
            self._open_race()
        else:
            self.referee.forget_presses()
            if self.referee.stage is Stage.OPEN or not race:
                self.referee.close()
        self._agenda.add("ready", self.ready_at - self.now, self._begin)

    def _await_hold(self) -> None:
        if "ready" in self._agenda:
            self._agenda.add("ready", max(0, self.ready_at - self.now), self._begin)

    def _begin(self) -> None:
        awaiting, race = self.awaiting, self.awaiting.race
        if not (race and race.standing) and (race or awaiting.chance):
            self._crew.forget_presses()  # until now, the losers' late presses were still being timed
        if awaiting.cue:
            if not race:
                self._get_ready()
            self._wait_for_cue()
        elif awaiting.chance:
            self._draw()
        elif not race:
            self._start_timer()
            self._ask()
        elif race.standing:
            self._ask()
        else:
            self._unshown = True
            if not self._watched:
                self.shown(self.now)
        self._let_move()

    def _let_move(self) -> None:
        self._crew.let_move()
        for seat in set(self.awaiting.movers) - self.bots.keys():
            if move := self.hooks.foregone(self._prompts.knowledge(seat)):
                self._agenda.add(f"move {seat}", 0, partial(self._apply, move))

    def _ask(self) -> None:
        for seat in self.awaiting.movers:
            self.controllers[seat].ask()

    def _draw(self) -> None:
        state = self.history.state
        search = self.hooks.draw(self.rules.in_play(state)[1], self.seats, self.history.entries, self._dice)
        self._agenda.add_search("chance", search or self.rules.draw(state, self._dice), 0, self._apply)

    def _open_race(self) -> None:
        if race := self.awaiting.race:
            self.referee.open(race, self.now, self.rules.wrong_pressers(self.history.state))
            self._start_timer()
            self._crew.let_react(self.bots)

    def _start_timer(self) -> None:
        if timer := self.awaiting.timer:
            self.timers.start(timer, self.now, self._tempo.limit(timer.limit))
            for_phones = self.referee.wait if self.awaiting.race else 0  # a press made in time may be on its way
            self._agenda.add("timer", self.timers.left(self.now) + for_phones, self._time_up)

    def _time_up(self) -> None:
        self._give(TimeUp())

    # Races.

    def _get_ready(self) -> None:
        if self._race_was_won:
            note_outrun(self)
        self._race_was_won = False
        set_delays(self)
        self.referee.get_ready()

    def _wait_for_cue(self) -> None:
        self._agenda.add("cue", self._dice.uniform(*timing.CUE_WAIT), self._cue)

    def _awaited_keys(self) -> set[int]:
        return self._held_keys() - self._given_up_on if self.referee.stage is Stage.WAITING else set()

    def _held_keys(self) -> set[int]:
        return self.referee.held.keys() - self.referee.helped

    def _cue(self) -> None:
        if self._awaited_keys():
            self._agenda.add("held key", timing.HELD_KEY_WAIT, self._reveal)
        else:
            self._reveal()

    def _reveal(self) -> None:
        if self.referee.stage is Stage.WAITING:
            self._given_up_on = self._held_keys()
            self.referee.out |= dict.fromkeys(self._given_up_on, "held_key")
        self._draw()

    def _press(self, seat: int, meant: Choice | None = None, ago: float = 0) -> None:
        """Only a seat's first press counts, with the answer that it meant."""
        if self.awaiting.race and not self.referee.on_its_way(seat):
            self.controllers[seat].meant = meant
        if remark := self.referee.press(seat, self.now - ago, 0 if meant else self._head_start(seat)):
            self._tempo.announce(remark)
        note_times(self)

    def _head_start(self, seat: int) -> float:
        """Return the time that a press without an answer saves, against people who have to choose a key."""
        others_point = any(self.seats[other].points for other in humans(self.seats) if other != seat)
        could_answer = others_point and self.prompt(seat).kind is Kind.RACE and self.prompt(seat).choices
        return self.hooks.single_key_delay if could_answer else 0

    def _miss_in_passing(self, seat: int) -> bool:
        """Play a wrong answer that came with its press and leaves the race open, without stopping the others."""
        meant, timer = self.controllers[seat].meant, self.awaiting.timer
        if not meant or not meant.move:
            return False
        state, _ = self.rules.apply(self.history.state, Pressed((seat,)))
        actions = [Pressed((seat,)), self._excused(state, meant.move)]
        state, _ = self.rules.apply(state, actions[-1])
        if self.rules.awaits(state) == CHANCE:  # such as the place that a paid card goes back to
            actions.append(self.rules.chance(state, self._dice))
            state, _ = self.rules.apply(state, actions[-1])
        after = self.rules.awaits(state)
        if not after.race or after.timer != timer:
            return False
        for event in [event for action in actions for event in self._do(action)]:
            if event.beat is not Beat.COUNTDOWN:
                self._tempo.announce(event)
        self.referee.go_on(after.race)
        self._changed()
        return True

    def _decide(self) -> None:
        seats = self.referee.decide()
        if self.awaiting.race and not self.awaiting.race.standing:
            if (bot := self.bots.get(seats[0])) and self.prompt(seats[0]).choices:
                self.controllers[seats[0]].meant = Choice(finish(bot.move(self.view(seats[0]))))
            if self._miss_in_passing(seats[0]):
                return
        if self.awaiting.race and self.awaiting.race.together:
            self._tempo.skip_all()  # a caller's pick does not wait for the die to settle
        try:
            self._apply(Pressed(seats))
        except Refusal:
            self.referee.blocked_until[seats[0]] = self.now + timing.BLOCKED_KEY
            self._tempo.announce(Blocked(seats[0]))
