"""The match runner: feeds the rules with actions from people, bots, chance and timers, and keeps the record.

It lives on match time, which its caller advances. Whatever is due happens at its own exact time, in order, so a
bot's press and a person's are compared by when they were made, never by frame.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random

from msgspec import to_builtins
from msgspec.structs import replace

from ..rules.cards.piles import Won
from ..rules.contract import (
    CHANCE,
    Action,
    Beat,
    Event,
    GoOn,
    Move,
    Outcome,
    Pressed,
    Refusal,
    TimeUp,
    put,
    require,
)
from ..rules.search import finish
from . import timing
from ._answers import Answers
from ._crew import Crew
from ._evener import note_outrun, note_times, set_delays
from ._match_state import MatchState
from ._prompts import Prompts
from ._tempo import Tempo
from .agenda import Agenda
from .pick import Key, Pick, Question, step_for
from .prompt import GO_ON, Area, Choice, Kind, Prompt, at_corner, follow
from .record import Record
from .referee import Stage
from .seats import Seat, humans

_WRONG_SUMS = ("wrong_number", "inexact", "too_many_flowers", "too_few_flowers")  # the refusals that a record keeps


@dataclass(frozen=True)
class Blocked(Event):
    """A needless press in a standing race: that seat's key does nothing for a while."""

    seat: int


