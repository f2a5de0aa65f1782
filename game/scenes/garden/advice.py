"""A hint in a game is what a hard bot would do, shown on the tiles."""

from typing import Any

from ...language import Texts
from ...rules.contract import Move, Pass
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Garden, GardenRules
from ...rules.garden.lucky import PlantSum
from ...rules.garden.moves import Put, Swap, Take, TakeOut
from ...rules.garden.planting import tiles_of
from .scenery import Marks


def advice_for(t: Texts, rules: GardenRules[Any], view: Garden, move: Move | None) -> tuple[Marks, str]:
    match move:
        case Put(_, planting):
            return Marks(tiles=[planting.tile], ghosts=[planting]), t("hint.stage_3")
        case Take(_, tile):
            return Marks(tiles=[tile]), t("hint.take")
        case TakeOut(_, tiles):
            return Marks(out=tiles), t("hint.take_out", n=len(tiles))
        case Swap(_, out, plantings):
            draft = Draft(out, plantings)
        case PlantSum(_, sum, plantings, borrowed):
            draft = Draft(borrowed, plantings, sum)
        case _:
            return Marks(), t("hint.no_sum" if isinstance(move, Pass) else "school.hopeless")
    marks = Marks(tiles=tiles_of(draft.plantings), ghosts=draft.plantings, out=draft.out)
    return marks, t("hint.try", sum=rules.arithmetic(view, draft).arithmetic)
