"""A helpful partner in Elf Team and Garden School."""

from collections import deque
from itertools import islice
from typing import Any, TypeVar

from ..rules import Move, OutOfBudget, Search, within
from ..rules.garden.gardening import Garden, GardenRules
from ..rules.garden.planting import GiveUp, Put
from ..rules.garden.solver import Filling, find_filling, find_fillings
from .bot import SLICES_TO_DECIDE, Bot, Level


def way_to_fill(rules: GardenRules[Any], start: Garden) -> Search[Move | None]:
    """Find the first move of a shortest way to a bed that the supply can fill. None proves that there is none."""
    if filling := (yield from find_filling(rules.plot, start.planted, start.supply)):
        return Put(start.turn, filling[0])
    waiting: deque[tuple[Garden, Move | None]] = deque([(start, None)])
    seen = {frozenset(start.planted)}
    while waiting:
        state, first = waiting.popleft()
        for move in rules.moves(state, state.turn):
            after, _ = rules.step(state, move)
            yield
            if frozenset(after.planted) not in seen:
                seen.add(frozenset(after.planted))
                if (yield from find_filling(rules.plot, after.planted, after.supply)) is not None:
                    return first or move
                if not after.outcome:
                    waiting.append((after, first or move))
    return None


CARELESS = {Level.EASY: 0.35, Level.NORMAL: 0.1, Level.HARD: 0}
FILLINGS_COMPARED = 30
MOVES_SAMPLED = 200


_R = TypeVar("_R", bound=GardenRules[Any])


class TeamBot(Bot[_R, Garden]):
    def thinking_time(self, view: Garden) -> float:
        return super().thinking_time(view) + 0.6

    def move(self, view: Garden) -> Search[Move | None]:
        if self.dice.random() >= CARELESS[self.level]:
            try:
                return (yield from within(SLICES_TO_DECIDE, self._careful_move(view)))
            except OutOfBudget:
                pass
        puts: list[Move] = list(self.rules.puts(view, self.seat, view.supply))
        return self.dice.choice(puts or list(islice(self.rules.moves(view, self.seat), MOVES_SAMPLED)))

    def _careful_move(self, view: Garden) -> Search[Move | None]:
        plot, supply = self.rules.plot, view.supply
        # The solver's first answers are always the same ones, so in an empty bed it begins anywhere.
        for put in self.dice.sample(list(self.rules.puts(view, self.seat, supply)), 5) if not view.planted else ():
            if (yield from find_fillings(plot, [put.planting], [t for t in supply if t != put.planting.tile], 1)):
                return put
        if fillings := (yield from find_fillings(plot, view.planted, supply, FILLINGS_COMPARED)):
            self.dice.shuffle(fillings)
            return Put(self.seat, max(fillings, key=self._ends_with_a_person)[0])
        return (yield from self.rescue(view))

    def rescue(self, view: Garden) -> Search[Move | None]:
        """Find the move for a bed that the supply cannot fill as it lies."""
        return (yield from way_to_fill(self.rules, view)) or GiveUp(self.seat)

    def _ends_with_a_person(self, filling: Filling) -> bool:
        return self.rules.after(self.seat, len(filling) - 1) in self.people
