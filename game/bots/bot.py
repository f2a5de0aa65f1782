"""What every bot does, and the human limits that they share."""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import Any, Generic, TypeVar

from ..rules.contract import Event, Move, Rules, V
from ..rules.search import Search, at_once

R = TypeVar("R", bound=Rules[Any, Any])


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


@dataclass(frozen=True)
class Reflexes:
    median: float  # seconds to react to one simple thing
    errors: float  # the share of looks that go wrong


REFLEXES = {Level.EASY: Reflexes(1.3, 0.10), Level.NORMAL: Reflexes(0.9, 0.05), Level.HARD: Reflexes(0.62, 0.02)}
SPREAD = 0.25  # of the logarithm of a reaction time
FASTEST = 0.3


class Bot(Generic[R, V]):
    def __init__(self, rules: R, seat: int, level: Level, dice: Random) -> None:
        self.rules, self.seat, self.level, self.dice = rules, seat, level, dice
        self.reflexes = REFLEXES[level]

    def watch(self, events: list[Event]) -> None:
        """See what has just happened."""

    def react(self, view: V) -> Search[float | None]:
        """When a race opens: the seconds until it presses, or None to keep still."""
        return at_once(None)

    def move(self, view: V) -> Search[Move | None]:
        """Its move, or None to leave free play to the others."""
        return at_once(self.dice.choice(list(self.rules.moves(view, self.seat))))

    def thinking_time(self, view: V) -> float:
        """Seconds before the move, so that people can follow."""
        return self.dice.uniform(0.6, 1.0)

    def reaction_time(self, load: float = 1) -> float:
        """`load` is how much there is to look at, against one simple thing."""
        return max(FASTEST, self.reflexes.median * load * self.dice.lognormvariate(0, SPREAD))

    def errs(self, share: float = 1) -> bool:
        return self.dice.random() < self.reflexes.errors * share
