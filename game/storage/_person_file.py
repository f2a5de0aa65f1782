"""Reads a person's file. Nearly all of it is the moves of unfinished puzzles, so those are decoded only when needed."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import asdict

from ..play.history import BadRecord, Entry
from ..play.puzzle_session import Attempt
from .documents import OtherPuzzle, Profile


class StoredMoves(Sequence[Entry]):
    """It stands for a tuple of moves, and is saved again as the JSON that it was read from."""

    def __init__(self, json: msgspec.Raw) -> None:
        self.json = json

    @cached_property
    def _moves(self) -> tuple[Entry, ...]:
        try:
            return msgspec.json.decode(self.json, type=tuple[Entry, ...])
        except msgspec.DecodeError as error:
            raise BadRecord(f"its moves cannot be read: {error}") from error

    def __getitem__(self, index: Any) -> Any:
        return self._moves[index]

    def __len__(self) -> int:
        return len(self._moves)

    def __eq__(self, other: object) -> bool:
        return self.json == other.json if isinstance(other, StoredMoves) else self._moves == other

    def __repr__(self) -> str:
        return bytes(self.json).decode()


class _Attempt(msgspec.Struct):
    moves: msgspec.Raw = msgspec.Raw(b"[]")
    hinted: tuple[int, ...] = ()

    def opened(self) -> Attempt:
        return Attempt(StoredMoves(self.moves), self.hinted)  # type: ignore[arg-type]


class _OtherPuzzle(msgspec.Struct):
    level: str
    series: str
    attempt: _Attempt

    def opened(self) -> OtherPuzzle:
        return OtherPuzzle(self.level, self.series, self.attempt.opened())


class _Person(Profile, kw_only=True):
    attempts: dict[int, _Attempt] = msgspec.field(default_factory=dict)  # type: ignore[assignment]
    earlier_puzzles: tuple[_OtherPuzzle, ...] = ()  # type: ignore[assignment]


def decode_person(text: str) -> Profile:
    stored = msgspec.json.decode(text, type=_Person)
    person = Profile(**asdict(stored))
    person.attempts = {number: attempt.opened() for number, attempt in stored.attempts.items()}
    person.earlier_puzzles = [puzzle.opened() for puzzle in stored.earlier_puzzles]
    return person
