"""In Shout, when two top cards match, the first to shout the other's name wins a card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from ...rules import (
    CHANCE,
    Action,
    Awaiting,
    Beat,
    Event,
    Excuse,
    Limit,
    Move,
    Pieces,
    Pressed,
    Race,
    Refusal,
    Step,
    Timer,
    TimeUp,
    put,
    require,
    without,
)
from ...rules.cards.dealing import Dealing, DealingRules, Lots, Phase, TurnCard
from ...rules.cards.pack import BASE, Card, Deal, Pile, Roll, mimic
from ...rules.cards.piles import Excused, Lapsed, Missed, Piles, Resumed, Won

# By seats. At a large table the dice card decides the game, and a small pile can try for it blind at no cost.
_SIT_OUT = {6: 2, 7: 6, 8: 8, 9: 8, 10: 12}


class ShoutName(Move, frozen=True):
    name: int  # a seat


class ShortHands(Action, frozen=True):
    """The last, uneven round of the deal leaves these seats out."""

    seats: tuple[int, ...]


class NoRace(Event, frozen=True):
    beat = Beat.MOVE


@dataclass(frozen=True)
class ShoutState(Dealing):
    receivers: tuple[int, ...] = ()  # of each of the 36 cards; empty until the short hands are drawn
    shields: tuple[int, ...] = ()
    shielded: bool = False  # the card just dealt used up a shield
    out: tuple[int, ...] = ()
    answerer: int | None = None
    sitting_out: tuple[int, ...] = ()  # for each seat, this many more cards

    @property
    def tops(self) -> tuple[Card | None, ...]:
        return tuple(pile[-1] if pile else None for pile in self.piles)

    @property
    def receiver(self) -> int:
        """Return the seat that got the card in play, or else the one that gets the next."""
        dealt = len(BASE) - len(self.pack) - (self.phase is Phase.RACE)
        return self.receivers[dealt] if dealt < len(self.receivers) else self.dealer


@dataclass(frozen=True)
class ShoutView:
    tops: tuple[Card | None, ...]  # all None while somebody answers
    scores: tuple[int, ...]
    aliases: tuple[Pile, ...]
    shields: tuple[int, ...]
    shielded: bool
    dealer: int
    receiver: int
    dice: Card | None
    out: tuple[int, ...]
    answerer: int | None
    cards_left: int
    sitting_out: tuple[int, ...] = ()


def rivals(table: ShoutState | ShoutView) -> tuple[int, ...]:
    """The rivals are the seats whose top card matches the one just dealt."""
    card = table.tops[table.receiver]
    if card is None or table.shielded:
        return ()
    return tuple(seat for seat, top in enumerate(table.tops) if seat != table.receiver and top and top.shares(card))


def right_names(table: ShoutState | ShoutView, seat: int) -> tuple[int, ...]:
    if table.tops[table.receiver] == table.dice:
        return (seat,)
    if seat == table.receiver:
        return rivals(table)
    return (table.receiver,) if seat in rivals(table) else ()


class Shout(DealingRules[ShoutState, ShoutView]):
    id = "shout"
    actions = (ShortHands, Deal, Roll, TurnCard, Lots, Pressed, TimeUp, ShoutName, Excuse)
    revision = 2

    @property
    def _cards_to_sit_out(self) -> int:
        return _SIT_OUT.get(len(self.seats), 0) if self.since(2) else 0

    @property
    def specials_each(self) -> int:
        return int(self.setup.on("aliases"))

    def start(self) -> ShoutState:
        nothing, dealer = ((),) * len(self.seats), int(self.setup.options.get("dealer", "1")) - 1
        phase = Phase.DEAL if self.specials_each else Phase.ROLL
        return ShoutState(nothing, nothing, phase, dealer, sitting_out=(0,) * len(self.seats))

    def view(self, state: ShoutState, seat: int | None) -> ShoutView:
        tops = state.tops if state.answerer is None else (None,) * len(self.seats)
        shielded = state.shielded and state.phase is Phase.RACE
        return ShoutView(
            tops,
            state.scores,
            state.specials,
            state.shields,
            shielded,
            state.dealer,
            state.receiver,
            state.dice,
            state.out,
            state.answerer,
            len(state.pack),
            state.sitting_out,
        )

    def moves(self, view: ShoutView, seat: int) -> Iterator[ShoutName]:
        """Yield the names that are worth offering, the likeliest first."""
        names = (*self.others(seat), seat) if seat == view.receiver else (view.receiver, seat)
        return (ShoutName(seat, name) for name in names)

    def awaits(self, state: ShoutState) -> Awaiting:
        return super().awaits(state) if state.receivers else CHANCE

    def chance(self, state: ShoutState, dice: Random) -> Action:
        if state.receivers:
            return super().chance(state, dice)
        return ShortHands(tuple(sorted(dice.sample(self.seats, -len(BASE) % len(self.seats)))))

    def pieces(self, state: ShoutState) -> Pieces:
        return [*state.pack, *sum(state.piles, ())], BASE

    def step(self, state: ShoutState, action: Action) -> Step[ShoutState]:
        if state.receivers:
            return super().step(state, action)
        require(isinstance(action, ShortHands), "not_now")
        order = (*self.others(state.dealer), state.dealer)
        short = action.seats if isinstance(action, ShortHands) else ()
        receivers = order * (len(BASE) // len(order)) + (without(order, *short) if short else ())
        require(len(receivers) == len(BASE), "not_now")
        return replace(state, receivers=receivers), []

    def turned(self, state: ShoutState, card: Card) -> ShoutState:
        seat = state.receiver
        piles = put(state.piles, seat, (*state.piles[seat], card))
        return replace(state, piles=piles, shielded=seat in state.shields, shields=without(state.shields, seat), out=())

    def race_awaits(self, state: ShoutState) -> Awaiting:
        if state.answerer is None:
            return Awaiting(race=self._race(state), timer=Timer(Limit.CARD, len(state.pack)))
        number = len(state.pack) * len(self.seats) + state.answerer
        return Awaiting(movers=(state.answerer,), timer=Timer(Limit.ANSWER, number))

    def _race(self, state: ShoutState) -> Race:
        seats, cards = without(self.seats, *state.out), self._cards_to_sit_out
        if not cards:
            return Race(seats)
        racing = tuple(seat for seat in seats if not state.sitting_out[seat] or state.card == state.dice)
        # As in That's Mine, a press meanwhile is a blind try for the dice card, and costs as many cards again.
        return Race(racing, strict=True, out_for=tuple(left - 1 + cards if left else 1 for left in state.sitting_out))

    def next_card(self, state: ShoutState, *, new_dealer: int | None = None) -> ShoutState:
        state = replace(state, sitting_out=tuple(max(0, cards - 1) for cards in state.sitting_out))
        return super().next_card(state, new_dealer=new_dealer)

    def wrong_pressers(self, state: ShoutState) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if not right_names(state, seat))

    def race_step(self, state: ShoutState, action: Action) -> Step[ShoutState]:
        card, seat = state.piles[state.receiver][-1], state.answerer
        if isinstance(action, Pressed):
            return replace(state, answerer=action.seats[0]), []
        if isinstance(action, Excuse):
            if seat is None or not self.since(2):
                raise Refusal("not_now")
            return replace(state, answerer=None, out=(*state.out, seat)), [Excused(seat), Resumed()]
        if seat is None:
            return self.next_card(state), [Lapsed(card) if rivals(state) or card == state.dice else NoRace()]
        name = action.name if isinstance(action, ShoutName) else None
        require(name is None or name in self.seats, "not_now")
        state = replace(state, answerer=None)
        if name not in right_names(state, seat):
            return self._wrong_shout(state, seat, name)
        dice_card = card == state.dice
        events: list[Event] = [Won(seat, card, "dice_card" if dice_card else "shout")]
        losers = self.others(seat) if dice_card else rivals(state) if seat == state.receiver else (state.receiver,)
        state = self._pay(state, [(loser, seat) for loser in losers], events)
        return self.next_card(state, new_dealer=seat if dice_card else None), events + mimic(self.setup, card)

    def _wrong_shout(self, state: ShoutState, seat: int, name: int | None) -> Step[ShoutState]:
        wrong = "wrong_name" if right_names(state, seat) else "shielded" if state.shielded else "no_match"
        events: list[Event] = [Missed(seat, "no_name" if name is None else wrong)]
        if self._cards_to_sit_out:
            state = replace(state, sitting_out=put(state.sitting_out, seat, 1 + self._cards_to_sit_out))  # and this one
        if state.piles[seat]:
            return self.next_card(self._pay(state, [(seat, other) for other in self.others(seat)], events)), events
        return replace(state, out=(*state.out, seat)), [Missed(seat, "empty_pile"), Resumed()]

    def _pay(self, state: ShoutState, payments: list[tuple[int, int]], events: list[Event]) -> ShoutState:
        piles = Piles(state.piles, events)
        for giver, taker in payments:
            piles.pay(giver, taker, to_bottom=True)
        emptied = (seat for seat in self.seats if state.piles[seat] and not piles[seat])
        return replace(state, piles=piles.result, shields=tuple(sorted({*state.shields, *emptied})))
