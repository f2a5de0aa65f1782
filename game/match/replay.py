"""A recorded match, played again at the pace it had."""

from collections import deque
from random import Random

from msgspec.structs import replace

from ..rules import Outcome
from .match import Match
from .record import Record

LONGEST_THINK = 2.5  # nobody wants to watch somebody think for a minute
LONGEST_HOLD = 12.0  # or look at the standings for as long as they did


class Replay(Match):
    def __init__(self, record: Record) -> None:
        self._script = deque(record.actions)
        self._last_at = 0.0
        super().__init__(replace(record, actions=(), result=None), Random(0))
        self.bots = {}

    @property
    def actions_left(self) -> int:
        return len(self._script)

    def step(self) -> None:
        """Play the next action at once."""
        if self._script:
            self._next()
        else:
            self.skip_hold()

    def _let_move(self) -> None:
        """The record has every move, the foregone ones too."""

    def _next(self) -> None:
        self.skip_hold()  # as the players did, if they were quicker than a beat
        entry = self._script.popleft()
        self._last_at = entry.at
        self._apply(self.history.decode(entry))

    def _plan(self) -> None:
        super()._plan()
        if self._script:
            longest = min(self.ready_at - self.now, LONGEST_HOLD) + LONGEST_THINK
            self._agenda.add("script", max(0, min(longest, self._script[0].at - self._last_at)), self._next)

    def _draw(self) -> None:
        """Chance is in the record."""

    def _time_up(self) -> None:
        """The record has every timer that ran out."""

    def _ask(self) -> None:
        """The record has every answer."""


MOST_ACTIONS = 3000  # a cooperative table that has not finished by then gives up


def play_out(match: Match) -> Outcome:
    while not match.awaiting.outcome:
        due = match.next_due()
        if match.game.together and len(match.history.entries) > MOST_ACTIONS:
            return Outcome((), (0,) * len(match.seats))
        if due is None:
            raise RuntimeError(f"{match.game.id} stalled after {len(match.history.entries)} actions")
        match.advance(due[0])
    return match.awaiting.outcome
