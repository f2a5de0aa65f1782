"""A person's way through the choices of their prompt, with the light and the time that they have."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ..rules.contract import Action, Excuse, Move, RaceLost, Refusal, TimeUp
from . import timing
from .agenda import Agenda
from .pick import RACE_LAPS, Pick, Question, step_for
from .prompt import BACK, Choice, Kind, Prompt, follow, in_corners
from .prompter import Prompts
from .state import MatchState


class Answers:
    def __init__(self, match: MatchState, prompts: Prompts, agenda: Agenda, apply: Callable[[Action], None]) -> None:
        self._match, self._prompts, self._agenda, self._apply = match, prompts, agenda, apply
        self.question: Question | None = None
        self._prompt = Prompt()  # the question's
        self._light_was_stopped = False
        self.meant: dict[int, Choice | None] = {}  # by seat: the answer that came with its press in the race

    @property
    def timed(self) -> bool:
        return self._prompt.timed

    def forget(self) -> None:
        self.question, self._prompt, self._light_was_stopped = None, Prompt(), False

    def ask(self) -> None:
        """Put the first step to the seat that is to move. After a press in a race, the light runs from the start."""
        match, timer = self._match, self._match.awaiting.timer
        was_lit = bool(self.question and self.question.light)
        self.forget()
        seat = next(iter(match.awaiting.movers), None)
        if seat is None or (seat in match.bots and not timer):
            return
        prompt = self._prompt = self._prompts.of(seat)
        if prompt.urgent and match.now < self._prompts.calm_at:
            self._agenda.add("ask", self._prompts.calm_at - match.now, self.ask)
        if prompt.kind is not Kind.CHOOSE or not prompt.choices:
            return
        meant = self.meant.pop(seat, None) if prompt.timed else None
        if meant and meant.move:
            self.give(meant.move)
        elif prompt.timed and len(prompt.choices) == 1 and prompt.choices[0].move:
            self._agenda.add("foregone", timing.AT_ONCE, partial(self.give, prompt.choices[0].move))
        elif seat not in match.bots:
            if match.seats[seat].corner_labels and prompt.timed:
                self._prompt = replace(prompt, choices=in_corners(prompt.choices))
            needs_light = prompt.timed and not match.seats[seat].has_own_controls
            self._go_to(Question(seat, (), None), (), lit=was_lit or needs_light)
            if meant and any(choice.id == meant.id for choice in prompt.choices):
                self.take([meant.id])
        elif timer and prompt.timed:
            self._allow(timing.limit(timer.limit, match.pace))

    def take(self, path: Sequence[str]) -> None:
        """Take the choices with these ids, from the first step on. An empty path goes back to that step."""
        if not (question := self.question):
            raise Refusal("not_now")
        taken = follow(self._prompt.choices, () if BACK.id in path else path)
        last = taken[-1] if taken else BACK
        # A choice that has one way to be played shows that way first, to somebody who has the time to look.
        sure = self.timed or question.light or taken == question.taken
        if move := last.move or (last.choices[0].move if sure and len(last.choices) == 1 else None):
            self.give(move)
        else:
            self._go_to(question, taken, lit=question.light is not None)

    def choose(self, index: int) -> None:
        if not (question := self.question) or index not in range(len(question.choices)):
            raise Refusal("not_now")
        self.take([choice.id for choice in (*question.taken, question.choices[index])])

    def _go_to(self, question: Question, taken: tuple[Choice, ...], *, lit: bool) -> None:
        offered = taken[-1].choices if taken else self._prompt.choices
        choices = (*(one for one in offered if not one.refusal), *[BACK] * bool(taken and not self.timed))
        question = replace(question, choices=choices, branch=taken[-1].branch if taken else "", taken=taken)
        light = self._light(question) if lit else None
        self.question = replace(question, light=light)
        if light and self.timed:
            self._allow(light.ends_at - light.start)
        else:
            self._allow_steering()

    # The light.

    def start_light(self, seat: int, count: int = 0) -> None:
        """Anybody can touch the arrows, so a seat can win the light back. That earns no more time."""
        question = self.question if self._prompt.choices else Question(seat, (Choice(),) * count, None)
        self.question = question and replace(question, light=self._light(question))

    def stop_light(self) -> None:
        if self.question and self.question.light:
            self.question = replace(self.question, light=None)
            if not self._light_was_stopped:
                self._allow_steering()
            self._light_was_stopped = True

    def _light(self, question: Question) -> Pick:
        step = step_for(self._match.seats[question.seat], self._match.pace)
        return Pick(len(question.choices), self._match.now, step, RACE_LAPS if self.timed else None)

    # The time limit, and the end of an answer.

    def _allow_steering(self) -> None:
        match = self._match
        if self.timed and (timer := match.awaiting.timer):
            self._allow(max(match.timers.left(match.now), timing.limit(timer.limit, match.pace)))

    def _allow(self, seconds: float) -> None:
        self._match.timers.restart(self._match.now, seconds)
        self._agenda.add("timer", seconds, partial(self.give, TimeUp()))

    def give(self, action: Move | TimeUp) -> None:
        """Hand a move, or the lack of one, to the rules; but excuse a small child's miss."""
        self._apply(self.excused(self._match.history.state, action))

    def excused(self, state: object, action: Move | TimeUp) -> Action:
        match = self._match
        if not any(seat in match.referee.helped for seat in match.rules.awaits(state).movers):
            return action
        missed = any(isinstance(event, RaceLost) for event in match.rules.apply(state, action)[1])
        return Excuse() if missed and match.hooks.rules.since(2) else action
