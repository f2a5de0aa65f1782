"""Where a match stands. The runner's parts read this, and only the runner changes it."""

from random import Random
from typing import Any

import msgspec

from ..rules import Action, Awaiting
from ..rules.garden.draft import Draft
from . import even
from .bot import Bot
from .catalog import CATALOG, hooks_of
from .clock import Timers
from .history import History
from .record import Record
from .referee import Referee


class MatchState:
    def __init__(self, record: Record) -> None:
        self.game = CATALOG[record.game]
        self.seats, self.options = record.seats, record.options
        self.history = record.replay()
        self.rules = self.history.rules
        self.pace = record.options.get("pace", "normal")
        self.even = record.options.get("even") == "on"
        self.referee = Referee(even.starting_delays(self.seats) if self.even else [0] * len(self.seats))
        self.timers = Timers(self.pace)
        self.now = record.actions[-1].at if record.actions else 0.0
        self.bots: dict[int, Bot[Any, Any]] = {}
        self.drafts: dict[int, list[Draft]] = {}  # by seat: the steps of its unfinished move
        self.lifted: int | None = None  # the seat whose hidden hand is up
        self._follow_history()

    def _follow_history(self) -> None:
        self.awaiting: Awaiting = self.rules.awaits(self.history.state)
        self.hooks = hooks_of(self.rules.in_play(self.history.state)[0])  # in a Cup, those of the present game
        self._views: dict[int | None, Any] = {}

    def view(self, seat: int | None = None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.rules.view(self.history.state, seat)
        return self._views[seat]

    def draft(self, seat: int) -> Draft:
        return self.drafts[seat][-1] if seat in self.drafts else Draft()

    def holder_of(self, piece: str) -> int | None:
        """Return the seat that has taken hold of a piece which several can reach."""
        return None

    def shows_hand(self, seat: int) -> bool:
        """Return whether this seat's hand lies face up on the screen, for everybody to see."""
        return self.options.get("open-phones" if self.seats[seat].on_phone else "open-hands") == "on"


def view_in_play(history: History[Any], state: Any, seat: int | None) -> Any:
    rules, state = history.rules.in_play(state)
    return rules.view(state, seat)


def recall(history: History[Any], seat: int, kind: type[Action]) -> tuple[Any, Random]:
    """The record seeds the dice, so they fall alike for every seat, after a miss and after a reload."""
    entry, state = history.last(kind)
    seed = msgspec.json.encode((history.entries[0].action, entry.action, float(entry.at)), order="sorted")
    return view_in_play(history, state, seat), Random(seed)
