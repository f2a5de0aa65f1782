"""A simulated person has a bot's mind, but only a seat's keys. So they meet the real referee and the real pick."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from random import Random

from game.games.cup.rules import Tallied
from game.games.quick.bot import QuickBot
from game.match import Age, Area, Choice, Key, Level, Pick, Question, Stage
from game.match.bot import REFLEXES, Reflexes
from game.match.match import Match
from game.match.prompt import path_to
from game.rules import Event, Move, finish
from game.rules.cards.piles import Won
from game.rules.garden.gardening import RoundScored

REFLEXES_BY_AGE = {
    Age.GROWN_UP: Reflexes(0.6, 0.04),
    Age.CHILD: Reflexes(1.0, 0.08),
    Age.SMALL_CHILD: Reflexes(1.4, 0.15),
}
_PRESS_IN_STEP = 0.65  # the rule of thumb for one-switch scanning: a press comes this far into a step
_CHOOSING_A_KEY = 0.25  # seconds, among four; and for each step along a hand
_WILD_RATE = 2  # presses a second
_READING_STANDINGS = 5.0


class Person:
    """A person reads a list in one reaction time, presses when their choice is lit, and slips as often as they err."""

    def __init__(self, match: Match, seat: int, dice: Random, reflexes: Reflexes = REFLEXES[Level.NORMAL]) -> None:
        self.match, self.seat, self.dice = match, seat, dice
        self.mind = match.game.bot(match.rules, seat, Level.NORMAL, dice)
        self.mind.reflexes = reflexes
        self.plans: dict[str, tuple[float, Callable[[], object]]] = {}
        self.presses_for_card = 0  # from the press in the race on
        self._raced = self._moved = -1  # at which of the record's actions
        self._question: Question | None = None
        self._answer: Move | None = None

    def notice(self, events: list[Event]) -> None:
        match, now = self.match, len(self.match.history.entries)
        self.mind.watch(events)
        race = match.awaiting.race
        if match.referee.stage is Stage.OPEN and race and self._raced != now:
            self._raced = now
            self.plans.pop("race", None)
            if (race.strict or self.seat in race.seats) and (wait := finish(self.mind.react(match.view(self.seat)))):
                self._plan_race(match.now + wait)
        elif match.referee.stage is Stage.WAITING or (match.pick and match.pick.seat == self.seat):
            self.plans.pop("race", None)
        if self._moved != now:
            self.plans.pop("move", None)
            self._answer = None
        if (question := match.choosing) and question.seat == self.seat:
            if question is not self._question:
                self._moved = now
                self._answer_to(question)
        elif self._moved != now and match.game.family == "garden" and match.may_pick(self.seat):
            self._moved = now
            self._move_tiles()

    @property
    def _has_corners(self) -> bool:
        return bool(self.match.seats[self.seat].corner_labels)

    def _plan_race(self, knows_at: float) -> None:
        """With four keys it has one to choose, and as a small child with one key it waits for its animal."""
        match, choices = self.match, self.match.prompt(self.seat).choices
        if choices and self._has_corners:
            corner = choices[self._wanted_in_race(choices)].place[0]
            self.plans["race"] = knows_at + _CHOOSING_A_KEY, partial(self._press_in_race, corner)
        elif walk := match.controllers[self.seat].walk():
            self.plans["race"] = self._press_time(walk, self._wanted_in_race(choices), knows_at), self._press_in_race
        else:
            self.plans["race"] = knows_at, self._press_in_race

    def _wanted_in_race(self, choices: Sequence[Choice]) -> int:
        """A call with a number is no choice of the race itself, but begins with the one that has further steps."""
        view = self.match.view(self.seat)
        move = self.mind.call if isinstance(self.mind, QuickBot) else finish(self.mind.move(view))
        moves = [choice.move for choice in choices]
        return moves.index(move) if move in moves else moves.index(None) if None in moves else 0

    def _press_in_race(self, corner: int = 0) -> None:
        self.presses_for_card = 1
        if self._has_corners:
            self.match.key(self.seat, self.match.now, corner)
        else:
            self.match.key(self.seat, self.match.now)

    def _press_in_pick(self) -> None:
        self.presses_for_card += self.match.key(self.seat, self.match.now) is Key.ANSWER

    def _answer_to(self, question: Question) -> None:
        match = self.match
        if not question.taken or self._answer is None:
            self._answer = finish(self.mind.move(match.view(self.seat)))
        if not question.light and not self._has_corners:
            match.controllers[self.seat].start_light()
        self._question, wanted = match.choosing, path_to(question.choices, self._answer)[:1]
        ids = [choice.id for choice in question.choices]
        index = ids.index(wanted[0]) if wanted else self.dice.randrange(len(ids))
        read_at, choice = match.now + self.mind.reaction_time(), question.choices[index]
        if self._question and self._question.light:
            self.plans["move"] = self._press_time(self._question.light, index, read_at), self._press_in_pick
        elif choice.area is Area.CORNER:
            self.plans["move"] = read_at + _CHOOSING_A_KEY, partial(self._press_corner, choice.place[0])
        else:
            steps = choice.place[0] if choice.area is Area.HAND else index
            self.plans["move"] = read_at + _CHOOSING_A_KEY * (1 + steps), partial(self._take, index)

    def _press_corner(self, corner: int) -> None:
        self.presses_for_card += self.match.key(self.seat, self.match.now, corner) is Key.ANSWER

    def _take(self, index: int) -> None:
        if self.match.referee.decision_at is None:  # or else somebody has called first
            self.match.controllers[self.seat].choose(index)

    def _press_time(self, light: Pick, index: int, read_at: float) -> float:
        hop = next(hop for hop in count(index, light.count) if light.time_of(hop + 1) > read_at)
        return max(read_at, light.time_of(hop + self.mind.errs()) + _PRESS_IN_STEP * light.step)

    def _move_tiles(self) -> None:
        view = self.match.view(self.seat)
        if move := finish(self.mind.move(view)):
            self.plans["move"] = self.match.now + self.mind.thinking_time(view), partial(self._play, move)

    def _play(self, move: Move) -> None:
        if self.match.referee.decision_at is None:  # or else somebody has called first
            self.match.play(move)


class WildPresser(Person):
    """A person who presses at random moments, and so picks at random too."""

    def notice(self, events: list[Event]) -> None:
        if not self.plans:
            self.plans["race"] = self.match.now + self.dice.expovariate(_WILD_RATE), self._press_in_race


class Tapper(Person):
    """Taps at a steady rate, whatever happens."""

    every = 1.0  # seconds

    def notice(self, events: list[Event]) -> None:
        if not self.plans:
            at = self.match.now + self.every * self.dice.uniform(0.9, 1.1)
            self.plans["race"] = at, partial(self._press_in_race, self.dice.randrange(4))


class Table:
    """People and bots who play a match to its end."""

    def __init__(self, match: Match, people: Sequence[Person]) -> None:
        self.match, self.events = match, list[Event]()
        self.most_presses = Counter[bool]()  # for a card that was won, by whether somebody held it
        self.answer_times: list[float] = []  # from each press to the end of its pick
        self._people = {person.seat: person for person in people}
        self._asked_at: float | None = None
        while not match.awaiting.outcome:
            self._notice()
            self._act()
        self._notice()
        self.seconds, self.winners = match.ready_at, match.awaiting.outcome.winners

    def _notice(self) -> None:
        match, events = self.match, self.match.take_events()
        self.events += events
        if match.pick and self._asked_at is None:
            self._asked_at = match.now
        elif not match.pick and self._asked_at is not None:
            self.answer_times.append(match.now - self._asked_at)
            self._asked_at = None
        for event in events:
            if isinstance(event, Won) and event.seat in self._people:
                held = event.reason in ("remembered", "kept")
                self.most_presses[held] = max(self.most_presses[held], self._people[event.seat].presses_for_card)
            elif isinstance(event, Tallied | RoundScored):
                match.advance(match.now + _READING_STANDINGS)
                match.skip_hold()
        for person in self._people.values():
            person.notice(events)

    def _act(self) -> None:
        match, due = self.match, self.match.next_due()
        plans = [(at, seat, name) for seat, person in self._people.items() for name, (at, _) in person.plans.items()]
        if plans and (due is None or min(plans)[0] < due[0]):
            at, seat, name = min(plans)
            match.advance(at)
            self._people[seat].plans.pop(name)[1]()
        elif due:  # the standings hold for minutes, and the people have to be there to see them come up
            match.advance(due[0] if due[0] < match.now + 60 else match.now + 0.5)
        elif match.awaiting.movers:
            match.advance(match.now + 0.05)  # somebody waits for the light to start
        else:
            raise RuntimeError(f"{match.game.id} stalled after {len(match.history.entries)} actions")
