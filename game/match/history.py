"""A game's actions and the states that they lead through: the base of records, resuming, replays and undo."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any, Generic

import msgspec

from ..rules import Action, Event, Refusal, Rules, S


class Entry(msgspec.Struct, frozen=True, array_like=True):
    at: float
    action: dict[str, Any]


class Attempt(msgspec.Struct, frozen=True):
    """What is stored of somebody's go at a puzzle."""

    moves: tuple[Entry, ...] = ()
    hinted: tuple[int, ...] = ()  # the tiles that hints gave away


class BadRecord(ValueError):
    """Stored actions do not replay."""


class History(Generic[S]):
    def __init__(self, rules: Rules[S, Any], entries: Iterable[Entry] = ()) -> None:
        self.rules = rules
        self.entries: list[Entry] = []
        self._states = [rules.start()]
        self._undone: list[tuple[Entry, S]] = []
        for number, entry in enumerate(entries, 1):
            try:
                self.do(self.decode(entry), entry.at)
            except (msgspec.ValidationError, Refusal) as error:
                raise BadRecord(f"action {number} cannot be played: {error}") from error

    @property
    def state(self) -> S:
        return self._states[-1]

    def last(self, kind: type[Action]) -> tuple[Entry, S]:
        """Return the latest action of that kind, which has to be there, and the state that it led to."""
        tag = kind.__struct_config__.tag
        number = next(n for n in reversed(range(len(self.entries))) if self.entries[n].action["do"] == tag)
        return self.entries[number], self._states[number + 1]

    def decode(self, entry: Entry) -> Action:
        action: Action = msgspec.convert(entry.action, reduce(or_, self.rules.actions))
        return action

    def do(self, action: Action, at: float = 0) -> list[Event]:
        state, events = self.rules.apply(self.state, action)
        self.entries.append(Entry(round(at, 3), msgspec.to_builtins(action)))
        self._states.append(state)
        self._undone.clear()
        return events

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.entries:
            self._undone.append((self.entries.pop(), self._states.pop()))

    def redo(self) -> None:
        if self._undone:
            entry, state = self._undone.pop()
            self.entries.append(entry)
            self._states.append(state)
