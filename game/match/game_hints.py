"""A hint in a garden game: the move that a hard bot would make, and a reason for it that can be shown."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from ..games.lucky.rules import ChooseNumber, Lucky, LuckyGarden, PlantSum
from ..games.school.rules import School
from ..games.smart.reasons import smart_reason
from ..games.smart.rules import Smart, SmartGarden
from ..rules.contract import Move, Pass, without
from ..rules.garden.gardening import Garden, GardenRules, Phase
from ..rules.garden.planting import GiveUp, Put, Swap, Take, TakeOut, lift, tiles_of
from ..rules.garden.plot import Planting
from ..rules.garden.solver import find_filling
from ..rules.garden.swaps import Room
from ..rules.search import OutOfBudget, Search, within
from .bot import SLICES_TO_DECIDE, Level
from .match import Match
from .team_bot import way_to_fill

_SLICES_TO_RESCUE = 10 * SLICES_TO_DECIDE


@dataclass(frozen=True)
class GameHint:
    """A hint's move and its reason. If `why` is empty, there is only the move to show.

    rest_fits   The supply can then fill the bed, as `rest` does.
    fits        The tile fits, but a swap will be needed later.
    die         The tile has the rolled number.
    sum         `working` makes the rolled number.
    no_sum      Nothing does.
    equal       `working` swaps equal numbers of flowers.
    fills       The move fills the bed.
    small       The tile is the supply's smallest.
    new_number  The hand has no tile of its number.
    room        Taking the tile out makes room.

    Smart Gardener has reasons of its own:

    finishes     The move fills the bed, for the finisher's points.
    blocks       The next player could fill the bed, as `rest` does, and after the move cannot.
    prepares     After the move the player could fill the bed, as `rest` does, and the next player cannot.
    sheds        The hand gets smaller.
    starves      After the move the next player can plant nothing.
    no_new_tile  The hand keeps its size, which taking a tile would not do.
    no_finish    After the move the next player cannot fill the bed.
    nearer       The bed gets fuller, and there is no more to say.
    waits        Every swap would let the next player fill the bed.
    denies       With this supply tile the next player could fill the bed.
    enables      This supply tile can be planted in the bed as it is.
    no_swap      Taking a tile is better than any swap, if there is one.
    """

    move: Move | None
    why: str = ""
    working: PlantSum | Swap | None = None
    rest: tuple[Planting, ...] = ()


def find_game_hint(match: Match, seat: int) -> Search[GameHint]:
    rules, view = match.rules, match.view(seat)
    assert isinstance(rules, GardenRules)
    move = (yield from _rescue(rules, view)) if isinstance(rules, School) else None
    bot = match.game.bot(rules, seat, Level.HARD, Random(len(match.history.entries)))
    move = move or (yield from bot.move(view))
    if match.game.id == "elves":  # its players are too small for steps
        return GameHint(move)
    if isinstance(rules, Lucky) and isinstance(move, Pass | ChooseNumber):
        return (yield from _any_sum(rules, view, seat))
    if isinstance(rules, School) and isinstance(move, Put):
        planted, supply = (*view.planted, move.planting), without(view.supply, move.planting.tile)
        rest = yield from find_filling(rules.plot, planted, supply)
        why = "fills" if rules.plot.is_full(planted) else "rest_fits" if rest else "fits"
        return GameHint(move, why, rest=tuple(rest or ()))
    if isinstance(rules, Smart) and isinstance(move, Swap):
        move = _plainer(rules, view, move)
    if isinstance(rules, Smart) and isinstance(move, Swap | Take) and view.phase is Phase.SWAP:
        why, finish = yield from smart_reason(rules, view, move)
        return GameHint(move, why, move if isinstance(move, Swap) else None, finish)
    return GameHint(move, _why(rules, view, move), move if isinstance(move, PlantSum | Swap) else None)


def _rescue(rules: School, view: Garden) -> Search[Move | None]:
    """Find the move that saves a bed which the supply cannot fill. A bot would give up too soon, and move at random."""
    if (yield from find_filling(rules.plot, view.planted, view.supply)) is None:
        with suppress(OutOfBudget):
            return (yield from within(_SLICES_TO_RESCUE, way_to_fill(rules, view))) or GiveUp(view.turn)
    return None


def _any_sum(rules: Lucky, view: LuckyGarden, seat: int) -> Search[GameHint]:
    """A bot looks at only so many sums, and a hint must not say that there is none when there is."""
    choosing = view.phase is Phase.CHOOSE
    for sum, kind in rules.sum_kinds(view):
        if way := next(kind.ways(), None):
            found = PlantSum(seat, sum, way, kind.out)
            return GameHint(ChooseNumber(seat, keep=True) if choosing else found, _why(rules, view, found), found)
        yield
    return GameHint(ChooseNumber(seat, keep=False) if choosing else Pass(seat), "no_sum")


def _plainer(rules: Smart, view: SmartGarden, swap: Swap) -> Swap:
    """A bot may move a tile for no reason that a child could see. If the swap works without that, it is left out."""
    tiles = tiles_of(swap.plantings)
    out, new = without(swap.out, *tiles), without(tiles, *swap.out)
    way = next(Room(rules.plot, lift(view.planted, *out)).ways(new), None) if out != swap.out else None
    return Swap(swap.seat, out, way) if way else swap


def _why(rules: GardenRules[Any], view: Garden, move: Move | None) -> str:
    plot = rules.plot
    match move:
        case PlantSum(_, sum):
            return "sum" if sum.signs else "die"
        case Swap(_, out, plantings) if plot.is_full(lift(view.planted, *out) + plantings):
            return "fills"
        case Swap():
            return "equal"
        case Take(_, tile) if isinstance(rules, Lucky):
            return "small" if plot.value(tile) == min(map(plot.value, view.supply)) else "new_number"
        case Take() | Put():
            return "die"
        case TakeOut():
            return "room"
    return ""
