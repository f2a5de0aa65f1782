"""An idea is one thing that a practice teaches, with the position that shows it. Each game lists its own."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import islice
from typing import Any

import msgspec

from ..rules import Action, Move, Rules

MOVES_LOOKED_AT = 300


class Doing(Enum):
    """What makes an idea done."""

    LOOK = auto()  # a few seconds
    WAIT = auto()  # keeping still while a card is open
    RACE = auto()  # winning the card that turns up
    CALL = auto()  # a right call in a standing race
    MOVE = auto()


class Idea(msgspec.Struct, frozen=True):
    name: str  # of its text
    doing: Doing
    shows: Callable[[Any, Any, int], Move | bool | None]  # from the rules, a state and a seat: the move, or whether
    counts: Callable[[Move], bool] = bool  # whether the move that was made will do
    learner: int = 0  # of the people, from the youngest up and round again
    meanwhile: Callable[[Any, Any, int], Action | None] | None = None  # what has to happen unseen, to get there
    for_every_block: bool = False  # it comes once for each person who has four keys or a phone to learn
    runs_on: bool = False  # the next idea follows from it at once, with no praise between them
    one_right_move: bool = False  # any other move is refused, and may be tried again


def move_idea(
    name: str, wanted: Callable[[Any, Any, Any], object], counts: Callable[[Move], bool], learner: int
) -> Idea:
    """Return an idea that is shown on a turn with a `wanted` move."""

    def shows(rules: Rules[Any, Any], state: Any, seat: int) -> Move | None:
        moves = rules.moves(rules.view(state, seat), seat) if seat in rules.awaits(state).movers else iter(())
        return next((m for m in islice(moves, MOVES_LOOKED_AT) if counts(m) and wanted(rules, state, m)), None)

    return Idea(name, Doing.MOVE, shows, counts, learner)


def is_a(*kinds: type[Move]) -> Callable[[Move], bool]:
    return lambda move: isinstance(move, kinds)
