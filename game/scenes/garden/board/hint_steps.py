"""What each stage of a game's hint shows: where to look, then why, then the move."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ....language import Texts
from ....match.garden_hooks import GameHint
from ....match.puzzle_session import PLACE, WHERE
from ....rules import Move, Pass, without
from ....rules.garden.bed import Cell
from ....rules.garden.draft import Draft, lies_as_before
from ....rules.garden.gardening import Garden, GardenRules, Phase
from ....rules.garden.planting import GiveUp, Put, Swap, Take, TakeOut, lift, tiles_of
from ....rules.garden.plot import Planting, Plot
from ....rules.garden.sums import PRINTED, ChooseNumber, PlantSum, Sum, numeral
from ..bench.bench_painter import Marks

_HAND, _SUPPLY = 0, -1  # among a board's trays


@dataclass(frozen=True)
class HintStep:
    words: str
    marks: Marks = field(default_factory=Marks)
    patch: Sequence[Cell] = ()  # of the bed, to look at
    tray: int | None = None  # to look at
    die: bool = False
    in_vain: bool = False  # the tray and the die are crossed out
    rest: Sequence[Planting] = ()  # in outline
    working: Sequence[int | str] = ()  # for the strip: tiles, and the signs between them
    button: str = ""  # to press next


def hint_step(t: Texts, rules: GardenRules[Any], view: Garden, hint: GameHint, stage: int, draft: Draft) -> HintStep:
    if stage == PLACE:
        return replace(advice_for(t, rules, view, hint.move, draft), working=_working(rules, view, hint))
    return _where(t, rules, view, hint) if stage == WHERE else _why(t, rules, view, hint)


def advice_for(t: Texts, rules: GardenRules[Any], view: Garden, move: Move | None, so_far: Draft) -> HintStep:
    """Mark a move. For a swap or a sum, mark what is still to do: first the tiles to take out, then those to plant."""
    button = ""
    match move:
        case Put(_, planting):
            return HintStep(t("hint.stage_3"), Marks(tiles=[planting.tile], ghosts=[planting]))
        case Take(_, tile):
            return HintStep(t("hint.take"), Marks(tiles=[tile]))
        case TakeOut(_, tiles):
            return HintStep(t("hint.take_out", n=len(tiles)), Marks(out=tiles))
        case Swap(_, out, plantings):
            draft = Draft(out, plantings)
        case PlantSum(_, sum, plantings, borrowed):
            draft, values = Draft(borrowed, plantings, sum), [*map(rules.plot.value, so_far.sum.tiles)]
            if sorted(sum.tiles) == sorted(so_far.sum.tiles) and so_far.sum.result(values) != view.die:
                button = towards_sum(sum, so_far.sum)
        case ChooseNumber(_, keep):
            return HintStep(t("lucky.keep" if keep else "lucky.roll"), button="keep" if keep else "roll")
        case Pass() if view.phase is Phase.SUM:
            return HintStep(t("hint.no_sum"), button="flag")
        case Pass():
            return HintStep(t("hint.game.pass"), button="arrow")
        case GiveUp():
            return HintStep(t("school.hopeless"), button="flag")
        case _:  # such as for an elf who has no tile left
            return HintStep(t("refusal.not_now"))
    written = rules.arithmetic(view, draft).arithmetic
    words = t("hint.try", sum=written) if "=" in written else t("hint.try_this_tile")
    to_plant = lift(draft.plantings, *tiles_of(so_far.plantings))
    needed = rules.plot.flowers(*to_plant).keys()
    in_the_way = tuple(one.tile for one in so_far.plantings if needed & rules.plot.flowers(one).keys())
    if still_in := without(draft.out, *so_far.out) or in_the_way:
        return HintStep(t("word.both", first=words, second=t("hint.take_out", n=len(still_in))), Marks(out=still_in))
    return HintStep(words, Marks(tiles=tiles_of(to_plant), ghosts=to_plant), button=button)


def strays_from(plot: Plot, move: Move | None, draft: Draft) -> bool:
    """Whether the draft has anything in it that is no part of this move."""
    out, plantings = out_and_in(move)
    return not (set(draft.out) <= set(out) and all(lies_as_before(plot, plantings, one) for one in draft.plantings))


def out_and_in(move: Move | None) -> tuple[tuple[int, ...], tuple[Planting, ...]]:
    """Return the tiles that a move takes out of the bed, and what it plants."""
    match move:
        case Put(_, planting):
            return (), (planting,)
        case TakeOut(_, tiles):
            return tiles, ()
        case Swap(_, out, plantings) | PlantSum(_, _, plantings, out):
            return out, plantings
    return (), ()


def _where(t: Texts, rules: GardenRules[Any], view: Garden, hint: GameHint) -> HintStep:
    out, plantings = out_and_in(hint.working or hint.move)
    lifted = [one for one in view.planted if one.tile in out]
    match hint.move:
        case Take():
            return HintStep(t("hint.game.look_supply"), tray=_SUPPLY, die=hint.why == "die")
        case PlantSum() | Pass() | ChooseNumber():
            return HintStep(t("hint.game.look_sum"), patch=tuple(rules.plot.flowers(*lifted)), tray=_HAND, die=True)
    line = "hint.game.look_out" if not plantings else "hint.game.look_swap" if out else "hint.stage_1"
    return HintStep(t(line), patch=tuple(rules.plot.flowers(*plantings, *lifted)), die=hint.why == "die")


def _why(t: Texts, rules: GardenRules[Any], view: Garden, hint: GameHint) -> HintStep:
    move, why = hint.move, hint.why
    out, plantings = out_and_in(hint.working or move)
    tiles = (move.tile,) if isinstance(move, Take) else tiles_of(plantings)
    words = t("hint.no_sum" if why == "no_sum" else f"hint.game.{why}")
    if why in ("no_sum", "no_swap"):
        return HintStep(words, tray=_HAND, die=why == "no_sum", in_vain=True)
    working = _working(rules, view, hint) or (tiles if why == "die" else ())
    marks, patch = Marks(tiles=tiles, out=out), _where(t, rules, view, hint).patch
    return HintStep(words, marks, patch, die=why in ("die", "sum"), rest=hint.rest, working=working)


def _working(rules: GardenRules[Any], view: Garden, hint: GameHint) -> list[int | str]:
    match hint.working:
        case PlantSum(_, sum):
            return [*_terms(sum), f"= {view.die}"] if sum.signs else [*sum.tiles]
        case Swap(_, out, plantings):
            tiles = tiles_of(plantings)
            if gain := rules.plot.value(*tiles) - rules.plot.value(*out):
                signs = "+" * (len(tiles) - 1) + "-" * len(out)
                return [*_terms(Sum(tiles + out, signs)), f"= {numeral(gain, signed=True)}"]
            return [*_terms(Sum().of(out)), "=", *_terms(Sum().of(tiles))]
    return []


def _terms(sum: Sum) -> list[int | str]:
    parts: list[int | str] = []
    for index, tile in enumerate(sum.tiles):
        before, after = sum.around(index)
        parts += [PRINTED[sum.signs[index - 1]] if index else "", before, tile, after]
    return [part for part in parts if part != ""]


def towards_sum(wanted: Sum, sum: Sum) -> str:
    """Return the button that brings a sum of the same tiles a step nearer."""
    if tile := [tile for tile, there in zip(wanted.tiles, sum.tiles, strict=True) if tile != there]:
        return f"term {sum.tiles.index(tile[0])}"
    signs = zip(wanted.signs, sum.signs, strict=True)
    return next((f"sign {number}" for number, (sign, there) in enumerate(signs, 1) if sign != there), "brackets")
