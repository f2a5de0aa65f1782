"""The few answers that a pick offers after a press.

A list is drawn by a generator that the record seeds, from the position at the roll or the card. So it is the same
after a miss, for another presser and after a reload: two lists would show the answer by their overlap.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

import msgspec

from ..rules.cards.dealing import TurnCard
from ..rules.cards.find import Find, FindState, NameHolder, TouchCard
from ..rules.cards.pack import Roll
from ..rules.cards.shout import Shout, ShoutName, ShoutState, right_names
from ..rules.contract import Action, Move, without
from ..rules.garden.calls import Claim
from ..rules.garden.gardening import Phase
from ..rules.garden.quick import Quick, QuickGarden
from .history import History
from .pick import Choice

_SIDE = 6  # of Find It's table
_TOUCHING = [
    {other for other in range(_SIDE**2) if abs(other // _SIDE - row) < 2 and abs(other % _SIDE - column) < 2}
    for row in range(_SIDE)
    for column in range(_SIDE)
]
# By seats. Two or three cards win at the largest tables, and luck alone would find them among four.
_PLACES, _MORE_PLACES = 4, {9: 5, 10: 6}
_WRONG_NAMES = 2
_LARGEST_TABLES = 9  # seats. Nearly every card matches several there, so each right name gets its own wrong ones
_SWAPS_TRIED, _SPREADING_ROUNDS = 12, 3


def shortlist(history: History[Any], seat: int) -> tuple[Choice, ...]:
    """For the seat that is to move. It is empty unless that is an answer in a race; a single choice is foregone."""
    rules, state = history.rules.in_play(history.state)
    if isinstance(rules, Find):
        return _find(*_at_last(Roll, history), state, seat)
    if isinstance(rules, Shout):
        return _choices(ShoutName(seat, name) for name in _names(rules, *_at_last(TurnCard, history), seat))
    if isinstance(rules, Quick) and state.phase is Phase.CALL:
        return _calls(rules, state, seat)
    return ()


def _at_last(kind: type[Action], history: History[Any]) -> tuple[Any, Random]:
    entry, state = history.last(kind)
    seed = msgspec.json.encode((history.entries[0].action, entry.action, float(entry.at)), order="sorted")
    return history.rules.in_play(state)[1], Random(seed)


def _choices(moves: Iterable[Move]) -> tuple[Choice, ...]:
    return tuple(map(Choice, moves))


def _branch(name: str, moves: Iterable[Move]) -> tuple[Choice, ...]:
    choices = _choices(moves)
    return (Choice(branch=name, choices=choices),) if choices else ()


def _find(rolled: FindState, dice: Random, now: FindState, seat: int) -> tuple[Choice, ...]:
    places = _places(rolled, dice)
    if now.dice in now.table:
        places.add(now.table.index(now.dice))  # it is new only if its holder has just paid it back
    holders = (NameHolder(seat, holder) for holder, pile in enumerate(rolled.piles) if pile)
    return _choices(TouchCard(seat, place) for place in sorted(places)) + _branch("held", holders)


def _places(state: FindState, dice: Random) -> set[int]:
    """A stretch of a ring of all the cards. The ring is laid without regard to the answer, and every stretch of it is
    as likely as any other, so each place of a stretch is as likely to be the answer, and none tells of a held card.
    """
    ring = [place for place, card in enumerate(state.table) if card]
    count = min(len(ring), _MORE_PLACES.get(len(state.piles), _PLACES))
    dice.shuffle(ring)
    _spread(ring, count, dice)
    anchor = ring.index(state.table.index(state.dice)) if state.dice in state.table else dice.randrange(len(ring))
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


def _names(rules: Shout, state: ShoutState, dice: Random, seat: int) -> Sequence[int]:
    order, right = dice.sample(rules.seats, len(rules.seats)), right_names(state, seat)
    if rules.setup.on("aliases"):
        return order  # any shorter list would differ from one presser to the next
    if not right:
        return [rules.after(seat) if seat == state.receiver else state.receiver]
    wrong = list(without(rules.seats, seat, *right))
    if seat != state.receiver or seat in right or not wrong:
        return right[:1]
    dice.shuffle(wrong)
    wrong.sort(key=lambda other: not state.piles[other])  # an empty pile fools nobody
    count = _WRONG_NAMES * len(right) if len(rules.seats) >= _LARGEST_TABLES else max(_WRONG_NAMES, len(right))
    offered = {*right, *wrong[:count]}
    return [name for name in order if name in offered]


def _calls(rules: Quick, state: QuickGarden, seat: int) -> tuple[Choice, ...]:
    calls = rules.calls(state, seat)
    ready, with_one, impossible = ([call for call in calls if call.claim is claim] for claim in Claim)
    return _choices(ready) + _branch("ready_with", with_one) + _choices(impossible)
