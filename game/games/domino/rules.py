"""In Domino, players lay their cards into the square, and the first with none wins."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from ...rules import (
    CHANCE,
    Action,
    Awaiting,
    Beat,
    Event,
    Move,
    Pass,
    Pieces,
    Refusal,
    Rules,
    Step,
    put,
    require,
    without,
)
from ...rules.cards.hands import Drew, Hands, Played, check_deal, deal, first_out
from ...rules.cards.pack import BASE, SPECIALS, Card, Deal, Pile, Roll, Rolled, in_order, mimic
from ...rules.garden.bed import Cell, beside


class Laid(NamedTuple):
    cell: Cell
    card: Card
    counts_as: Card  # the same card, unless it is a joker


def stands_for(card: Card) -> list[Card]:
    return [base for base in BASE if card.shares(base)] if card.is_special else [card]


@dataclass(frozen=True)
class Square:
    laid: tuple[Laid, ...] = ()

    @cached_property
    def at(self) -> dict[Cell, Laid]:
        return {one.cell: one for one in self.laid}

    @cached_property
    def _lines(self) -> tuple[dict[object, int], dict[object, int]]:
        rows: dict[object, int] = {one.counts_as.face: one.cell[0] for one in self.laid}
        return rows, {one.counts_as.colour: one.cell[1] for one in self.laid}

    def touching(self, cell: Cell) -> int:
        return sum(near in self.at for near in beside(cell))

    def places(self, card: Card) -> Iterator[Laid]:
        rows, columns = self._lines

        def lines(known: dict[object, int], sign: object) -> list[int]:
            return [known[sign]] if sign in known else [min(known.values()) - 1, max(known.values()) + 1]

        for base in stands_for(card) if self.laid else ():
            for cell in ((row, column) for row in lines(rows, base.face) for column in lines(columns, base.colour)):
                if cell not in self.at and self.touching(cell):
                    yield Laid(cell, card, base)

    def joker_for(self, card: Card) -> Laid | None:
        return next((one for one in self.laid if one.counts_as == card and one.card.is_special), None)

    def has_no_place_left(self, special: Card) -> bool:
        return special.is_special and {one.counts_as for one in self.laid}.issuperset(stands_for(special))

    def with_card(self, new: Laid) -> "Square":
        return Square((*(one for one in self.laid if one.cell != new.cell), new))


PACK = BASE + SPECIALS
HAND = 8
TOUCHES_FOR_EXTRA = 2


class Lay(Move, frozen=True):
    card: Card
    cell: Cell
    counts_as: Card


class Exchange(Move, frozen=True):
    """A card takes the place of the joker that stands for it."""

    card: Card


class Discard(Move, frozen=True):
    card: Card


class Exchanged(Event, frozen=True):
    seat: int
    card: Card
    joker: Card
    beat = Beat.RESULT


class Discarded(Event, frozen=True):
    seat: int
    card: Card
    beat = Beat.RESULT


@dataclass(frozen=True)
class DominoState:
    hands: tuple[Pile, ...] = ()
    stock: Pile = PACK
    square: Square = field(default_factory=Square)
    discards: Pile = ()
    turn: int = 0
    extra: bool = False  # the player has earned one more card


@dataclass(frozen=True)
class DominoView:
    hands: Hands
    stock: int
    square: Square
    turn: int
    extra: bool


class Domino(Rules[DominoState, DominoView]):
    id = "domino"
    actions = (Deal, Roll, Lay, Exchange, Discard, Pass)

    def start(self) -> DominoState:
        return DominoState()

    def view(self, state: DominoState, seat: int | None) -> DominoView:
        hands = Hands.seen_by(seat, state.hands or ((),) * len(self.seats), self.setup)
        return DominoView(hands, len(state.stock), state.square, state.turn, state.extra)

    def awaits(self, state: DominoState) -> Awaiting:
        if not state.square.laid:
            return CHANCE
        outcome = first_out(state.hands)
        return Awaiting(outcome=outcome, movers=() if outcome else (state.turn,))

    def chance(self, state: DominoState, dice: Random) -> Action:
        if not state.hands:
            return deal(PACK, min(len(PACK), HAND * len(self.seats)), len(self.seats), dice)
        return Roll(dice.choice([card for hand in state.hands for card in hand if not card.is_special]))

    def moves(self, view: DominoView, seat: int) -> Iterator[Move]:
        hand, square = view.hands.of(seat), view.square
        moves: list[Move] = [Lay(seat, card, one.cell, one.counts_as) for card in hand for one in square.places(card)]
        if not view.extra:
            moves += [Exchange(seat, card) for card in hand if square.joker_for(card)]
            moves += [Discard(seat, card) for card in hand if square.has_no_place_left(card)]
        return iter([*moves, Pass(seat)] if view.extra or not moves else moves)

    def pieces(self, state: DominoState) -> Pieces:
        return [*state.stock, *sum(state.hands, ()), *state.discards, *(one.card for one in state.square.laid)], PACK

    def step(self, state: DominoState, action: Action) -> Step[DominoState]:
        match action:
            case Deal(hands, rest) if not state.hands:
                check_deal(action, PACK, len(self.seats))
                return replace(state, hands=hands, stock=rest), []
            case Roll(card) if card in BASE and any(card in hand for hand in state.hands):
                seat = next(seat for seat in self.seats if card in state.hands[seat])
                state, events = self._lay(state, seat, Laid((0, 0), card, card))
                return state, [Rolled(card, seat), *events]
            case Move(seat):
                reason = "must_play" if isinstance(action, Pass) else "no_place"
                require(action in self.moves(self.view(state, seat), seat), reason)
                return self._move(state, seat, action)
        raise Refusal("not_now")

    def _move(self, state: DominoState, seat: int, move: Move) -> Step[DominoState]:
        hand, onward = state.hands[seat], replace(state, turn=self.after(seat), extra=False)
        match move:
            case Lay(_, card, cell, counts_as):
                return self._lay(state, seat, Laid(cell, card, counts_as))
            case Exchange(_, card) if joker := state.square.joker_for(card):
                hands = put(state.hands, seat, in_order((*without(hand, card), joker.card)))
                square = state.square.with_card(Laid(joker.cell, card, card))
                return replace(state, hands=hands, square=square), [Exchanged(seat, card, joker.card)]
            case Discard(_, card):
                hands = put(state.hands, seat, without(hand, card))
                return replace(onward, hands=hands, discards=(*state.discards, card)), [Discarded(seat, card)]
        if state.extra:
            return onward, []
        hands = put(state.hands, seat, in_order(hand + state.stock[:1]))
        return replace(onward, hands=hands, stock=state.stock[1:]), [Drew(seat, len(state.stock[:1]))]

    def _lay(self, state: DominoState, seat: int, laid: Laid) -> Step[DominoState]:
        extra = state.square.touching(laid.cell) >= TOUCHES_FOR_EXTRA
        hands = put(state.hands, seat, without(state.hands[seat], laid.card))
        state = replace(
            state, hands=hands, square=state.square.with_card(laid), extra=extra, turn=self.after(seat, not extra)
        )
        return state, [Played(seat, laid.card), *mimic(self.setup, laid.counts_as)]
