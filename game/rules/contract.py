"""What every game's rules offer to the match runner."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

import msgspec

from .search import Search, at_once

if TYPE_CHECKING:
    from .garden.bed import Cell
    from .garden.plot import Kit

S = TypeVar("S")
V = TypeVar("V")
T = TypeVar("T")


def _tag(class_name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", class_name).lower()


class Action(msgspec.Struct, frozen=True, tag_field="do", tag=_tag):
    """Anything that changes a state. Records store the class's name and fields, so renaming either breaks them."""


class Move(Action, frozen=True):
    """An action that one seat chooses. Seats count from 0, clockwise."""

    seat: int


class Pass(Move, frozen=True):
    """End one's turn without playing."""


class GoOn(Action, frozen=True):
    """The table has seen how a round ended. It is awaited as chance, so nobody has to ask for it."""


class Pressed(Action, frozen=True):
    """The referee's word on a race: these seats pressed first."""

    seats: tuple[int, ...]


class TimeUp(Action, frozen=True):
    """The referee's word that the awaited timer ran out."""


class Excuse(Action, frozen=True):
    """The referee's word that a small child's answer was wrong or missing: they are out of this race, at no cost."""


class Beat(Enum):
    """How long an event needs on screen before the match goes on. The match runner knows the seconds."""

    NONE = auto()
    MOVE = auto()
    ROLL = auto()
    RESULT = auto()
    PENALTY = auto()
    LESSON = auto()
    COUNTDOWN = auto()
    STUDY = auto()
    STANDINGS = auto()


class Event(msgspec.Struct, frozen=True):
    """Something that happened. Events are public: they hold nothing that any seat may not know."""

    beat: ClassVar[Beat] = Beat.NONE


class RaceWon(Event, frozen=True):
    seat: int


class RaceLost(Event, frozen=True):
    """A seat has lost a race by a wrong press or answer."""

    seat: int


class Refusal(Exception):
    """An action is not allowed. The reason is an id; cells and piece say what it is about."""

    def __init__(self, reason: str, cells: tuple["Cell", ...] = (), piece: int | None = None) -> None:
        super().__init__(reason)
        self.reason, self.cells, self.piece = reason, cells, piece


def require(condition: object, reason: str, piece: int | None = None) -> None:
    if not condition:
        raise Refusal(reason, piece=piece)


class Limit(Enum):
    """The time limits that rules can ask the referee for."""

    CARD = auto()
    ROLL = auto()
    ANSWER = auto()
    CALL = auto()
    HEAD_START = auto()
    LOOK = auto()
    SHOW = auto()
    STALL = auto()
    COUNTDOWN = auto()


@dataclass(frozen=True)
class Timer:
    """Equal timers are one timer: when it is awaited again, it goes on where it stopped."""

    limit: Limit
    number: int
    part: int = 0  # of a match that is made of several games


class Race(msgspec.Struct, frozen=True):
    seats: tuple[int, ...]
    standing: bool = False  # open at any moment, and so without false starts
    together: bool = False  # presses close to the first count as simultaneous
    strict: bool = False  # a press by a seat that is not in it puts that seat out for the next card
    evened: bool = True  # the delays of even chances apply
    out_for: tuple[int, ...] = ()  # by seat, if such a press in a strict race costs more cards than one


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    low_wins: bool = False

    def place(self, seat: int) -> int:
        """Return a seat's place, where 1 is the winner's.

        Equal scores share a place, and whoever lost a tie-break for first place is second.
        """
        if seat in self.winners:
            return 1
        sign = -1 if self.low_wins else 1
        ahead = {other for other, score in enumerate(self.scores) if sign * score > sign * self.scores[seat]}
        return 1 + len(ahead.union(self.winners))


@dataclass(frozen=True)
class Awaiting:
    """What can happen next. Several can hold at once: Quick Gardener's race runs during a turn."""

    chance: bool = False
    cue: bool = False  # the chance action starts a race, so it comes after a wait of random length
    movers: tuple[int, ...] = ()
    race: Race | None = None
    timer: Timer | None = None
    outcome: Outcome | None = None
    at_once: bool = False  # the movers take no turns, and nobody waits for another's move

    @property
    def is_timed(self) -> bool:
        """Whether an answer is due after a press in a race."""
        return self.timer is not None and self.timer.limit in (Limit.ANSWER, Limit.CALL)


