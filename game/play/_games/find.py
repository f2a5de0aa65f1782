"""Find It in a running match."""

from dataclasses import replace
from random import Random

from ...bots.cards.find import FindBot
from ...rules.cards.find import Find, FindState, FindView, NameHolder, TouchCard
from ...rules.cards.pack import Roll
from ...rules.cards.piles import Missed, Won
from ...rules.contract import Action, Event, Move, Pressed
from .. import timing
from .._hooks import GameHooks, Knowledge
from ..practice_ideas import Doing, Idea
from ..prompt import Area, Choice, Kind, Picture, Prompt

_SIDE = 6  # of Find It's table
_TOUCHING = [
    {other for other in range(_SIDE**2) if abs(other // _SIDE - row) < 2 and abs(other % _SIDE - column) < 2}
    for row in range(_SIDE)
    for column in range(_SIDE)
]
# By seats. Two or three cards win at the largest tables, and luck alone would find them among four.
_PLACES, _MORE_PLACES = 4, {9: 5, 10: 6}
_SWAPS_TRIED, _SPREADING_ROUNDS = 12, 3


def _places(view: FindView, dice: Random) -> set[int]:
    """A stretch of a ring of all the cards. The ring is laid without regard to the answer, and every stretch of it is
    as likely as any other, so each place of a stretch is as likely to be the answer, and none tells of a held card.
    """
    table = view.table or ()
    ring = [place for place, card in enumerate(table) if card]
    count = min(len(ring), _MORE_PLACES.get(len(view.scores), _PLACES))
    dice.shuffle(ring)
    _spread(ring, count, dice)
    anchor = ring.index(table.index(view.dice)) if view.dice in table else dice.randrange(len(ring))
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


def _held_by_another(_: object, state: FindState, seat: int) -> Move | None:
    return next((NameHolder(seat, n) for n, pile in enumerate(state.piles) if n != seat and state.dice in pile), None)


def _another_finds_it(rules: Find, state: FindState, seat: int) -> Action | None:
    other, awaiting = rules.after(seat), rules.awaits(state)
    if state.dice not in state.table or awaiting.chance:
        return None
    return Pressed((other,)) if awaiting.race else TouchCard(other, state.table.index(state.dice))


class FindHooks(GameHooks[Find, FindView]):
    rules_class, bot_class = Find, FindBot
    races = has_comebacks = True
    delay_weight = timing.EVEN_IN_A_SEARCH
    ideas = (
        Idea("seek", Doing.RACE, lambda _, state, seat: state.dice in state.table),
        Idea("held", Doing.RACE, _held_by_another, meanwhile=_another_finds_it),
    )

    def prompt(self, known: Knowledge[FindView]) -> Prompt:
        prompt = super().prompt(known)
        stay_up = prompt.kind is Kind.CHOOSE and known.helped
        return replace(prompt, cards=known.recall(Pressed, 1)[0].table or ()) if stay_up else prompt

    def choices(self, known: Knowledge[FindView]) -> tuple[Choice, ...]:
        """A roll has one list of places, since two lists would show the answer by their overlap."""
        (rolled, dice), (raced, _) = known.recall(Roll, 0), known.recall(Pressed, 1)
        places = _places(rolled, dice)
        if raced.table and raced.dice in raced.table:
            places.add(raced.table.index(raced.dice))  # it is new only if its holder has just paid it back
        cards = (Choice(TouchCard(known.seat, n), id=f"place {n}", area=Area.TABLE, place=(n,)) for n in sorted(places))
        holders = tuple(
            Choice(NameHolder(known.seat, n), id=f"name {n}", picture=Picture(seats=(n,)), area=Area.SEAT, place=(n,))
            for n, score in enumerate(rolled.scores)
            if score
        )
        held = Choice(None, "held", holders, "held", Picture(icon="people"), "find.held", Area.SIDE)
        return (*cards, *[held] * bool(holders))

    def grace(self, event: Event) -> float | None:
        """The late presses came during the pick, so only the winner's own key can still bounce."""
        return 0.5 if isinstance(event, Won) else super().grace(event)

    def rare_rule(self, event: Event, view: FindView) -> str:
        return "debt" if isinstance(event, Missed) and view.debts[event.seat] else ""
