"""The ideas that each game's practice brings, and the positions that show them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import Any

from ..rules.cards.domino import DominoState, Lay
from ..rules.cards.find import Find, FindState, NameHolder, TouchCard
from ..rules.cards.mine import MineState, right_to_grab
from ..rules.cards.shout import ShoutState, right_names, rivals
from ..rules.cards.ultimo import Draw, Play, UltimoState
from ..rules.contract import Action, Move, Pressed, Rules
from ..rules.garden.calls import Call, Claim
from ..rules.garden.gardening import Phase
from ..rules.garden.lucky import PlantSum
from ..rules.garden.moves import Put, Swap, Take
from ..rules.garden.quick import Quick, QuickGarden
from ..rules.search import finish

MOVES_LOOKED_AT = 300
_SMALL_GAP = 7  # cells, which a newcomer can judge at a glance


class Doing(Enum):
    """What makes an idea done."""

    LOOK = auto()  # a few seconds
    WAIT = auto()  # keeping still while a card is open
    RACE = auto()  # winning the card that turns up
    CALL = auto()  # a right call in a standing race
    MOVE = auto()


@dataclass(frozen=True)
class Idea:
    name: str  # of its text
    doing: Doing
    shows: Callable[[Any, Any, int], Move | bool | None]  # from the rules, a state and a seat: the move, or whether
    counts: Callable[[Move], bool] = bool  # whether the move that was made will do
    learner: int = 0  # of the people, from the youngest up and round again
    meanwhile: Callable[[Any, Any, int], Action | None] | None = None  # what has to happen unseen, to get there


def _move(name: str, wanted: Callable[[Any, Any, Any], object], counts: Callable[[Move], bool], learner: int) -> Idea:
    """It is shown on a turn that has a `wanted` move."""

    def shows(rules: Rules[Any, Any], state: Any, seat: int) -> Move | None:
        moves = rules.moves(rules.view(state, seat), seat) if seat in rules.awaits(state).movers else iter(())
        return next((m for m in islice(moves, MOVES_LOOKED_AT) if counts(m) and wanted(rules, state, m)), None)

    return Idea(name, Doing.MOVE, shows, counts, learner)


def _a(*kinds: type[Move]) -> Callable[[Move], bool]:
    return lambda move: isinstance(move, kinds)


def _grab(reason: str) -> Callable[[Any, MineState, int], bool]:
    return lambda _, state, seat: right_to_grab(state, seat, state.middle[-1]) == reason


def _held_by_another(_: object, state: FindState, seat: int) -> Move | None:
    return next((NameHolder(seat, n) for n, pile in enumerate(state.piles) if n != seat and state.dice in pile), None)


def _another_finds_it(rules: Find, state: FindState, seat: int) -> Action | None:
    other, awaiting = rules.after(seat), rules.awaits(state)
    if state.dice not in state.table or awaiting.chance:
        return None
    return Pressed((other,)) if awaiting.race else TouchCard(other, state.table.index(state.dice))


def _is_dice_card(_: object, state: ShoutState, seat: int) -> bool:
    return state.tops[state.receiver] == state.dice


def _receives_a_match(rules: object, state: ShoutState, seat: int) -> bool:
    return seat == state.receiver and bool(right_names(state, seat)) and not _is_dice_card(rules, state, seat)


def _no_match(rules: object, state: ShoutState, seat: int) -> bool:
    others = sum(map(bool, state.tops)) > 1
    return others and not rivals(state) and not state.shielded and not _is_dice_card(rules, state, seat)


def _plain_lay(touching: int) -> Callable[[Any, DominoState, Lay], bool]:
    def wanted(rules: Any, state: DominoState, lay: Lay) -> bool:
        return not lay.card.is_special and rules.view(state, None).square.touching(lay.cell) == touching

    return wanted


def _holding(count: int) -> Callable[[Any, UltimoState, Move], bool]:
    return lambda _, state, move: (
        len(state.hands[move.seat]) == count and not (state.debt or state.drawn or state.head_start)
    )


def _right_call(claim: Claim) -> Callable[[Quick, QuickGarden, int], bool]:
    def shows(rules: Quick, state: QuickGarden, seat: int) -> bool:
        race, gap = rules.awaits(state).race, len(rules.plot.bare(state.planted))
        easy = race and seat in race.seats and state.phase in (Phase.LOOK, Phase.PLANT) and 0 < gap <= _SMALL_GAP
        return bool(easy) and finish(rules.verdict(state, Call(seat, claim))).right

    return shows


def _simple_swap(_: object, state: Any, swap: Swap) -> bool:
    """Two tiles for one, which makes a sum to see."""
    return len(swap.out) == 2 and len(swap.plantings) == 1 and not any(one.pose for one in swap.plantings)


def _simple_sum(_: object, state: Any, move: PlantSum) -> bool:
    return move.sum.signs == "+" and not move.borrowed and not any(one.pose for one in move.plantings)


def _turned(move: Move) -> bool:
    return isinstance(move, Put) and move.planting.pose > 0


def _three_flowers(rules: Any, state: Any, put: Put, pose: int) -> bool:
    return put.planting.pose == pose and put.planting.tile in state.supply and rules.plot.value(put.planting.tile) == 3


_DRAG = _move("drag", lambda rules, state, put: _three_flowers(rules, state, put, 0), _a(Put), 0)
_TURN = _move("turn", lambda rules, state, put: _three_flowers(rules, state, put, 1), _turned, 1)
_TAKE = _move("take", lambda *_: True, _a(Take), 0)
_SUM = _move("sum", _simple_sum, _a(PlantSum), 1)
_GAIN = _move("gain", _simple_swap, _a(Swap), 1)

IDEAS: dict[str, tuple[Idea, ...]] = {
    "mine": (
        Idea("own_cards", Doing.LOOK, lambda rules, state, _: rules.awaits(state).cue),
        Idea("yours", Doing.RACE, _grab("mine")),
        Idea("not_yours", Doing.WAIT, _grab("not_yours")),
        Idea("dice_card", Doing.RACE, _grab("dice_card")),
    ),
    "find": (
        Idea("seek", Doing.RACE, lambda _, state, seat: state.dice in state.table),
        Idea("held", Doing.RACE, _held_by_another, meanwhile=_another_finds_it),
    ),
    "shout": (
        Idea("no_match", Doing.WAIT, _no_match),
        Idea("match", Doing.RACE, _receives_a_match),
        Idea("dice_card", Doing.RACE, _is_dice_card),
    ),
    "domino": (_move("lay", _plain_lay(1), _a(Lay), 0), _move("lay_extra", _plain_lay(2), _a(Lay), 1)),
    "ultimo": (
        _move("play", lambda *given: _holding(4)(*given) or _holding(3)(*given), _a(Play), 0),
        _move("draw", lambda _, state, move: not (state.debt or state.head_start), _a(Draw), 1),
        _move("last_but_one", _holding(2), _a(Play), 2),
        Idea("call", Doing.CALL, lambda _, state, seat: state.silent == seat and state.head_start, learner=2),
    ),
    "elves": (_DRAG, _TURN),
    "school": (_DRAG, _TURN, _move("swap", _simple_swap, _a(Swap), 2)),
    "lucky": (_TAKE, _SUM),
    "lucky-solo": (_SUM,),
    "smart": (_TAKE, _GAIN),
    "smart-solo": (_GAIN,),
    "quick": (
        Idea("ready", Doing.CALL, _right_call(Claim.READY)),
        Idea("impossible", Doing.CALL, _right_call(Claim.IMPOSSIBLE)),
    ),
}