CHANCE = Awaiting(chance=True)
CUE = Awaiting(chance=True, cue=True)


@dataclass(frozen=True)
class Setup:
    seats: int
    options: Mapping[str, str] = field(default_factory=dict)
    kit: "Kit | None" = None
    revision: int | None = None  # of the rules; None is the newest
    game_revisions: Mapping[str, int] = field(default_factory=dict)  # of the games that a match is made of
    rolls: tuple[int, ...] = ()  # of a set challenge, in place of chance; they go round

    def on(self, option: str) -> bool:
        return self.options.get(option) == "on"

    @property
    def starter(self) -> int:
        return int(self.options.get("starter", "1")) - 1


Step: TypeAlias = tuple[S, list[Event]]
Pieces: TypeAlias = tuple[Sequence[Hashable], Sequence[Hashable]]  # those found, and those expected


class Rules(ABC, Generic[S, V]):
    """A game with states S, of which a seat sees a view V."""

    id: ClassVar[str]  # as in the game's manifest
    actions: ClassVar[tuple[type[Action], ...]]
    revision: ClassVar[int] = 1  # the newest. The class plays every earlier one too: see `since`
    made_of: ClassVar[Mapping[str, type["Rules[Any, Any]"]]] = {}  # for a match of several games: their rules, by id

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.seats = tuple(range(setup.seats))

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def awaits(self, state: S) -> Awaiting: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """Return what a seat may know. For the seat None, return what everybody may know."""

    @abstractmethod
    def step(self, state: S, action: Action) -> Step[S]:
        """Carry out an action of a kind that is awaited, or raise a Refusal."""

    def chance(self, state: S, dice: Random) -> Action:
        """Draw the awaited roll, card or shuffle."""
        raise Refusal("not_now")

    def draw(self, state: S, dice: Random) -> Search[Action]:
        """Draw the same as `chance`, but as a search, for a game whose chance takes some thought."""
        return at_once(self.chance(state, dice))

    def moves(self, view: V, seat: int) -> Iterator[Move]:
        """Return the legal moves of a seat that is to move."""
        return iter(())

    def in_play(self, state: S) -> tuple["Rules[Any, Any]", Any]:
        """Return the game that is being played and its state: these, unless the match is made of several."""
        return self, state

    def wrong_pressers(self, state: S) -> tuple[int, ...]:
        """Return the seats whose press in the open race would be a mistake, whatever they answered."""
        return ()

    def pieces(self, state: S) -> Pieces | None:
        """Return every card or tile in a state, and what they should be; or None if the game does not say."""
        return None

    def apply(self, state: S, action: Action) -> Step[S]:
        awaiting = self.awaits(state)
        require(isinstance(action, self.actions), "not_now")
        match action:
            case Move(seat):
                require(seat in awaiting.movers, "not_your_turn")
            case Pressed(seats):
                require(seats and awaiting.race and set(seats) <= set(awaiting.race.seats), "not_now")
            case TimeUp() | Excuse():
                require(awaiting.timer, "not_now")
            case _:
                require(awaiting.chance, "not_now")
        return self.step(state, action)

    def since(self, revision: int) -> bool:
        """Return whether this match follows the rulings that came with that revision."""
        return (self.setup.revision or self.revision) >= revision

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def others(self, seat: int) -> tuple[int, ...]:
        """List all the other seats, clockwise from this one."""
        return tuple(self.after(seat, steps) for steps in range(1, len(self.seats)))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], *gone: T) -> tuple[T, ...]:
    return tuple(item for item in items if item not in gone)


def best(scores: tuple[int, ...], low_wins: bool = False) -> tuple[int, ...]:
    """Return the seats that share the best score."""
    top = min(scores) if low_wins else max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == top)
