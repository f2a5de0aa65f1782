"""Reads a person's file. Nearly all of it is the moves of unfinished puzzles, which the game decodes when needed."""

from typing import Any

import msgspec
from msgspec.structs import asdict, astuple

from ..match import Attempt, BadRecord, Entry
from .documents import OtherPuzzle, Profile
from .upgrade import upgrade_person


class _LazyAttempt(Attempt, frozen=True):
    """Holds its moves as the JSON that they were read from, and is saved with that. Reading `moves` decodes it."""

    moves: msgspec.Raw = msgspec.Raw(b"[]")  # type: ignore[assignment]

    def __getattribute__(self, name: str) -> Any:
        value = super().__getattribute__(name)
        try:
            return msgspec.json.decode(value, type=tuple[Entry, ...]) if isinstance(value, msgspec.Raw) else value
        except msgspec.DecodeError as error:
            raise BadRecord(f"its moves cannot be read: {error}") from error

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _LazyAttempt):
            return astuple(self) == astuple(other)
        try:
            return bool(other == Attempt(self.moves, self.hinted))  # type: ignore[arg-type]
        except BadRecord:
            return False

    __ne__ = object.__ne__  # a struct's own would not ask __eq__


class _LazyPuzzle(OtherPuzzle, frozen=True):
    attempt: _LazyAttempt


class _LazyPerson(Profile, kw_only=True):
    attempts: dict[int, _LazyAttempt] = msgspec.field(default_factory=dict)  # type: ignore[assignment]
    earlier_puzzles: tuple[_LazyPuzzle, ...] = ()  # type: ignore[assignment]


def decode_person(text: str) -> Profile:
    person = Profile(**asdict(msgspec.json.decode(text, type=_LazyPerson)))
    person.earlier_puzzles = [OtherPuzzle(*astuple(puzzle)) for puzzle in person.earlier_puzzles]
    upgrade_person(person)
    return person
