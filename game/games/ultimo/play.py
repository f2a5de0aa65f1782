"""Ultimo in a running match."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from ...match import Area, Choice, Deeds, Doing, GameHooks, Idea, Kind, Knowledge, Picture, Prompt, is_a, move_idea
from ...rules import Action, Event, Move, Pass, Pressed
from ...rules.cards.hands import Played
from ...rules.cards.pack import Card
from .bot import UltimoBot
from .rules import Called, Draw, Effect, Play, Ultimo, UltimoState, UltimoView

_CALL, _CATCH = (Choice(id=word, picture=Picture(icon="sound"), text=f"hand.{word}") for word in ("ultimo", "catch"))


def _holding(count: int) -> Callable[[Any, UltimoState, Move], bool]:
    return lambda _, state, move: (
        len(state.hands[move.seat]) == count and not (state.debt or state.drawn or state.head_start)
    )


_PLAY = move_idea("play", lambda *given: _holding(4)(*given) or _holding(3)(*given), is_a(Play), 0)


def _card(view: UltimoView, card: Card, index: int, plays: Sequence[Play]) -> Choice:
    choice = Choice(id=f"card {card}", picture=Picture(card), area=Area.HAND, place=(index,))
    if len(plays) < 2:
        return replace(choice, move=plays[0] if plays else None, refusal=view.fault(card) or "")
    colours = (Choice(play, id=f"colour {play.colour}", picture=Picture(Card(play.colour, None))) for play in plays)
    return replace(choice, branch="name_colour", choices=tuple(colours))


class UltimoHooks(GameHooks[Ultimo, UltimoView]):
    rules_class, bot_class = Ultimo, UltimoBot
    delay_weight = 0
    successes = (Called,)
    ideas = (
        replace(_PLAY, for_every_block=True),
        move_idea("draw", lambda _, state, move: not (state.debt or state.head_start), is_a(Draw), 1),
        replace(move_idea("last_but_one", _holding(2), is_a(Play), 2), runs_on=True),
        Idea("call", Doing.CALL, lambda _, state, seat: state.silent == seat and state.head_start, learner=2),
    )

    def prompt(self, known: Knowledge[UltimoView]) -> Prompt:
        """The next turn waits for the call, and then a moment for a catch."""
        view, seat, hand = known.view, known.seat, known.view.hands.of(known.seat)
        urgent = view.silent is not None and (view.head_start or known.timer_just_ended)
        if known.awaiting.race and (urgent or seat not in known.awaiting.movers):
            return Prompt(Kind.RACE, (), _CALL if view.silent in (None, seat) else _CATCH, urgent, hand)
        catch = _CATCH if view.may_catch(seat) else None
        if not known.to_move or self.foregone(known):
            return Prompt(press=catch, cards=hand)
        choices = self.choices(known)
        may_call = view.may_call(seat) and any(one.area is Area.HAND and not one.refusal for one in choices)
        return Prompt(Kind.CHOOSE, choices, catch or (_CALL if may_call else None), cards=hand)

    def may_press(self, known: Knowledge[UltimoView]) -> bool:
        return known.view.may_call(known.seat) or known.view.may_catch(known.seat)

    def choices(self, known: Knowledge[UltimoView]) -> tuple[Choice, ...]:
        view, moves = known.view, list(self.rules.moves(known.view, known.seat))
        cards = (
            _card(view, card, index, [move for move in moves if isinstance(move, Play) and move.card == card])
            for index, card in enumerate(view.hands.of(known.seat))
        )
        word, icon = ("keep", "hand") if view.has_drawn else ("draw", "")  # no icon gives a card's back
        side = Choice(moves[-1], id=word, picture=Picture(icon=icon), text=f"hand.{word}", area=Area.SIDE)
        return (*cards, replace(side, move=None, refusal="must_play") if isinstance(side.move, Play) else side)

    def foregone(self, known: Knowledge[UltimoView]) -> Move | None:
        """A drawn card that does not fit is kept. With a hidden hand, its player needs the time to see it."""
        drawn = known.view.drawn
        return Pass(known.seat) if drawn and known.view.fault(drawn) and not known.private else None

    def rare_rule(self, event: Event, view: UltimoView) -> str:
        return "catch" if isinstance(event, Played) and view.hands.sizes[event.seat] == 2 else ""

    def count_deeds(
        self, deeds: Deeds, action: Action, events: list[Event], before: UltimoView, after: UltimoView
    ) -> None:
        for event in events:
            match event, action:
                case Called(seat), _:
                    deeds["caller"][seat] += 1
                case Effect("caught"), Pressed(seats):
                    deeds["catcher"][seats[0]] += 1
