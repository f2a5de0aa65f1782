"""What a move in Smart Gardener gains for its player, or denies the next one."""

from collections.abc import Sequence
from itertools import islice

from ...rules import Search, without
from ...rules.garden.planting import Swap, Take, lift, tiles_of
from ...rules.garden.plot import Planting
from ...rules.garden.swaps import Room, swap_kinds
from .rules import GAINS, KINDS_PER_SLICE, Smart, SmartGarden

_MOST_SWAPS_CHECKED = 30


def smart_reason(rules: Smart, view: SmartGarden, move: Swap | Take) -> Search[tuple[str, tuple[Planting, ...]]]:
    """Return the weightiest true reason, with the plantings of the finish that it is about, if it is about one.

    finishes     The move fills the bed, for the finisher's points.
    blocks       The next player could fill the bed, and after the move cannot.
    prepares     After the move the player could fill the bed, and the next player cannot.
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
    after, solo = rules.position_after(view, move), len(view.hands) == 1
    theirs = () if solo else view.hands[rules.after(move.seat)]
    if rules.plot.is_full(after.planted):
        return "fills" if solo else "finishes", ()
    threat_left = yield from _swap(rules, after, theirs, filling=True)
    if not threat_left:
        if not solo and (threat := (yield from _swap(rules, view, theirs, filling=True))):
            return "blocks", threat
        if finish := (yield from _swap(rules, after, after.hands[move.seat], filling=True)):
            return "prepares", finish
    if isinstance(move, Take):
        return (yield from _reason_to_take(rules, view, move, theirs)), ()
    if len(move.plantings) > len(move.out):
        return "sheds", ()
    if not solo and (yield from _swap(rules, view, theirs)) and not (yield from _swap(rules, after, theirs)):
        return "starves", ()
    if len(move.plantings) == len(move.out) and view.supply and not solo:
        return "no_new_tile", ()
    return "no_finish" if not (solo or threat_left) else "nearer", ()


def _reason_to_take(rules: Smart, view: SmartGarden, move: Take, theirs: Sequence[int]) -> Search[str]:
    if not (yield from _swap(rules, view, theirs, filling=True)):
        swaps = list(islice(rules.swaps(view, move.seat), _MOST_SWAPS_CHECKED + 1))
        opening = 0
        for swap in swaps if len(swaps) <= _MOST_SWAPS_CHECKED else ():
            opening += bool((yield from _swap(rules, rules.position_after(view, swap), theirs, filling=True)))
        if swaps and opening == len(swaps):
            return "waits"
        if (yield from _swap(rules, view, (*theirs, move.tile), filling=True)):
            return "denies"
    usable = yield from _swap(rules, view, (*view.hands[move.seat], move.tile), using=move.tile)
    return "enables" if usable else "no_swap"


def _swap(
    rules: Smart, view: SmartGarden, hand: Sequence[int], *, filling: bool = False, using: int | None = None
) -> Search[tuple[Planting, ...]]:
    """Find the plantings of a swap from this hand, or none. It may have to fill the bed, or to use some tile."""
    plot = rules.plot
    bare = len(plot.bare(view.planted))
    gains = [gain for gain in GAINS if gain == bare or not filling]
    for number, kind in enumerate(swap_kinds(plot, view.planted, hand, gains) if gains and hand else ()):
        if (using is None or using in kind.tiles) and (way := next(kind.ways(), None)):
            return way
        if number % KINDS_PER_SLICE == 0:
            yield
    return ()


def plainer_swap(rules: Smart, view: SmartGarden, swap: Swap) -> Swap:
    """A bot may move a tile for no reason that a child could see. If the swap works without that, it is left out."""
    tiles = tiles_of(swap.plantings)
    out, new = without(swap.out, *tiles), without(tiles, *swap.out)
    way = next(Room(rules.plot, lift(view.planted, *out)).ways(new), None) if out != swap.out else None
    return Swap(swap.seat, out, way) if way else swap
