"""Asks the game for each seat's prompt, and numbers the prompts."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from ..rules import Action, TimeUp
from . import timing
from .hooks import Knowledge
from .prompt import GO_ON, Kind, Prompt
from .seats import humans
from .state import MatchState, recall, view_in_play
from .tempo import Tempo


class Prompts:
    def __init__(self, match: MatchState, tempo: Tempo) -> None:
        self._match, self._tempo = match, tempo
        self._timer_ended_at = match.now
        self._latest: dict[int, tuple[tuple[object, ...], Prompt]] = {}  # by seat, with the moment that it was made for

    def note(self, action: Action) -> None:
        if isinstance(action, TimeUp):
            self._timer_ended_at = self._match.now

    @property
    def calm_at(self) -> float:
        """The time until which a timer counts as having just ended."""
        return self._timer_ended_at + timing.CATCHING

    def knowledge(self, seat: int) -> Knowledge[Any]:
        match, history = self._match, self._match.history
        return Knowledge(
            seat,
            view_in_play(history, history.state, seat),
            match.awaiting,
            partial(recall, history, seat),
            holding=self._tempo.holding,
            timer_just_ended=match.now < self.calm_at,
            helped=seat in match.referee.helped,
            private=len(humans(match.seats)) > 1 and not (match.shows_hand(seat) or match.seats[seat].on_phone),
            small=match.seats[seat].child,
            draft=match.draft(seat),
        )

    def is_to_move(self, seat: int) -> bool:
        if seat not in self._match.awaiting.movers or seat in self._match.bots or self._tempo.holding:
            return False
        return self.of(seat).kind is not Kind.NOTHING and not self.of(seat).urgent

    def of(self, seat: int) -> Prompt:
        """A race's prompt keeps its number for as long as it reads the same. Each new choice has a new number."""
        match, may_go_on = self._match, self._tempo.may_go_on
        calm = match.now >= self.calm_at
        moment = len(match.history.entries), self._tempo.holding, may_go_on, calm, seat in match.bots, match.draft(seat)
        made_for, last = self._latest.get(seat, ((), Prompt()))
        if moment != made_for:
            known = self.knowledge(seat)
            prompt = Prompt(Kind.CHOOSE, (GO_ON,)) if may_go_on else match.hooks.prompt(known)
            prompt = replace(prompt, number=last.number)
            if prompt.kind is Kind.CHOOSE:
                prompt = replace(prompt, timed=match.awaiting.is_timed, private=known.private and bool(prompt.cards))
            is_new = prompt != last or (prompt.kind is Kind.CHOOSE and made_for[:1] != moment[:1])
            self._latest[seat] = moment, replace(prompt, number=last.number + is_new)
        return self._latest[seat][1]
