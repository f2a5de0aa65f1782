"""The answer that follows a press: asked by a pick, or given at once if it is foregone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..rules.cards.find import Find
from ..rules.cards.shout import ShoutName
from ..rules.contract import Action, Event, Excuse, Limit, Move, RaceLost, Refusal, TimeUp
from . import timing
from .agenda import Agenda
from .pick import RACE_LAPS, Choice, Pick, Question, Shouted, step_for
from .shortlist import shortlist

if TYPE_CHECKING:
    from .match import Match


def spoken(action: Action) -> list[Event]:
    return [Shouted(action.seat, action.name)] if isinstance(action, ShoutName) else []


class Answers:
    def __init__(self, match: "Match", agenda: Agenda, apply: Callable[[Action], None]) -> None:
        self._match, self._agenda, self._apply = match, agenda, apply
        self.question: Question | None = None
        self._light_was_stopped = False

    def ask(self) -> None:
        match, timer = self._match, self._match.awaiting.timer
        self.question, self._light_was_stopped = None, False
        if not timer or timer.limit not in (Limit.ANSWER, Limit.CALL) or not match.awaiting.movers:
            return
        seat = match.awaiting.movers[0]
        rules, state = match.rules.in_play(match.history.state)
        choices = () if seat in match.bots and isinstance(rules, Find) else shortlist(match.history, seat)
        if len(choices) == 1 and choices[0].move:
            self._agenda.add("foregone", timing.AT_ONCE, partial(self.give, choices[0].move))
        elif seat in match.bots:
            self._allow(timing.limit(timer.limit, match.pace))
        elif choices:
            stay_up = isinstance(rules, Find) and seat in match.referee.helped
            self._light_up(Question(seat, choices, None, table=state.table if stay_up else None))

    def key(self) -> None:
        if not (question := self.question):
            return
        if not question.light:
            # Anybody can touch the arrows, so the key wins the light back; but no more time.
            self.question = replace(question, light=self._light(question))
        elif (index := question.light.taken(self._match.now)) is not None:
            self.choose(index)

    def choose(self, index: int) -> None:
        if not (question := self.question) or index not in range(len(question.choices)):
            raise Refusal("not_now")
        choice: Choice = question.choices[index]
        if move := choice.move or (choice.choices[0].move if len(choice.choices) == 1 else None):
            self.give(move)
            return
        self.question = replace(question, choices=choice.choices, branch=choice.branch)
        if question.light:
            self._light_up(self.question)
        else:
            self._allow_steering()

    def stop_light(self) -> None:
        if self.question and self.question.light:
            self.question = replace(self.question, light=None)
            if not self._light_was_stopped:
                self._allow_steering()
            self._light_was_stopped = True

    def give(self, action: Move | TimeUp) -> None:
        """Hand a move, or the lack of one, to the rules; but excuse a small child's miss."""
        self._apply(Excuse() if self._is_excused(action) else action)

    def _is_excused(self, action: Move | TimeUp) -> bool:
        match = self._match
        if not any(seat in match.referee.helped for seat in match.awaiting.movers):
            return False
        _, events = match.rules.apply(match.history.state, action)
        rules, _ = match.rules.in_play(match.history.state)
        return rules.since(2) and any(isinstance(event, RaceLost) for event in events)

    def _light(self, question: Question) -> Pick:
        match = self._match
        return Pick(len(question.choices), match.now, step_for(match.seats[question.seat], match.pace), RACE_LAPS)

    def _light_up(self, question: Question) -> None:
        light = self._light(question)
        self.question = replace(question, light=light)
        self._allow(light.ends_at - light.start)

    def _allow_steering(self) -> None:
        match = self._match
        if timer := match.awaiting.timer:
            self._allow(max(match.timers.left(match.now), timing.limit(timer.limit, match.pace)))

    def _allow(self, seconds: float) -> None:
        self._match.timers.restart(self._match.now, seconds)
        self._agenda.add("timer", seconds, partial(self.give, TimeUp()))
