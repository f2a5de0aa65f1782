"""What a seat's one key means. It never means two things at once."""

from typing import TYPE_CHECKING

from ..rules.cards.ultimo import UltimoState
from ..rules.contract import Action, Move, Pass, TimeUp
from . import timing
from .pick import Key
from .seats import humans

if TYPE_CHECKING:
    from .match import Match


class Keys:
    def __init__(self, match: "Match") -> None:
        self._match = match
        self._timer_ended_at = match.now

    def note(self, action: Action) -> None:
        if isinstance(action, TimeUp):
            self._timer_ended_at = self._match.now
        elif isinstance(action, Move) and self._ultimo:
            # An impatient press before one's turn must not cost the call after it.
            self._match.referee.blocked_until.pop(action.seat, None)

    def meaning(self, seat: int, *, may_skip: bool) -> Key:
        match = self._match
        if match.pick and match.pick.seat == seat:
            return Key.ANSWER
        if self._calling_or_catching:
            return Key.RACE
        if may_skip:
            return Key.SKIP
        # Quick Gardener's race is open to the planter too, and Find It's and Shout's answers are not turns.
        if seat in match.awaiting.movers and (self._ultimo or not (match.awaiting.race or match.awaiting.timer)):
            return Key.TURN if self.may_pick(seat) else Key.NOTHING
        return Key.RACE

    def may_pick(self, seat: int) -> bool:
        match = self._match
        is_to_move = seat in match.awaiting.movers and seat not in match.bots
        return is_to_move and not match.holding and not self._calling_or_catching and not self.foregone_keep

    @property
    def foregone_keep(self) -> Pass | None:
        """A person in Ultimo has drawn a card that does not fit. With a hidden hand they still need time to see it."""
        match, state = self._match, self._ultimo
        if not state or not state.drawn or state.turn not in match.awaiting.movers or state.turn in match.bots:
            return None
        if match.options.get("open-hands") != "on" and len(humans(match.seats)) > 1:
            return None
        rules, _ = match.rules.in_play(match.history.state)
        return Pass(state.turn) if rules.view(state, state.turn).fault(state.drawn) else None

    @property
    def _ultimo(self) -> UltimoState | None:
        _, state = self._match.rules.in_play(self._match.history.state)
        return state if isinstance(state, UltimoState) else None

    @property
    def _calling_or_catching(self) -> bool:
        state = self._ultimo
        if not state or state.silent is None:
            return False
        return state.head_start or self._match.now < self._timer_ended_at + timing.CATCHING