class Match(MatchState):
    """In a `watched` match, a race's clock waits for `shown`, and bots think only in `think`."""

    def __init__(
        self, record: Record, dice: Random, *, watched: bool = False, on_change: Callable[[Record], None] | None = None
    ) -> None:
        super().__init__(record)
        self._record, self._dice, self._watched, self._on_change = record, dice, watched, on_change
        self._agenda = Agenda(lambda: self.now, watched=watched)
        self._tempo = Tempo(self)
        self._prompts = Prompts(self, self._tempo)
        self._answers = Answers(self, self._prompts, self._agenda, self._apply)
        self._crew = Crew(self, self._agenda, self._apply, self._press)
        self._take_seats(range(len(self.seats)))
        self.quickest: dict[int, float] = {}  # by seat: the quickest press that has won a card
        self._unshown = self._race_was_won = False
        self._given_up_on: set[int] = set()  # seats whose key is stuck
        self._pressed_at: dict[int, float] = {}  # each seat's last press of one of its four keys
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
        """The events whose time on screen has come."""
        return self._tempo.take_events()

    def held_for(self, event: Event) -> float:
        """The seconds for which an event that has just been taken holds up the table."""
        return self._tempo.held_for(event)

    def prompt(self, seat: int) -> Prompt:
        return self._prompts.of(seat)

    @property
    def choosing(self) -> Question | None:
        """The step that the person to move has reached among their choices."""
        return self._answers.question

    @property
    def pick(self) -> Question | None:
        """The same as `choosing`, but only for the answer that follows a press in a race."""
        return self.choosing if self._answers.timed else None

    def may_pick(self, seat: int) -> bool:
        """Whether this person's move has come, with no event to see and no call to make first."""
        if seat not in self.awaiting.movers or seat in self.bots or self.holding:
            return False
        return self.prompt(seat).kind is not Kind.NOTHING and not self.prompt(seat).urgent

    def turn_pick(self, seat: int, count: int) -> Pick:
        """An endless light over so many choices, from now on."""
        return Pick(count, self.now, step_for(self.seats[seat], self.pace))

    # What people do.

    def answer(self, seat: int, number: int, path: Sequence[str], at: float) -> None:
        """Answer the seat's prompt of that number, with the id of a choice for each step. Raises a Refusal."""
        self.advance(at)
        prompt = self.prompt(seat)
        require(number == prompt.number, "too_late")
        if prompt.press and tuple(path) == (prompt.press.id,):
            self.press(seat, at)
        elif GO_ON in prompt.choices and tuple(path) == (GO_ON.id,):
            self.skip_hold()
        elif prompt.kind is Kind.RACE and len(path) == 1:
            self.press(seat, at, *follow(prompt.choices, path))
        else:
            require(self.choosing and self.choosing.seat == seat and self.referee.decision_at is None, "not_now")
            self._answers.take(path)

    def _meaning(self, seat: int) -> Key:
        """A seat's one key never means two things at once."""
        prompt, question = self.prompt(seat), self.choosing
        if question and question.seat == seat and (prompt.timed or question.light):
            return Key.ANSWER
        if not prompt.urgent and self._tempo.may_skip(seat):
            return Key.SKIP
        if seat in self.awaiting.movers and prompt.kind is not Kind.RACE and not prompt.timed:
            return Key.TURN if self.may_pick(seat) else Key.NOTHING
        return Key.RACE

    def key(self, seat: int, at: float) -> Key:
        """A seat's own key, whatever it means at that moment."""
        self.advance(at)
        meaning = self._meaning(seat)
        if meaning is Key.ANSWER:
            self._answers.key()
        elif meaning is Key.SKIP:
            self._tempo.skip_message()
            self._await_hold()
        elif meaning is Key.RACE:
            self._press_one_key(seat)
        self.advance(at)
        return meaning

    def walks(self, seat: int) -> bool:
        """Whether this is a small child with one key, whose animal walks round the choices of the race."""
        return self.seats[seat].child and not self.seats[seat].points and self.prompt(seat).walks

    def walk(self, seat: int) -> Pick | None:
        """The way that a small child's animal walks, while the race is open to the child."""
        if (since := self.referee.open_since(seat)) is None or not self.walks(seat):
            return None
        return Pick(len(self.prompt(seat).choices), since - timing.PICK_LEAD_IN, step_for(self.seats[seat], self.pace))

    def _press_one_key(self, seat: int) -> None:
        here = walk.taken(self.now) if (walk := self.walk(seat)) else None
        self._press(seat, None if here is None else self.prompt(seat).choices[here])

    def corner(self, seat: int, corner: int, at: float) -> Key:
        """One of a seat's four keys. Where the choices lie in no corners, it means what a single key would."""
        self.advance(at)
        last, self._pressed_at[seat] = self._pressed_at.get(seat, -inf), at
        if at - last < timing.CHORD:
            return Key.NOTHING
        meaning, question = self._meaning(seat), self.choosing
        choices = self.prompt(seat).choices if meaning is Key.RACE else ()
        if question and question.seat == seat and meaning in (Key.ANSWER, Key.TURN):
            choices = question.choices
        if not any(choice.area is Area.CORNER for choice in choices):
            return Key.TURN if meaning is Key.ANSWER else self.key(seat, at)
        if not (choice := at_corner(choices, corner)):
            return Key.NOTHING
        if meaning is Key.RACE:
            self._press(seat, choice)
        else:
            self.choose(choices.index(choice))
        self.advance(at)
        return Key.RACE if meaning is Key.RACE else Key.ANSWER

    def choose(self, index: int) -> None:
        """Take one of the pick's choices, wherever the light is."""
        self._answers.choose(index)

    def start_light(self, seat: int, count: int = 0) -> None:
        """Run the light over the seat's choices. A board whose game offers none gives the `count` of its own."""
        self._answers.start_light(seat, count)

    def stop_light(self) -> None:
        """The arrows or a pointer take over the pick."""
        self._answers.stop_light()

    def press(self, seat: int, at: float, meant: Choice | None = None) -> None:
        """A press in the race, and the answer that is `meant` by it, if it says.

        A phone's press arrives after it was made. It is believed to be as old as the referee waits, and no older.
        """
        self.advance(at)
        self._press(seat, meant, ago=min(self.now - at, self.referee.wait))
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
        """A move that is not allowed raises a Refusal, and leaves the game as it was."""
        if self.referee.decision_at is not None:
            raise Refusal("not_now")  # a call is judged on the position at the press
        try:
            self._answers.give(move)
        except Refusal as refusal:
            if refusal.reason in _WRONG_SUMS:
                self._note_wrong_sum(move)
            raise

    def _note_wrong_sum(self, move: Move) -> None:
        wrong_sums = {len(self.history.entries): to_builtins(move)} | dict(self._record.wrong_sums or ())
        self._record = replace(self._record, wrong_sums=tuple(wrong_sums.items()))
        if self._on_change:
            self._on_change(self.record)

    def skip_hold(self) -> None:
        self._tempo.skip_all()
        self._await_hold()

    def hand_over(self, number: int, seat: Seat) -> None:
        """Another person or a bot takes a seat, with its cards and its score."""
        self._record = self.record.taken_over(put(self.seats, number, seat))
        self.seats = put(self.seats, number, seat)
        self.quickest.pop(number, None)
        self.release_key(number)
        self._take_seats([number])
        if not humans(self.seats):
            self.skip_hold()  # nobody is left to say Go on
        if "ready" not in self._agenda:
            if number in self.awaiting.movers:
                self._answers.ask()
            self._let_move()
        if self.referee.stage is Stage.OPEN:
            self._crew.let_react([number])
        if self._on_change:
            self._on_change(self.record)

    def _take_seats(self, numbers: Iterable[int]) -> None:
        self._crew.seat(numbers, self._dice)
        self.referee.wait = timing.WAIT_FOR_PHONES * any(seat.on_phone for seat in self.seats)
        small = {number for number in humans(self.seats) if self.seats[number].child}
        self.referee.helped = small if self.options.get("child-help") == "on" else ()

    def hold_back_bots(self) -> None:
        """In free play, bots keep their hands off while a person is busy with a tile."""
        for seat in self.bots:
            self._agenda.put_off(f"move {seat}", timing.READING)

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
        events = self.history.do(action, self.now)
        for won in events:
            self._race_was_won |= isinstance(won, Won)
            if isinstance(won, Won) and (time := self.referee.times.get(won.seat)):
                self.quickest[won.seat] = min(time, self.quickest.get(won.seat, time))
        self.awaiting = self.rules.awaits(self.history.state)
        self._views = {}
        self._prompts.note(action)
        for bot in self.bots.values():
            bot.watch(events)
        return [*told, *events]

    def _apply(self, action: Action) -> None:
        self._tempo.after_a_pick = self.pick is not None
        self._tempo.line_up(self._do(action))
        if isinstance(action, Move):
            # An impatient press before one's turn must not cost the call after it.
            self.referee.blocked_until.pop(action.seat, None)
        elif isinstance(action, GoOn):
            self.referee.forget_race()
            set_delays(self)
        self._plan()
        if self._on_change:
            self._on_change(self.record)

    def _plan(self) -> None:
        self._agenda.clear()
        self._unshown = False
        self.timers.stop(self.now)
        self._answers.forget()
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
        self._answers.ask()

    def _draw(self) -> None:
        self._agenda.add_search("chance", self.rules.draw(self.history.state, self._dice), 0, self._apply)

    def _open_race(self) -> None:
        if race := self.awaiting.race:
            self.referee.open(race, self.now, self.rules.wrong_pressers(self.history.state))
            self._start_timer()
            self._crew.let_react(self.bots)

    def _start_timer(self) -> None:
        if timer := self.awaiting.timer:
            self.timers.start(timer, self.now, self._tempo.limit(timer.limit))
            self._agenda.add("timer", self.timers.left(self.now), self._time_up)

    def extend_timer(self, *, afresh: bool = False) -> None:
        """A step towards an answer earns a little more time."""
        if "timer" in self._agenda:
            self.timers.extend(self.now, afresh=afresh)
            self._agenda.add("timer", self.timers.left(self.now), self._time_up)

    def _time_up(self) -> None:
        self._answers.give(TimeUp())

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
            self._answers.meant[seat] = meant
        others_point = any(self.seats[other].points for other in humans(self.seats) if other != seat)
        spared_a_choice = (
            others_point and not meant and self.prompt(seat).choices and self.prompt(seat).kind is Kind.RACE
        )
        if remark := self.referee.press(seat, self.now - ago, timing.CHOOSING_A_KEY if spared_a_choice else 0):
            self._tempo.announce(remark)
        note_times(self)

    def _miss_in_passing(self, seat: int) -> bool:
        """Play a wrong answer that came with its press and leaves the race open, without stopping the others."""
        meant, timer = self._answers.meant.get(seat), self.awaiting.timer
        if not meant or not meant.move:
            return False
        state, _ = self.rules.apply(self.history.state, Pressed((seat,)))
        actions = [Pressed((seat,)), self._answers.excused(state, meant.move)]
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
        if self._on_change:
            self._on_change(self.record)
        return True

    def _decide(self) -> None:
        seats = self.referee.decide()
        if self.awaiting.race and not self.awaiting.race.standing:
            if (bot := self.bots.get(seats[0])) and self.prompt(seats[0]).choices:
                self._answers.meant[seats[0]] = Choice(finish(bot.move(self.view(seats[0]))))
            if self._miss_in_passing(seats[0]):
                return
        if self.awaiting.race and self.awaiting.race.together:
            self._tempo.skip_all()  # a caller's pick does not wait for the die to settle
        try:
            self._apply(Pressed(seats))
        except Refusal:
            self.referee.blocked_until[seats[0]] = self.now + timing.BLOCKED_KEY
            self._tempo.announce(Blocked(seats[0]))
