"""Looking ahead in the cooperative games."""

from collections import deque

from ..contract import Move
from ..search import Search
from .gardening import Garden, GardenRules
from .moves import Put
from .solver import find_filling


def way_to_fill(rules: GardenRules[Garden], start: Garden) -> Search[Move | None]:
    """The first move of a shortest way to a bed that the supply can fill. None proves that there is no way."""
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
