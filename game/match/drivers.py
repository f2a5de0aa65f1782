"""The drivers for a seat's own keys. They turn a press into an answer to the seat's prompt, and know no game."""

from collections.abc import Callable
from math import inf

from . import timing
from .answers import Answers
from .pick import Key, Pick, step_for
from .prompt import Area, Choice, Kind, at_corner
from .prompter import Prompts
from .referee import Stage
from .state import MatchState
from .tempo import Tempo


class Keys:
    def __init__(
        self,
        match: MatchState,
        prompts: Prompts,
        answers: Answers,
        tempo: Tempo,
        press: Callable[[int, Choice | None], None],
    ) -> None:
        self._match, self._prompts, self._answers, self._tempo, self._press = match, prompts, answers, tempo, press
        self._pressed_at: dict[int, float] = {}  # by seat: when one of its four keys was last pressed
        self._drummed_at: dict[int, float] = {}  # by seat: when it last pressed again, while its press was on its way

    def _meaning(self, seat: int) -> Key:
        """A seat's key never means two things at once."""
        prompt, question = self._prompts.of(seat), self._answers.question
        if question and question.seat == seat and (prompt.timed or question.light):
            return Key.ANSWER
        if not prompt.urgent and self._tempo.may_skip(seat):
            return Key.SKIP
        if seat in self._match.awaiting.movers and prompt.kind is not Kind.RACE and not prompt.timed:
            return Key.TURN if self._prompts.is_to_move(seat) else Key.NOTHING
        return Key.RACE

    def _is_drumming(self, seat: int) -> bool:
        """Whoever drums on their key under a snail must not answer the pick that follows by it."""
        now = self._match.now
        goes_on = now - self._drummed_at.get(seat, -inf) < timing.DRUMMING and self._match.referee.stage is Stage.CLOSED
        if drumming := bool(goes_on or self._match.referee.on_its_way(seat)):
            self._drummed_at[seat] = now
        return drumming

    # One key and the light.

    def one_key(self, seat: int) -> Key:
        if self._is_drumming(seat):
            return Key.NOTHING
        meaning, question, now = self._meaning(seat), self._answers.question, self._match.now
        if meaning is Key.SKIP:
            self._tempo.skip_message()
        elif meaning is Key.RACE:
            here = walk.taken(now) if (walk := self.walk(seat)) else None
            self._press(seat, None if here is None else self._prompts.of(seat).choices[here])
        elif meaning is Key.ANSWER and question:
            if not question.light:
                self._answers.start_light(seat)
            elif (index := question.light.taken(now)) is not None:
                self._answers.choose(index)
        return meaning

    def walks(self, seat: int) -> bool:
        return self._match.seats[seat].child and not self._match.seats[seat].points and self._prompts.of(seat).walks

    def walk(self, seat: int) -> Pick | None:
        match = self._match
        if (since := match.referee.open_since(seat)) is None or not self.walks(seat):
            return None
        count = len(self._prompts.of(seat).choices)
        return Pick(count, since - timing.PICK_LEAD_IN, step_for(match.seats[seat], match.pace))

    # Four keys.

    def one_of_four(self, seat: int, corner: int) -> Key:
        """Where the choices lie in no corners, the key is the scene's to step with, or else acts as a single key."""
        last, self._pressed_at[seat] = self._pressed_at.get(seat, -inf), self._match.now
        if self._match.now - last < timing.CHORD or self._is_drumming(seat):
            return Key.NOTHING
        meaning, question = self._meaning(seat), self._answers.question
        choices = self._prompts.of(seat).choices if meaning is Key.RACE else ()
        if question and question.seat == seat and meaning in (Key.ANSWER, Key.TURN):
            choices = question.choices
        if not any(choice.area is Area.CORNER for choice in choices):
            return Key.TURN if meaning is Key.ANSWER else self.one_key(seat)
        if not (choice := at_corner(choices, corner)):
            return Key.NOTHING
        if meaning is Key.RACE:
            self._press(seat, choice)
            return Key.RACE
        self._answers.choose(choices.index(choice))
        return Key.ANSWER
