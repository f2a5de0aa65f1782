"""Lucky Gardener in a running match."""

from collections import Counter
from typing import Any, ClassVar

from ...match.garden_hooks import TAKE, GardenHooks
from ...match.hooks import Deeds
from ...match.practice_ideas import Idea, is_a, move_idea
from ...rules.contract import Action, Event
from .bot import LuckyBot
from .rules import Lucky, LuckySolo, PlantSum


def _simple_sum(_: object, state: Any, move: PlantSum) -> bool:
    return move.sum.signs == "+" and not move.borrowed and not any(one.pose for one in move.plantings)


_SUM = move_idea("sum", _simple_sum, is_a(PlantSum), 1)


class LuckyHooks(GardenHooks[Lucky, Any]):
    rules_class, bot_class = Lucky, LuckyBot
    ideas: ClassVar[tuple[Idea, ...]] = (TAKE, _SUM)

    def count_deeds(self, deeds: Deeds, action: Action, events: list[Event], before: Any, after: Any) -> None:
        super().count_deeds(deeds, action, events, before, after)
        if isinstance(action, PlantSum):
            deeds["sum"] |= Counter({action.seat: len(action.sum.tiles) + len(action.sum.signs.replace("+", ""))})


class LuckySoloHooks(LuckyHooks):
    rules_class = LuckySolo
    ideas = (_SUM,)
