"""Reads a person's file. Nearly all of it is the moves of unfinished puzzles, so those are decoded only when needed."""

from dataclasses import dataclass

import msgspec
from msgspec.structs import asdict, replace

from ..play.history import BadRecord, Entry
from ..play.puzzle_session import Attempt
from .documents import OtherPuzzle, Profile


class _Attempt(msgspec.Struct):
    moves: msgspec.Raw = msgspec.Raw(b"[]")
    hinted: tuple[int, ...] = ()

    def opened(self) -> Attempt:
        return _StoredAttempt(self)  # type: ignore[return-value]


@dataclass(init=False)
class _StoredAttempt:
    """It stands for an `Attempt`. It is a dataclass with slots, since msgspec encodes a lazy field of no other type."""

    __slots__ = "hinted", "moves", "stored"
    moves: tuple[Entry, ...]
    hinted: tuple[int, ...]

    def __init__(self, stored: _Attempt) -> None:
        self.stored, self.hinted = stored, stored.hinted

    def __getattr__(self, name: str) -> tuple[Entry, ...]:
        if name != "moves":
            raise AttributeError(name)
        try:
            self.moves = msgspec.json.decode(self.stored.moves, type=tuple[Entry, ...])
        except msgspec.DecodeError as error:
            raise BadRecord(f"its moves cannot be read: {error}") from error
        return self.moves

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _StoredAttempt):
            return self.stored == other.stored
        return isinstance(other, Attempt) and (self.moves, self.hinted) == (other.moves, other.hinted)

    def __repr__(self) -> str:
        return msgspec.json.encode(self.stored).decode()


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


def for_saving(person: Profile) -> Profile:
    """Moves that were loaded are saved again as the JSON that they were read from, with no decoding."""

    def closed(attempt: Attempt) -> object:
        return getattr(attempt, "stored", attempt)

    return replace(
        person,
        attempts={number: closed(attempt) for number, attempt in person.attempts.items()},
        earlier_puzzles=[replace(puzzle, attempt=closed(puzzle.attempt)) for puzzle in person.earlier_puzzles],
    )
