"""A solo puzzle: fill the bed from the given tiles, which move freely and need not touch anything."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .. import Action, Awaiting, Move, Outcome, Refusal, Rules, Search, Setup, Step, require
from ..garden.bed import COLOURS, Cell
from ..garden.planting import Put, TakeOut, fault, lawful, lift, tiles_of
from ..garden.plot import Planting, Plot
from ..garden.solver import Filling, find_fillings


@dataclass(frozen=True)
class Puzzle:
    plot: Plot
    fixed: tuple[Planting, ...] = ()
    title: str = ""

    @cached_property
    def given(self) -> tuple[int, ...]:
        return tuple(tile for tile in range(len(self.plot.tiles)) if tile not in tiles_of(self.fixed))

    @cached_property
    def ideas(self) -> tuple[str, ...]:
        """List what a player has to know, by the names of the campaign's chapters."""
        plot = self.plot
        spare = sum(len(tile.flowers) for tile in plot.tiles) > len(plot.bed.soil)
        return (*plot.bed.rules, *(["spare"] if spare else []), *(["mirrors"] if plot.flip else [])) or ("finish",)

    def answers(self, most: int) -> Search[list[Filling]]:
        return find_fillings(self.plot, self.fixed, self.given, most)

    def with_bed(self, **changes: Any) -> "Puzzle":
        return replace(self, plot=replace(self.plot, bed=replace(self.plot.bed, **changes)))

    @cached_property
    def strict(self) -> "Puzzle":
        """Return the same puzzle with the neighbour rule added."""
        return self.with_bed(neighbours=True)


class SwitchRule(Move, frozen=True):
    """Add the neighbour rule or drop it. Tiles that break it go back to the tray."""

    neighbours: bool


class Pin(Move, frozen=True):
    """Pin a planted tile that the player is sure of, or unpin it. A tile that moves loses its pin."""

    tile: int


class Mark(Move, frozen=True):
    """Note the colour that the player expects on a cell. With no colour, rub the note out."""

    cell: Cell
    colour: str = ""


class CrossOut(Move, frozen=True):
    """Cross out a tile that the player takes to be spare, or take the cross away. Planting it does that too."""

    tile: int


class RubOut(Move, frozen=True):
    """Take away every mark and cross."""


@dataclass(frozen=True)
class Position:
    placed: tuple[Planting, ...] = ()
    strict: bool = False
    pinned: frozenset[Planting] = frozenset()
    marks: tuple[tuple[Cell, str], ...] = ()
    crossed: frozenset[int] = frozenset()


class PuzzleRules(Rules[Position, Position]):
    actions = (Put, TakeOut, SwitchRule, Pin, Mark, CrossOut, RubOut)

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(Setup(seats=1))
        self.puzzle = puzzle

    def task(self, state: Position) -> Puzzle:
        return self.puzzle.strict if state.strict else self.puzzle

    def start(self) -> Position:
        return Position()

    def view(self, state: Position, seat: int | None) -> Position:
        return state

    def awaits(self, state: Position) -> Awaiting:
        if self.puzzle.plot.is_full(self.puzzle.fixed + state.placed):
            return Awaiting(outcome=Outcome((0,), (0,)))
        return Awaiting(movers=(0,))

    def fault(self, state: Position, planting: Planting) -> Refusal | None:
        if planting.tile not in self.puzzle.given:
            return Refusal("fixed", piece=planting.tile)
        return fault(
            self.task(state).plot, self.puzzle.fixed + lift(state.placed, planting.tile), planting, touch=False
        )

    def step(self, state: Position, action: Action) -> Step[Position]:
        match action:
            case Put(_, planting):
                if refusal := self.fault(state, planting):
                    raise refusal
                placed = *lift(state.placed, planting.tile), planting
                state = replace(state, placed=placed, crossed=state.crossed - {planting.tile})
            case TakeOut(_, tiles):
                require(tiles and set(tiles) <= set(tiles_of(state.placed)), "not_planted")
                state = replace(state, placed=lift(state.placed, *tiles))
            case SwitchRule(_, neighbours):
                placed = (
                    lawful(self.puzzle.strict.plot, state.placed, self.puzzle.fixed) if neighbours else state.placed
                )
                state = replace(state, placed=placed, strict=neighbours)
            case Pin(_, tile):
                require(tile in tiles_of(state.placed), "not_planted")
                state = replace(state, pinned=state.pinned ^ {one for one in state.placed if one.tile == tile})
            case Mark(_, cell, colour):
                require(cell in self.puzzle.plot.bed.soil and colour in ("", *COLOURS), "outside")
                marks = dict(state.marks) | {cell: colour}
                state = replace(state, marks=tuple(mark for mark in marks.items() if mark[1]))
            case CrossOut(_, tile):
                require(tile in self.puzzle.given and tile not in tiles_of(state.placed), "fixed")
                state = replace(state, crossed=state.crossed ^ {tile})
            case RubOut():
                state = replace(state, marks=(), crossed=frozenset())
        return replace(state, pinned=state.pinned.intersection(state.placed)), []
