"""A practice on the real rules: play goes on unseen to a position that shows an idea, and waits there."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from ..rules import Action, Move, Pressed, Search, TimeUp
from ..rules.garden.planting import GiveUp
from .catalog import CATALOG
from .history import History
from .match import Match
from .practice_ideas import MOVES_LOOKED_AT, Doing, Idea
from .prompt import Area, Choice
from .record import Record
from .referee import Hushed
from .seats import Age, humans

_MOST_STEPS, _CARDS_TRIED = 4000, 150
_KEEPING_STILL, _LOOKING = 4.5, 5.0


@dataclass(frozen=True)
class Staged:
    idea: Idea
    record: Record  # up to the position
    seat: int  # who is to do it
    reveal: Action | None = None  # the card or the dice that will come
    move: Move | None = None  # one that will do


def for_practice(record: Record) -> Record:
    fixed = {option.id: option.in_practice for option in CATALOG[record.game].options}
    return replace(record, options={name: fixed[name] or value for name, value in record.options.items()})


def _learners(record: Record) -> list[int]:
    return sorted(humans(record.seats), key=lambda number: list(Age).index(record.seats[number].age))


def ideas_for(record: Record) -> list[Idea]:
    """Return the game's ideas, with a turn for everybody who has four keys or a phone to learn."""
    each = [rank for rank, seat in enumerate(_learners(record)) if record.seats[seat].has_own_controls]
    return [
        replace(idea, learner=learner)
        for idea in CATALOG[record.game].hooks.ideas
        for learner in sorted({idea.learner, *(each if idea.for_every_block else ())})
    ]


def stage(record: Record, idea: Idea, dice: Random) -> Search[Staged | None]:
    """Play on from the record's end, or from a new start, to a position that shows the idea. None if none comes."""
    people = _learners(record)
    seat, history = people[idea.learner % len(people)], record.replay()
    rules, on_a_card = history.rules, idea.doing in (Doing.RACE, Doing.WAIT)
    for _ in range(_MOST_STEPS):
        yield
        state, awaiting = history.state, rules.awaits(history.state)
        if awaiting.outcome:
            history = History(rules)
            continue
        for reveal in [rules.chance(state, dice) for _ in range(_CARDS_TRIED * awaiting.cue)] if on_a_card else [None]:
            if shown := idea.shows(rules, rules.apply(state, reveal)[0] if reveal else state, seat):
                played = replace(record, actions=tuple(history.entries), result=None)
                return Staged(idea, played, seat, reveal, shown if isinstance(shown, Move) else None)
        needed = idea.meanwhile and idea.meanwhile(rules, state, seat)
        history.do(needed or (yield from _anything(history, dice)))
    return None


def _anything(history: History[Any], dice: Random) -> Search[Action]:
    rules, state = history.rules, history.state
    awaiting = rules.awaits(state)
    if awaiting.chance:
        return (yield from rules.draw(state, dice))
    if awaiting.timer:
        return TimeUp()
    moves = list(islice(rules.moves(rules.view(state, awaiting.movers[0]), awaiting.movers[0]), MOVES_LOOKED_AT))
    return dice.choice([move for move in moves if not isinstance(move, GiveUp)] or moves)


class PracticeMatch(Match):
    """Bots keep still, no time runs out, and a mistake costs nothing: it only has to be tried again."""

    def __init__(self, staged: Staged, dice: Random) -> None:
        self.staged, self._reveal_due = staged, staged.reveal
        self.done: bool | None = None  # False when another move has been made, and the idea has to be staged again
        super().__init__(staged.record, dice, watched=True)

    @property
    def right_choice(self) -> int | None:
        """The index of the right choice in the pick that is being asked."""

        def is_right(choice: Choice) -> bool:
            return self._wins(choice.move) if choice.move else any(map(is_right, choice.choices))

        return next((n for n, choice in enumerate(self.pick.choices if self.pick else ()) if is_right(choice)), None)

    def _wins(self, action: Action, after: Action | None = None) -> bool:
        state = self.rules.apply(self.history.state, after)[0] if after else self.history.state
        return any(isinstance(event, self.hooks.successes) for event in self.rules.apply(state, action)[1])

    def _take_seats(self, numbers: Iterable[int]) -> None:
        self.referee.helped = humans(self.seats)

    def _begin(self) -> None:
        if self.done is None:
            super()._begin()

    def _wait_for_cue(self) -> None:
        if self.staged.idea.doing is Doing.LOOK:
            self.referee.close()
            self._agenda.add("look", _LOOKING, self._looked)
        elif self._reveal_due:
            super()._wait_for_cue()

    def _looked(self) -> None:
        self.done = True

    def _draw(self) -> None:
        if reveal := self._reveal_due:
            self._reveal_due = None
            super()._apply(reveal)

    def _start_timer(self) -> None:
        if self.staged.idea.doing is Doing.WAIT and (timer := self.awaiting.timer):
            self.timers.start(timer, self.now)
            self.timers.restart(self.now, _KEEPING_STILL)
            self._agenda.add("timer", _KEEPING_STILL, self._time_up)

    def _press(self, seat: int, meant: Choice | None = None, ago: float = 0) -> None:
        staged, racing = self.staged, self.referee.open_since(seat) is not None
        if staged.idea.for_every_block and self.seats[staged.seat].has_own_controls and seat != staged.seat and racing:
            self._tempo.announce(Hushed(seat, "wait"))  # their own turn to learn comes
            return
        self.referee.forgive(seat)
        if racing and meant and staged.idea.doing is not Doing.WAIT and not self._wins_race(seat, meant):
            self._tempo.announce(Hushed(seat, "not_that_one"))
            return
        super()._press(seat, meant, ago)
        if "timer" in self._agenda and not self.pick and self.referee.resting_until.get(seat, 0) > self.now:
            self._start_timer()

    def _wins_race(self, seat: int, choice: Choice) -> bool:
        return choice.move is not None and self._wins(choice.move, Pressed((seat,)))

    @property
    def right_corner(self) -> int | None:
        """The corner that wins the open race for the seat which is learning."""
        seat = self.staged.seat
        choices = self.prompt(seat).choices if self.referee.open_since(seat) is not None else ()
        return next((one.place[0] for one in choices if one.area is Area.CORNER and self._wins_race(seat, one)), None)

    def _apply(self, action: Action) -> None:
        idea, awaiting = self.staged.idea, self.awaiting
        action = Pressed(action.seats[:1]) if isinstance(action, Pressed) else action
        if isinstance(action, Move) and awaiting.at_once and action.seat != self.staged.seat:
            self._tempo.announce(Hushed(action.seat, "wait"))  # their own turn to learn comes
            self.controllers[action.seat].ask()
            return
        wins = self._wins(action)
        if (awaiting.is_timed and not wins) or (idea.one_right_move and action != self.staged.move):
            if not isinstance(action, TimeUp):
                self._tempo.announce(Hushed(awaiting.movers[0], "not_that_one"))
            self._ask()
            return
        if idea.doing is Doing.MOVE:
            self.done = idea.counts(action) if isinstance(action, Move) else None
        elif wins or isinstance(action, TimeUp):
            self.done = True
        super()._apply(action)
