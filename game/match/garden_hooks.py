"""What the garden games share in a running match."""

from collections import Counter
from typing import Any, TypeVar

from ..rules.contract import Action, Event, Move
from ..rules.garden.gardening import Bloomed, Garden, GardenRules, Planted
from ..rules.garden.planting import Put, Swap, Take, tiles_of
from .hooks import Deeds, GameHooks
from .practice_ideas import is_a, move_idea

_R = TypeVar("_R", bound=GardenRules[Any])
_G = TypeVar("_G", bound=Garden)


def _simple_swap(_: object, state: Any, swap: Swap) -> bool:
    """Two tiles for one, which makes a sum to see."""
    return len(swap.out) == 2 and len(swap.plantings) == 1 and not any(one.pose for one in swap.plantings)


def _turned(move: Move) -> bool:
    return isinstance(move, Put) and move.planting.pose > 0


def _three_flowers(rules: Any, state: Any, put: Put, pose: int) -> bool:
    return put.planting.pose == pose and put.planting.tile in state.supply and rules.plot.value(put.planting.tile) == 3


DRAG = move_idea("drag", lambda rules, state, put: _three_flowers(rules, state, put, 0), is_a(Put), 0)
TURN = move_idea("turn", lambda rules, state, put: _three_flowers(rules, state, put, 1), _turned, 1)
TAKE = move_idea("take", lambda *_: True, is_a(Take), 0)
SWAP = move_idea("swap", _simple_swap, is_a(Swap), 2)
GAIN = move_idea("gain", _simple_swap, is_a(Swap), 1)


class GardenHooks(GameHooks[_R, _G]):
    def count_deeds(self, deeds: Deeds, action: Action, events: list[Event], before: _G, after: _G) -> None:
        if isinstance(action, Move):
            flowers = self.rules.plot.value(*set(tiles_of(after.planted)) - set(tiles_of(before.planted)))
            deeds["flowers"][action.seat] += flowers
            deeds["gardener"][action.seat] += flowers
            deeds["swaps"][action.seat] += isinstance(action, Swap) and bool(action.out)
            if any(isinstance(event, Planted) for event in events):  # only the match's last tile counts
                deeds["finisher"] = Counter({action.seat: any(isinstance(event, Bloomed) for event in events)})
