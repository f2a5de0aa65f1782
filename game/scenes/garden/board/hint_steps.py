"""What each stage of a game's hint shows: where to look, then why, then the move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ....language import Texts
from ....match.garden_hooks import GameHint
from ....match.puzzle_session import PLACE, WHERE
from ....rules.contract import Move, Pass, without
from ....rules.garden.bed import Cell
from ....rules.garden.draft import Draft, lies_as_before
from ....rules.garden.gardening import Garden, GardenRules, Phase, ThrowDie
from ....rules.garden.planting import GiveUp, Put, Swap, Take, TakeOut, tiles_of
from ....rules.garden.plot import Planting, Plot
from ....rules.garden.sums import PRINTED, ChooseNumber, PlantSum, Sum, numeral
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
        case ThrowDie():
            return Advice(Marks(), t("lucky.roll_it"))
        case ChooseNumber(_, keep):
            return Advice(Marks(), t("lucky.keep" if keep else "lucky.roll"))
        case Pass():
            return Advice(Marks(), t("hint.no_sum" if view.phase is Phase.SUM else "hint.game.pass"))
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


_HAND, _SUPPLY = 0, -1  # among a board's trays


@dataclass(frozen=True)
class HintStep:
    advice: Advice
    patch: Sequence[Cell] = ()  # of the bed, to look at
    tray: int | None = None  # to look at
    die: bool = False
    in_vain: bool = False  # the tray and the die are crossed out
    rest: Sequence[Planting] = ()  # in outline
    working: Sequence[int | str] = ()  # for the strip: tiles, and the signs between them
    button: str = ""  # to press next


def hint_step(t: Texts, rules: GardenRules[Any], view: Garden, hint: GameHint, stage: int, draft: Draft) -> HintStep:
    if stage == PLACE:
        return replace(_the_move(t, rules, view, hint.move, draft), working=_working(rules, view, hint))
    return _where(t, rules, view, hint) if stage == WHERE else _why(t, rules, view, hint)


def strays_from(plot: Plot, move: Move | None, draft: Draft) -> bool:
    """Whether the draft has anything in it that is no part of this move."""
    out, plantings = out_and_in(move)
    return not (set(draft.out) <= set(out) and all(lies_as_before(plot, plantings, one) for one in draft.plantings))


def out_and_in(move: Move | None) -> tuple[tuple[int, ...], tuple[Planting, ...]]:
    """The tiles that a move takes out of the bed, and what it plants."""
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
            return HintStep(Advice(Marks(), t("hint.game.look_supply")), tray=_SUPPLY, die=hint.why == "die")
        case PlantSum() | Pass() | ChooseNumber():
            borrowed = tuple(rules.plot.flowers(*lifted))
            return HintStep(Advice(Marks(), t("hint.game.look_sum")), borrowed, _HAND, die=True)
    line = "hint.game.look_out" if not plantings else "hint.game.look_swap" if out else "hint.stage_1"
    return HintStep(Advice(Marks(), t(line)), tuple(rules.plot.flowers(*plantings, *lifted)), die=hint.why == "die")


def _why(t: Texts, rules: GardenRules[Any], view: Garden, hint: GameHint) -> HintStep:
    move, why = hint.move, hint.why
    out, plantings = out_and_in(hint.working or move)
    tiles = (move.tile,) if isinstance(move, Take) else tiles_of(plantings)
    words = t("hint.no_sum" if why == "no_sum" else f"hint.game.{why}")
    if why in ("no_sum", "no_swap"):
        return HintStep(Advice(Marks(), words), tray=_HAND, die=why == "no_sum", in_vain=True)
    working = _working(rules, view, hint) or ([*tiles, f"= {view.die}"] if why == "die" else [])
    patch = _where(t, rules, view, hint).patch
    advice = Advice(Marks(tiles=tiles, out=out), words)
    return HintStep(advice, patch, die=why in ("die", "sum"), rest=hint.rest, working=working)


def _working(rules: GardenRules[Any], view: Garden, hint: GameHint) -> list[int | str]:
    match hint.working:
        case PlantSum(_, sum):
            return [*_terms(sum), f"= {view.die}"]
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


def _the_move(t: Texts, rules: GardenRules[Any], view: Garden, move: Move | None, draft: Draft) -> HintStep:
    step = HintStep(advice_for(t, rules, view, move, draft))
    match move:
        case ChooseNumber(_, keep):
            return replace(step, button="keep" if keep else "roll")
        case Pass() | GiveUp():
            return replace(step, button="flag" if view.phase is Phase.SUM or isinstance(move, GiveUp) else "arrow")
        case PlantSum(_, sum) if sorted(sum.tiles) == sorted(draft.sum.tiles):
            result = draft.sum.result([rules.plot.value(tile) for tile in draft.sum.tiles])
            return step if result == view.die else replace(step, button=towards_sum(sum, draft.sum))
    return step


def towards_sum(wanted: Sum, sum: Sum) -> str:
    """The button that brings a sum of the same tiles a step nearer."""
    if tile := [tile for tile, there in zip(wanted.tiles, sum.tiles, strict=True) if tile != there]:
        return f"term {sum.tiles.index(tile[0])}"
    signs = zip(wanted.signs, sum.signs, strict=True)
    return next((f"sign {number}" for number, (sign, there) in enumerate(signs, 1) if sign != there), "brackets")
