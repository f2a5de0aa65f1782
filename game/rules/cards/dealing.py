"""In That's Mine and Shout, the base cards are turned one at a time beside a dice card, and most cards win."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import TypeVar

from .. import CHANCE, CUE, Action, Awaiting, Beat, Event, Outcome, Rules, Step, V, best, require, without
from .pack import BASE, SPECIALS, Card, Deal, Dealt, Pile, Roll, Rolled


class Phase(Enum):
    DEAL = auto()
    ROLL = auto()
    TURN = auto()
    RACE = auto()
    TIE = auto()
    OVER = auto()


class TurnCard(Action, frozen=True):
    """The next card is turned. Drawing it only now is as good as a shuffle, and leaves nothing to leak."""

    card: Card


class Lots(Action, frozen=True):
    seat: int


class Turned(Event, frozen=True):
    card: Card


class TieBroken(Event, frozen=True):
    seat: int
    card: Card | None  # None if lots were drawn
    beat = Beat.LESSON


@dataclass(frozen=True)
class Dealing:
    piles: tuple[Pile, ...]
    specials: tuple[Pile, ...]
    phase: Phase
    dealer: int = 0
    pack: Pile = BASE
    dice: Card | None = None
    card: Card | None = None  # the one last turned
    winner: int = 0

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))


D = TypeVar("D", bound=Dealing)


class DealingRules(Rules[D, V]):
    @property
    @abstractmethod
    def specials_each(self) -> int: ...

    @abstractmethod
    def race_awaits(self, state: D) -> Awaiting: ...

    @abstractmethod
    def race_step(self, state: D, action: Action) -> Step[D]: ...

    def rolled(self, state: D) -> D:
        return state

    def turned(self, state: D, card: Card) -> D:
        return state

    def awaits(self, state: D) -> Awaiting:
        match state.phase:
            case Phase.TURN:
                return CUE
            case Phase.RACE:
                return self.race_awaits(state)
            case Phase.OVER:
                return Awaiting(outcome=Outcome((state.winner,), state.scores))
        return CHANCE

    def chance(self, state: D, dice: Random) -> Action:
        match state.phase:
            case Phase.DEAL:
                cards, each = dice.sample(SPECIALS, len(SPECIALS)), self.specials_each
                hands = (set(cards[seat * each : (seat + 1) * each]) for seat in self.seats)
                return Deal(tuple(tuple(card for card in SPECIALS if card in hand) for hand in hands))
            case Phase.ROLL:
                return Roll(dice.choice(BASE))
            case Phase.TURN:
                return TurnCard(dice.choice(state.pack))
        tied = best(state.scores)
        held = [card for seat in tied for card in state.piles[seat]]
        return Roll(dice.choice(held)) if held else Lots(dice.choice(tied))

    def step(self, state: D, action: Action) -> Step[D]:
        match state.phase, action:
            case Phase.DEAL, Deal(hands):
                require([len(hand) for hand in hands] == [self.specials_each] * len(self.seats), "not_now")
                return replace(state, specials=hands, phase=Phase.ROLL), [Dealt()]
            case Phase.ROLL, Roll(card) if card in BASE:
                state = self.rolled(replace(state, dice=card, phase=Phase.TURN))
                return state, [Rolled(card, state.dealer)]
            case Phase.TURN, TurnCard(card) if card in state.pack:
                state = replace(state, pack=without(state.pack, card), card=card, phase=Phase.RACE)
                return self.turned(state, card), [Turned(card)]
            case Phase.TIE, Roll(card):
                holders = [seat for seat in best(state.scores) if card in state.piles[seat]]
                require(holders, "not_now")
                return replace(state, winner=holders[0], phase=Phase.OVER), [Rolled(card), TieBroken(holders[0], card)]
            case Phase.TIE, Lots(seat) if seat in best(state.scores):
                return replace(state, winner=seat, phase=Phase.OVER), [TieBroken(seat, None)]
        require(state.phase is Phase.RACE, "not_now")
        return self.race_step(state, action)

    def next_card(self, state: D, *, new_dealer: int | None = None) -> D:
        """Play goes on after a card is settled. A new dealer rolls the dice anew."""
        if not state.pack:
            leaders = best(state.scores)
            return replace(state, winner=leaders[0], phase=Phase.OVER if len(leaders) == 1 else Phase.TIE)
        if new_dealer is None:
            return replace(state, phase=Phase.TURN)
        return replace(state, dealer=new_dealer, phase=Phase.ROLL)
