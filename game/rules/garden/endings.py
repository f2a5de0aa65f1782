"""Why a garden game ended."""

from typing import Any

from ...games.lucky.rules import Lucky
from ...games.quick.rules import POINTS_TO_WIN, Quick
from ...games.smart.rules import Smart
from .gardening import Garden, GardenRules


def why_it_ended(rules: GardenRules[Any], end: Garden, *, gave_up: bool = False) -> str:
    full, alone = rules.plot.is_full(end.planted), len(rules.seats) == 1
    if isinstance(rules, Quick):
        return "points" if max(end.scores) >= POINTS_TO_WIN else "rounds"
    if isinstance(rules, Smart) and not alone:
        return "one_round" if rules.target is None else "points" if max(end.scores) >= rules.target else "rounds"
    if isinstance(rules, Lucky) and not alone:
        return "filled_first" if full else "penalties"
    if full:
        return "filled"
    return "two_misses" if isinstance(rules, Lucky) else "gave_up" if gave_up else "no_move"
