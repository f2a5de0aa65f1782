"""Domino in a running match."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from ...match import Area, Choice, Deeds, GameHooks, Knowledge, Picture, Prompt, is_a, move_idea
from ...rules import Action, Event, Move, Pass
from ...rules.cards.hands import Played
from ...rules.cards.pack import Card
from ...rules.garden.bed import Cell
from .bot import DominoBot
from .rules import Discard, Domino, DominoState, DominoView, Exchange, Exchanged, Lay


def _plain_lay(touching: int) -> Callable[[Any, DominoState, Lay], bool]:
    def wanted(rules: Any, state: DominoState, lay: Lay) -> bool:
        return not lay.card.is_special and rules.view(state, None).square.touching(lay.cell) == touching

    return wanted


def _cell(cell: Cell, moves: Sequence[Move], icon: str = "") -> Choice:
    """A joker that can stand for several cards there has to be named."""
    choice = Choice(moves[0], id=f"cell {cell}", picture=Picture(icon=icon), area=Area.CELL, place=cell)
    names = tuple(Choice(m, id=f"as {m.counts_as}", picture=Picture(m.counts_as)) for m in moves if isinstance(m, Lay))
    return replace(choice, move=None, branch="name", choices=names) if moves[1:] else choice


def _side(move: Move, word: str, icon: str) -> Choice:
    return Choice(move, id=word, picture=Picture(icon=icon), text=f"hand.{word}", area=Area.SIDE)


def _card(view: DominoView, card: Card, index: int, moves: Sequence[Move]) -> Choice:
    choice = Choice(id=f"card {card}", picture=Picture(card), area=Area.HAND, place=(index,))
    match moves:
        case [Lay(), *_]:
            lays = [move for move in moves if isinstance(move, Lay)]
            cells = sorted({lay.cell for lay in lays})
            ways = tuple(_cell(cell, [lay for lay in lays if lay.cell == cell]) for cell in cells)
            return replace(choice, branch="place", choices=ways)
        case [Exchange()] if joker := view.square.joker_for(card):
            return replace(choice, branch="exchange", choices=(_cell(joker.cell, moves, "turn"),))
        case [Discard() as discard]:
            return replace(choice, branch="discard", choices=(_side(discard, "discard", "bin"),))
    return replace(choice, refusal="no_place")


class DominoHooks(GameHooks[Domino, DominoView]):
    rules_class, bot_class = Domino, DominoBot
    delay_weight = 0
    ideas = (
        replace(move_idea("lay", _plain_lay(1), is_a(Lay), 0), for_every_block=True),
        move_idea("lay_extra", _plain_lay(2), is_a(Lay), 1),
    )

    def prompt(self, known: Knowledge[DominoView]) -> Prompt:
        laid = tuple((*one.cell, one.card, one.counts_as) for one in known.view.square.laid if known.to_move)
        return replace(super().prompt(known), cards=known.view.hands.of(known.seat), laid=laid)

    def choices(self, known: Knowledge[DominoView]) -> tuple[Choice, ...]:
        view, moves = known.view, list(self.rules.moves(known.view, known.seat))
        cards = (
            _card(view, card, index, [move for move in moves if getattr(move, "card", None) == card])
            for index, card in enumerate(view.hands.of(known.seat))
        )
        word, icon = ("enough", "tick") if view.extra else ("draw", "") if view.stock else ("pass", "arrow")
        side = _side(Pass(known.seat), word, icon)
        return (*cards, side if side.move in moves else replace(side, move=None, refusal="must_play"))

    def rare_rule(self, event: Event, view: DominoView) -> str:
        return "joker" if isinstance(event, Played) and event.card.is_special else ""

    def count_deeds(
        self, deeds: Deeds, action: Action, events: list[Event], before: DominoView, after: DominoView
    ) -> None:
        deeds["joker"].update(event.seat for event in events if isinstance(event, Exchanged))
