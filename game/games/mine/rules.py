"""In That's Mine, players grab the cards of their own colours and faces, and the one that the dice name."""

from dataclasses import dataclass, replace

from ...rules import Action, Awaiting, Event, Limit, Pieces, Pressed, Race, Step, Timer, TimeUp, put
from ...rules.cards.dealing import Dealing, DealingRules, Lots, Phase, TurnCard
from ...rules.cards.pack import BASE, SPECIALS, Card, Deal, Pile, Roll, mimic
from ...rules.cards.piles import Lapsed, Missed, Piles, Won

WRONG_GRAB_COSTS = 2
CARDS_TO_SIT_OUT = 2
# By seats. At a large table few cards are anybody's own, so a lucky blind grab is worth more.
_LONGER_SIT_OUT = {7: 6, 8: 8, 9: 8, 10: 12}


@dataclass(frozen=True)
class MineState(Dealing):
    middle: Pile = ()
    sitting_out: tuple[int, ...] = ()  # for each seat, this many more cards


@dataclass(frozen=True)
class MineView:
    specials: tuple[Pile, ...]
    scores: tuple[int, ...]
    sitting_out: tuple[int, ...]
    dealer: int
    dice: Card | None
    card: Card | None  # only while it can be grabbed
    middle: int
    cards_left: int

    def may_grab(self, seat: int) -> bool:
        if self.card is None or (self.sitting_out[seat] and self.card != self.dice):
            return False
        return right_to_grab(self, seat, self.card) != "not_yours"


def right_to_grab(table: MineState | MineView, seat: int, card: Card) -> str:
    if card == table.dice:
        return "dice_card"
    return "mine" if any(map(card.shares, table.specials[seat])) else "not_yours"


class Mine(DealingRules[MineState, MineView]):
    id = "mine"
    actions = (Deal, Roll, TurnCard, Lots, Pressed, TimeUp)
    revision = 2

    @property
    def _cards_to_sit_out(self) -> int:
        return _LONGER_SIT_OUT.get(len(self.seats), CARDS_TO_SIT_OUT) if self.since(2) else CARDS_TO_SIT_OUT

    @property
    def specials_each(self) -> int:
        return len(SPECIALS) // len(self.seats)

    def start(self) -> MineState:
        nothing = ((),) * len(self.seats)
        return MineState(nothing, nothing, Phase.DEAL, sitting_out=(0,) * len(self.seats))

    def view(self, state: MineState, seat: int | None) -> MineView:
        card = state.card if state.phase is Phase.RACE else None
        return MineView(
            state.specials,
            state.scores,
            state.sitting_out,
            state.dealer,
            state.dice,
            card,
            len(state.middle),
            len(state.pack),
        )

    def pieces(self, state: MineState) -> Pieces:
        return [*state.pack, *sum(state.piles, ()), *state.middle], BASE

    def rolled(self, state: MineState) -> MineState:
        if state.card or not state.dice:
            return state
        holders = [seat for seat in self.seats if Card(None, state.dice.face) in state.specials[seat]]
        return replace(state, dealer=holders[0] if holders else 0)

    def turned(self, state: MineState, card: Card) -> MineState:
        return replace(state, middle=(*state.middle, card))

    def race_awaits(self, state: MineState) -> Awaiting:
        # If those who sit out could settle a card, pressing at every one would keep them all from the others.
        racing = tuple(seat for seat in self.seats if not state.sitting_out[seat] or state.card == state.dice)
        # A press meanwhile is a blind try for the dice card, so it costs as many cards as a wrong grab.
        out_for = tuple(left - 1 + self._cards_to_sit_out for left in state.sitting_out) if self.since(2) else ()
        return Awaiting(race=Race(racing, strict=True, out_for=out_for), timer=Timer(Limit.CARD, len(state.pack)))

    def wrong_pressers(self, state: MineState) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if right_to_grab(state, seat, state.middle[-1]) == "not_yours")

    def race_step(self, state: MineState, action: Action) -> Step[MineState]:
        card = state.middle[-1]
        settled = replace(state, sitting_out=tuple(max(0, cards - 1) for cards in state.sitting_out))
        if not isinstance(action, Pressed):
            return self.next_card(settled), [Lapsed(card)]
        seat = action.seats[0]
        reason = right_to_grab(state, seat, card)
        events: list[Event] = [Missed(seat, reason) if reason == "not_yours" else Won(seat, card, reason)]
        piles = Piles(state.piles, events)
        if reason == "not_yours":
            middle = state.middle + piles.pay(seat, None, WRONG_GRAB_COSTS)
            sitting_out = put(settled.sitting_out, seat, self._cards_to_sit_out)
            return self.next_card(replace(state, piles=piles.result, middle=middle, sitting_out=sitting_out)), events
        piles.collect(seat, state.middle)
        if reason == "dice_card":
            for other in self.others(seat):
                piles.pay(other, seat)
        settled = replace(settled, piles=piles.result, middle=())
        new_dealer = seat if reason == "dice_card" else None
        return self.next_card(settled, new_dealer=new_dealer), events + mimic(self.setup, card)
