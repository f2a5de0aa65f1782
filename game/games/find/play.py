"""Find It in a running match."""

from msgspec.structs import replace

from ...match import Area, Choice, Doing, GameHooks, Idea, Knowledge, Picture, Prompt, timing
from ...rules import Action, Event, Move, Pressed
from ...rules.cards.piles import CLOCKWISE, Missed, seats_in
from .bot import FindBot
from .rules import Find, FindState, FindView, NameHolder, PointAt, TouchCard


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
    single_key_delay = 0.15  # less than usual, since a slip in the pick that follows costs a card
    ideas = (
        Idea("seek", Doing.RACE, lambda _, state, seat: state.dice in state.table, for_every_block=True),
        Idea("held", Doing.RACE, _held_by_another, meanwhile=_another_finds_it),
    )

    def prompt(self, known: Knowledge[FindView]) -> Prompt:
        """A small child answers while the cards are up, so that they cannot press first and search afterwards."""
        return replace(super().prompt(known), walks=known.helped)

    def may_press(self, known: Knowledge[FindView]) -> bool:
        return known.awaiting.cue or known.seat not in known.view.out

    def race_choices(self, known: Knowledge[FindView]) -> tuple[Choice, ...]:
        return tuple(
            Choice(
                PointAt(known.seat, corner),
                id=f"corner {corner}",
                picture=Picture(seats=seats_in(corner, len(self.rules.seats))),
                area=Area.CORNER,
                place=(corner,),
            )
            for corner in CLOCKWISE
        )

    choices = race_choices

    def rare_rule(self, event: Event, view: FindView) -> str:
        return "debt" if isinstance(event, Missed) and view.debts[event.seat] else ""
