"""What the garden games share: their state, their dice, and what they tell a scene about handling tiles."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random
from typing import Any, Self, TypeVar

from .. import (
    CHANCE,
    Action,
    Awaiting,
    Beat,
    Event,
    GoOn,
    Move,
    Outcome,
    Pieces,
    Refusal,
    Rules,
    Setup,
    Step,
    best,
    put,
    require,
    without,
)
from .draft import Draft, Review
from .planting import Put, Swap, Take, TakeOut, fault, lift, plant, plantings, tiles_of
from .plot import Planting, Plot
from .swaps import MOST_SWAPPED

PIPS = range(1, 7)


class Phase(StrEnum):
    START = auto()  # rolling for the start
    THROW = auto()  # the player is to roll
    ROLL = auto()
    PICK = auto()
    CHOOSE = auto()
    PLANT = auto()
    SWAP = auto()
    SUM = auto()
    TAKE_OUT = auto()
    LOOK = auto()
    STALL = auto()
    CALL = auto()
    SHOW = auto()
    ROUND_OVER = auto()
    OVER = auto()


class RollDie(Action, frozen=True):
    pips: int


class ThrowDie(Move, frozen=True):
    """The player rolls. What comes up is chance."""


class RollForStart(Action, frozen=True):
    pips: tuple[int, ...]  # for each seat that is still in the running


class DieRolled(Event, frozen=True):
    pips: int
    beat = Beat.MOVE


class StartRolled(Event, frozen=True):
    pips: dict[int, int]  # by seat
    beat = Beat.LESSON


class Planted(Event, frozen=True):
    seat: int
    arithmetic: str = ""
    beat = Beat.MOVE


class Took(Event, frozen=True):
    seat: int
    beat = Beat.MOVE


class Said(Event, frozen=True):
    """Something to announce: an id for it, and the seat that it is about."""

    what: str
    seat: int
    beat = Beat.RESULT


class Bloomed(Event, frozen=True):
    """The bed is full."""

    beat = Beat.LESSON


class RoundScored(Event, frozen=True):
    beat = Beat.STANDINGS


@dataclass(frozen=True)
class Garden:
    """Nothing in the garden is hidden, so a state serves as its own view."""

    phase: Phase
    supply: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    planted: tuple[Planting, ...] = ()
    turn: int = 0
    die: int | None = None
    sheet: tuple[tuple[int, ...], ...] = ()  # points, by round and then by seat
    contenders: tuple[int, ...] = ()  # for the start
    outcome: Outcome | None = None

    @property
    def hand(self) -> tuple[int, ...]:
        return self.hands[self.turn]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(points[seat] for points in self.sheet) for seat in range(len(self.hands)))


@dataclass(frozen=True)
class Reach:
    """What the player to move can do with each tile."""

    carry: tuple[int, ...] = ()
    pick: tuple[int, ...] = ()  # choosing one of these is a whole move
    why_not: str = "not_now"  # for the others
    drafting: bool = False  # carrying tiles builds a draft, and is not yet a move


G = TypeVar("G", bound=Garden)


class GardenRules(Rules[G, G]):
    touching = True  # a tile has to touch the rim or another tile
    turning = True  # if not, every tile is given the right way round

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if setup.kit is None:
            raise ValueError("a garden game needs its kit")
        self.plot = setup.kit.plot(neighbours=setup.on("neighbours"), bugs=setup.on("bugs"))
        self.all_tiles = tuple(range(len(self.plot.tiles)))
        self.no_hands: tuple[tuple[int, ...], ...] = ((),) * len(self.seats)
        self._on_other_beds: dict[Plot, Self] = {}

    def view(self, state: G, seat: int | None) -> G:
        return state

    def on(self, plot: Plot) -> Self:
        """Return the same rules on another bed, for a game that lays out its own."""
        if plot not in self._on_other_beds:
            other = self._on_other_beds[plot] = copy(self)
            other.plot, other.all_tiles = plot, tuple(range(len(plot.tiles)))
        return self._on_other_beds[plot]

    def at(self, view: G, seat: int) -> tuple["GardenRules[Any]", Garden]:
        """Return the rules and the garden as this seat has them before it."""
        return self, view

    def awaits(self, state: G) -> Awaiting:
        if state.phase in (Phase.START, Phase.ROLL, Phase.ROUND_OVER):
            return CHANCE
        return Awaiting(outcome=state.outcome, movers=() if state.outcome else (state.turn,))

    # For the scene.

    @abstractmethod
    def reach(self, view: G, draft: Draft) -> Reach: ...

    def picking(self, view: G, seat: int, tile: int) -> Move:
        return Take(seat, tile) if tile in view.supply else TakeOut(seat, (tile,))

    def placing_fault(self, view: G, draft: Draft, planting: Planting) -> Refusal | None:
        return fault(self.plot, lift(draft.bed(view.planted), planting.tile), planting, touch=self.touching)

    def making_room(self, view: G, draft: Draft, planting: Planting) -> Draft:
        """In a swap, a tile that is dropped on others takes them out."""
        covered = self.plot.flowers(planting).keys()
        under = [
            one.tile for one in lift(view.planted, planting.tile, *draft.out) if covered & self.plot.flowers(one).keys()
        ]
        for tile in under if view.phase is Phase.SWAP and len({*under, *draft.out}) <= MOST_SWAPPED else ():
            draft = draft.take(view.planted, tile)
        return draft

    def finished(self, seat: int, draft: Draft) -> Move:
        return Swap(seat, draft.out, draft.plantings)

    def arithmetic(self, view: G, draft: Draft) -> Review:
        return Review()

    def check(self, view: G, move: Move) -> object:
        """Raise the Refusal that a finished draft would meet."""
        return self.step(view, move)

    def review(self, view: G, seat: int, draft: Draft) -> Review:
        try:
            self.check(view, self.finished(seat, draft))
        except Refusal as refusal:
            return replace(self.arithmetic(view, draft), fault=refusal)
        return self.arithmetic(view, draft)

    # For the games.

    def puts(self, state: G, seat: int, tiles: Iterable[int]) -> Iterator[Put]:
        return (Put(seat, planting) for planting in plantings(self.plot, state.planted, tiles, touch=self.touching))

    def fits(self, state: G, tiles: Iterable[int]) -> bool:
        return any(self.puts(state, 0, tiles))

    def pieces(self, state: G) -> Pieces:
        return [*state.supply, *sum(state.hands, ()), *tiles_of(state.planted)], self.all_tiles

    def of_value(self, tiles: Iterable[int], value: int | None) -> tuple[int, ...]:
        return tuple(tile for tile in tiles if self.plot.value(tile) == value)

    def added_up(self, tiles: Iterable[int], sign: str = "+") -> str:
        return f" {sign} ".join(str(self.plot.value(tile)) for tile in tiles)

    def plant_from_supply(self, state: G, planting: Planting) -> G:
        require(planting.tile in state.supply, "not_yours", planting.tile)
        planted = plant(self.plot, state.planted, planting, touch=self.touching)
        return replace(state, planted=planted, supply=without(state.supply, planting.tile))

    def take(self, state: G, tile: int) -> G:
        require(tile in state.supply, "not_yours", tile)
        return replace(
            state,
            supply=without(state.supply, tile),
            hands=put(state.hands, state.turn, tuple(sorted((*state.hand, tile)))),
        )

    def with_bed(self, state: G, planted: tuple[Planting, ...]) -> G:
        """The mover's hand gives what is new in the bed, and gets what has left it."""
        hand = without((*state.hand, *tiles_of(state.planted)), *tiles_of(planted))
        return replace(state, planted=planted, hands=put(state.hands, state.turn, tuple(sorted(hand))))

    def not_in_bed(self, planted: Iterable[Planting]) -> tuple[int, ...]:
        return without(self.all_tiles, *tiles_of(planted))

    def cleared(self, state: G, **changes: Any) -> G:
        return replace(state, supply=self.all_tiles, hands=self.no_hands, planted=(), die=None, **changes)

    def together(self, state: G, *, won: bool, score: int) -> G:
        """Return the end of a cooperative or solo game."""
        outcome = Outcome(self.seats if won else (), (score,) * len(self.seats))
        return replace(state, phase=Phase.OVER, outcome=outcome)

    def chance(self, state: G, dice: Random) -> Action:
        if state.phase is Phase.ROUND_OVER:
            return GoOn()
        if state.phase is Phase.START:
            return RollForStart(tuple(dice.choice(PIPS) for _ in state.contenders))
        return RollDie(dice.choice(PIPS))

    def roll_for_start(self, state: G, pips: tuple[int, ...], then: Phase) -> Step[G]:
        require(len(pips) == len(state.contenders) and set(pips) <= set(PIPS), "not_now")
        highest = tuple(state.contenders[index] for index in best(pips))
        events: list[Event] = [StartRolled(dict(zip(state.contenders, pips, strict=True)))]
        return replace(state, contenders=highest, turn=highest[0], phase=Phase.START if highest[1:] else then), events
