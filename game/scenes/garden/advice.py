"""The move that a hint in a game comes to, shown on the tiles."""

from typing import Any, NamedTuple

from ...language import Texts
from ...rules.contract import Move, Pass, without
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Garden, GardenRules
from ...rules.garden.lucky import ChooseNumber, Lucky, PlantSum
from ...rules.garden.moves import Put, Swap, Take, TakeOut
from ...rules.garden.planting import tiles_of
from ..bench.bench_painter import Marks


class Advice(NamedTuple):
    marks: Marks
    words: str


def advice_for(t: Texts, rules: GardenRules[Any], view: Garden, move: Move | None, so_far: Draft) -> Advice:
    """Mark a move. For a swap or a sum, mark what is still to do: first the tiles to take out, then those to plant."""
    match move:
        case Put(_, planting):
            return Advice(Marks(tiles=[planting.tile], ghosts=[planting]), t("hint.stage_3"))
        case Take(_, tile):
            return Advice(Marks(tiles=[tile]), t("hint.take"))
        case TakeOut(_, tiles):
            return Advice(Marks(out=tiles), t("hint.take_out", n=len(tiles)))
        case Swap(_, out, plantings):
            draft = Draft(out, plantings)
        case PlantSum(_, sum, plantings, borrowed):
            draft = Draft(borrowed, plantings, sum)
        case ChooseNumber(_, keep):
            return Advice(Marks(), t("lucky.keep" if keep else "lucky.roll"))
        case Pass():
            return Advice(Marks(), t("hint.no_sum" if isinstance(rules, Lucky) else "hint.game.pass"))
        case _:
            return Advice(Marks(), t("school.hopeless"))
    written = rules.arithmetic(view, draft).arithmetic
    words = t("hint.try", sum=written) if "=" in written else t("hint.try_this_tile")
    to_plant = tuple(one for one in draft.plantings if one.tile not in tiles_of(so_far.plantings))
    needed = rules.plot.flowers(*to_plant).keys()
    in_the_way = tuple(one.tile for one in so_far.plantings if needed & rules.plot.flowers(one).keys())
    if still_in := without(draft.out, *so_far.out) or in_the_way:
        return Advice(Marks(out=still_in), t("word.both", first=words, second=t("hint.take_out", n=len(still_in))))
    return Advice(Marks(tiles=tiles_of(to_plant), ghosts=to_plant), words)
