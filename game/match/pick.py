"""The pick: a light hops over a few choices, and a seat's one key takes the lit one."""

from enum import Enum, auto
from math import floor, inf

import msgspec

from ..rules import Event, Refusal
from . import timing
from .prompt import Choice
from .seats import Seat

RACE_LAPS = 2


def step_for(seat: Seat, pace: str) -> float:
    return timing.SLOW_PICK_STEP if seat.child or pace == "gentle" else timing.PICK_STEP


class Pick(msgspec.Struct, frozen=True):
    """Where the light is at any time. It knows only how many choices there are."""

    count: int
    start: float  # of the lead-in
    step: float = timing.PICK_STEP
    laps: int | None = None  # None goes round for ever

    @property
    def ends_at(self) -> float:
        """When a press takes nothing any more."""
        return inf if self.laps is None else self.time_of(self.laps * self.count) + timing.PICK_GRACE

    def time_of(self, hop: int) -> float:
        return self.start + timing.PICK_LEAD_IN + hop * self.step

    def hop(self, now: float) -> int | None:
        """Count the light's hops, through all its laps. Return None before the first and after the last."""
        hop = floor((now - self.time_of(0)) / self.step)
        return hop if self.count and hop >= 0 and (self.laps is None or hop < self.laps * self.count) else None

    def lit(self, now: float) -> int | None:
        hop = self.hop(now)
        return None if hop is None else hop % self.count

    def taken(self, now: float) -> int | None:
        """Return the choice that a press at this time takes."""
        just_left = self.lit(now - timing.PICK_GRACE)
        return self.lit(now) if just_left is None else just_left


class Question(msgspec.Struct, frozen=True):
    """The step that a person has reached in choosing."""

    seat: int
    choices: tuple[Choice, ...]  # those that can be taken at this step
    light: Pick | None  # None while four keys, the arrows or a pointer choose
    taken: tuple[Choice, ...] = ()  # at the steps before
    mark: int = 0  # the choice that four keys have stepped to

    @property
    def marked(self) -> Choice:
        return self.choices[self.mark]

    @property
    def branch(self) -> str:
        return self.taken[-1].branch if self.taken else ""

    def shown(self, now: float) -> Choice | None:
        """Return the choice under the light, or with no light the marked one."""
        index = self.light.lit(now) if self.light else self.mark
        return None if index is None else self.choices[index]


class Chose(Event, frozen=True):
    """A seat's own key has taken a choice. This does not say which, since the hand may be secret."""

    seat: int


class Balked(Event, frozen=True):
    """A seat's choice was refused. It is told only at the screen where that seat's choices show."""

    seat: int
    refusal: Refusal
    choice: Choice = Choice()


class Asked(Event, frozen=True):
    """A seat took a choice that is no move, such as a hint."""

    seat: int
    what: str


class Shouted(Event, frozen=True):
    seat: int
    name: int  # a seat


class Key(Enum):
    """What a press of a seat's own key meant."""

    RACE = auto()  # it went to the referee: a grab, a shout, a call or a catch
    ANSWER = auto()  # it went to the match's pick
    SKIP = auto()  # it ended the seat's own message
    TURN = auto()  # it went to the choices of the seat's turn
    NOTHING = auto()  # such as before the seat's turn has begun, or while its press is on its way
