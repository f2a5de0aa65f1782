"""Every bot has these methods, and these human limits."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from random import Random
from typing import Any, Generic, TypeVar

import msgspec

from ..rules import Event, Move, Rules, Search, V, at_once

R = TypeVar("R", bound=Rules[Any, Any])


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class Reflexes(msgspec.Struct, frozen=True):
    median: float  # seconds to react to one simple thing
    errors: float  # the share of looks that go wrong


REFLEXES = {Level.EASY: Reflexes(1.3, 0.10), Level.NORMAL: Reflexes(0.9, 0.05), Level.HARD: Reflexes(0.62, 0.02)}
SPREAD = 0.25  # of the logarithm of a reaction time
FASTEST = 0.3
WHIM = {Level.EASY: 0.85, Level.NORMAL: 0.3, Level.HARD: 0}  # the share of moves that are made without thought
WEIGHED_PER_SLICE = 2
SLICES_TO_DECIDE = 600  # about a second on screen


class Bot(Generic[R, V]):
    def __init__(self, rules: R, seat: int, level: Level, dice: Random) -> None:
        self.rules, self.seat, self.level, self.dice = rules, seat, level, dice
        self.reflexes = REFLEXES[level]
        self.people: Sequence[int] = ()  # the seats that are not bots

    def watch(self, events: list[Event]) -> None:
        """Take note of what has just happened."""

    def react(self, view: V) -> Search[float | None]:
        """Find the seconds until the bot presses in the race that has opened, or None if it keeps still."""
        return at_once(None)

    def move(self, view: V) -> Search[Move | None]:
        """Find the bot's move, or None if it leaves free play to the others."""
        return at_once(self.dice.choice(list(self.rules.moves(view, self.seat))))

    def weigh(self, moves: Iterable[Move], worth: Callable[[Move], float]) -> Search[Move | None]:
        """Take the move that is worth most, or on a whim any move."""
        choices = list(moves)
        self.dice.shuffle(choices)
        if self.dice.random() < WHIM[self.level]:
            return choices[0]
        worths = []
        for number, move in enumerate(choices, 1):
            worths.append(worth(move))
            if number % WEIGHED_PER_SLICE == 0:
                yield
        return choices[worths.index(max(worths))]

    def thinking_time(self, view: V) -> float:
        """Return the seconds that the bot waits before its move, so that people can follow."""
        return self.dice.uniform(0.6, 1.0)

    def reaction_time(self, load: float = 1) -> float:
        """`load` is how much there is to look at, against one simple thing."""
        return max(FASTEST, self.reflexes.median * load * self.dice.lognormvariate(0, SPREAD))

    def errs(self, share: float = 1) -> bool:
        return self.dice.random() < self.reflexes.errors * share
