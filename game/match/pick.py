"""The pick: a light hops over a few choices, and a seat's one key takes the lit one."""

from dataclasses import dataclass
from enum import Enum, auto
from math import floor, inf

from ..rules.cards.pack import Card
from ..rules.contract import Event
from . import timing
from .prompt import Choice
from .seats import Seat

RACE_LAPS = 2


def step_for(seat: Seat, pace: str) -> float:
    return timing.SLOW_PICK_STEP if seat.child or pace == "gentle" else timing.PICK_STEP


@dataclass(frozen=True)
class Pick:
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
        """How many hops the light has made, through all its laps. It is None before the first and after the last."""
        hop = floor((now - self.time_of(0)) / self.step)
        return hop if self.count and hop >= 0 and (self.laps is None or hop < self.laps * self.count) else None

    def lit(self, now: float) -> int | None:
        hop = self.hop(now)
        return None if hop is None else hop % self.count

    def taken(self, now: float) -> int | None:
        """The choice that a press at this time takes."""
        just_left = self.lit(now - timing.PICK_GRACE)
        return self.lit(now) if just_left is None else just_left


@dataclass(frozen=True)
class Question:
    """The step that a person has reached in choosing."""

    seat: int
    choices: tuple[Choice, ...]  # those that can be taken at this step
    light: Pick | None  # None while the arrows or a pointer choose
    branch: str = ""  # that led here
    table: tuple[Card | None, ...] | None = None  # always None, since the cards turn down for every pick
    taken: tuple[Choice, ...] = ()  # at the steps before


@dataclass(frozen=True)
class Shouted(Event):
    seat: int
    name: int  # a seat


class Key(Enum):
    """What a press of a seat's own key meant."""

    RACE = auto()  # it went to the referee: a grab, a shout, a call or a catch
    ANSWER = auto()  # it went to the match's pick
    SKIP = auto()  # it ended the seat's own message
    TURN = auto()  # it is the seat's turn, and the light has yet to be started
    NOTHING = auto()  # such as before the seat's turn has begun, or while its press is on its way
