"""The module `play.shortlist`. Prompts do its job now, and Find It is answered by its corners."""

from functools import partial
from random import Random
from typing import Any

from ..play._hooks import Knowledge
from ..play._match_state import recall, view_in_play
from ..play.catalog import hooks_of
from ..play.history import History
from ..play.prompt import Choice
from ..rules.cards.find import Find, FindState, NameHolder, TouchCard
from ..rules.cards.pack import Roll

_SIDE = 6  # of Find It's table
_TOUCHING = [
    {other for other in range(_SIDE**2) if abs(other // _SIDE - row) < 2 and abs(other % _SIDE - column) < 2}
    for row in range(_SIDE)
    for column in range(_SIDE)
]
# By seats. Two or three cards win at the largest tables, and luck alone would find them among four.
_PLACES, _MORE_PLACES = 4, {9: 5, 10: 6}
_SWAPS_TRIED, _SPREADING_ROUNDS = 12, 3


def _places(state: FindState, dice: Random) -> set[int]:
    """A stretch of a ring of all the cards. The ring is laid without regard to the answer, and every stretch of it is
    as likely as any other, so each place of a stretch is as likely to be the answer, and none tells of a held card.
    """
    table = state.table
    ring = [place for place, card in enumerate(table) if card]
    count = min(len(ring), _MORE_PLACES.get(len(state.piles), _PLACES))
    dice.shuffle(ring)
    _spread(ring, count, dice)
    anchor = ring.index(table.index(state.dice)) if state.dice in table else dice.randrange(len(ring))
    first = anchor - dice.randrange(count)
    return {ring[(first + step) % len(ring)] for step in range(count)}


def _spread(ring: list[int], count: int, dice: Random) -> None:
    """Swap places until, as far as a few tries go, no stretch of `count` has two that touch."""

    size, steps = len(ring), [step for step in range(1 - count, count) if step]

    def clashes(index: int) -> int:
        touching = _TOUCHING[ring[index]]
        return len(touching.intersection([ring[(index + step) % size] for step in steps]))

    for one in [*range(size)] * _SPREADING_ROUNDS:
        for _ in range(_SWAPS_TRIED):
            if not (own := clashes(one)):
                break
            other = dice.randrange(len(ring))
            before = own + clashes(other)
            ring[one], ring[other] = ring[other], ring[one]
            if clashes(one) + clashes(other) >= before:
                ring[one], ring[other] = ring[other], ring[one]


def _find_it(history: History[Any], seat: int) -> tuple[Choice, ...]:
    rolled, now = (history.rules.in_play(state)[1] for state in (history.last(Roll)[1], history.state))
    places = _places(rolled, recall(history, seat, Roll)[1])
    if now.dice in now.table:
        places.add(now.table.index(now.dice))
    holders = tuple(Choice(NameHolder(seat, holder)) for holder, pile in enumerate(rolled.piles) if pile)
    return (
        *(Choice(TouchCard(seat, place)) for place in sorted(places)),
        *[Choice(None, "held", holders)] * bool(holders),
    )


def shortlist(history: History[Any], seat: int) -> tuple[Choice, ...]:
    """The answers that a pick offers after this seat's press in a race. At any other time there are none."""
    awaiting = history.rules.awaits(history.state)
    if awaiting.race or not awaiting.timer:
        return ()
    if isinstance(history.rules.in_play(history.state)[0], Find):
        return _find_it(history, seat)
    known = Knowledge(seat, view_in_play(history, history.state, seat), awaiting, partial(recall, history, seat))
    return hooks_of(history.rules.in_play(history.state)[0]).choices(known)
