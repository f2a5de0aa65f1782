"""In Ultimo, players follow the colour or the face, and call out before their last card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from ...rules import (
    CHANCE,
    Action,
    Awaiting,
    Beat,
    Event,
    Limit,
    Move,
    Pass,
    Pieces,
    Pressed,
    Race,
    Refusal,
    Rules,
    Step,
    Timer,
    TimeUp,
    put,
    require,
    without,
)
from ...rules.cards.hands import Drew, Hands, Played, check_deal, deal, first_out
from ...rules.cards.pack import BASE, SPECIALS, Card, Colour, Deal, Face, Pile, in_order, mimic

HAPPY, ANGRY, SAD, SURPRISED = (Card(None, face) for face in (Face.HAPPY, Face.ANGRY, Face.SAD, Face.SURPRISED))
PACK = BASE + without(SPECIALS, Card(None, Face.WINKING), Card(None, Face.IN_LOVE))
HAND, MOST_DEALT = 5, 37
ANGRY_DEBT = CAUGHT_DRAWS = 2


class Play(Move, frozen=True):
    card: Card
    colour: Colour | None = None  # named with the happy card


class Draw(Move, frozen=True):
    """The player draws one card, or the whole angry debt."""


class DrawCards(Action, frozen=True):
    """Cards come off the draw pile. Drawing by chance now is as good as a shuffle."""

    cards: Pile


class Effect(Event, frozen=True):
    kind: str
    seat: int  # whom it concerns
    count: int = 0
    beat = Beat.RESULT


class Called(Event, frozen=True):
    seat: int


class Owed(NamedTuple):
    seat: int
    cards: int
    reason: str


@dataclass(frozen=True)
class UltimoState:
    hands: tuple[Pile, ...] = ()
    stock: Pile = PACK
    discards: Pile = ()
    turn: int = 0
    direction: int = 1
    colour: Colour | None = None
    debt: int = 0
    drawn: Card | None = None  # just drawn: it alone may be played
    owed: tuple[Owed, ...] = ()
    called: tuple[int, ...] = ()
    silent: int | None = None  # down to one card without calling
    head_start: bool = False
    plays: int = 0


@dataclass(frozen=True)
class UltimoView:
    hands: Hands
    stock: int
    top: Card | None
    turn: int
    direction: int
    colour: Colour | None
    debt: int
    has_drawn: bool
    drawn: Card | None  # for its holder only
    called: tuple[int, ...]
    silent: int | None
    head_start: bool
    plays: int

    def fault(self, card: Card) -> str | None:
        """Return why the player to move may not play this card, or None if they may."""
        if self.has_drawn and card != self.drawn:
            return "only_drawn"
        if self.debt:
            return None if card.face is Face.ANGRY else "only_angry"
        if card == HAPPY:
            return None
        if self.colour:
            return None if card.colour is self.colour else "named_colour"
        return None if self.top and card.shares(self.top) else "no_match"

    def may_catch(self, seat: int) -> bool:
        return self.silent not in (None, seat) and not self.head_start

    def may_call(self, seat: int) -> bool:
        return seat not in self.called and (seat == self.silent or (seat == self.turn and self.hands.sizes[seat] == 2))


class Ultimo(Rules[UltimoState, UltimoView]):
    id = "ultimo"
    actions = (Deal, DrawCards, Play, Draw, Pass, Pressed, TimeUp)

    def start(self) -> UltimoState:
        return UltimoState(turn=self.setup.starter)

    def view(self, state: UltimoState, seat: int | None) -> UltimoView:
        return UltimoView(
            Hands.seen_by(seat, state.hands or ((),) * len(self.seats), self.setup),
            len(state.stock),
            state.discards[-1] if state.discards else None,
            state.turn,
            state.direction,
            state.colour,
            state.debt,
            state.drawn is not None,
            state.drawn if seat == state.turn else None,
            state.called,
            state.silent,
            state.head_start,
            state.plays,
        )

    def awaits(self, state: UltimoState) -> Awaiting:
        if not state.hands:
            return CHANCE
        if outcome := first_out(state.hands):
            return Awaiting(outcome=outcome)
        return Awaiting(
            chance=bool(state.owed),
            movers=() if state.owed else (state.turn,),
            race=Race(self.seats, standing=True, evened=False),
            timer=Timer(Limit.HEAD_START, state.plays) if state.head_start else None,
        )

    def chance(self, state: UltimoState, dice: Random) -> Action:
        if state.owed:
            count = state.owed[0].cards
            cards = dice.sample(state.stock, min(count, len(state.stock)))
            under = state.discards[:-1]
            return DrawCards((*cards, *dice.sample(under, min(count - len(cards), len(under)))))
        while True:  # until the draw pile has a base card to start the discards with
            dealt = deal(PACK, min(MOST_DEALT, HAND * len(self.seats)), len(self.seats), dice)
            if any(card in BASE for card in dealt.rest):
                return dealt

    def moves(self, view: UltimoView, seat: int) -> Iterator[Move]:
        hand = view.hands.of(seat)
        colours: list[Colour | None] = [*Colour] if len(hand) > 1 else [None]
        fitting = [card for card in hand if not view.fault(card)]
        yield from (Play(seat, card, colour) for card in fitting for colour in (colours if card == HAPPY else [None]))
        if view.has_drawn:
            yield Pass(seat)
        elif not fitting:
            yield Draw(seat)

    def pieces(self, state: UltimoState) -> Pieces:
        return [*state.stock, *sum(state.hands, ()), *state.discards], PACK

    def step(self, state: UltimoState, action: Action) -> Step[UltimoState]:
        match action:
            case Deal(hands, rest) if not state.hands and any(card in BASE for card in rest):
                check_deal(action, PACK, len(self.seats))
                first = next(card for card in rest if card in BASE)
                return replace(state, hands=hands, stock=in_order(without(rest, first)), discards=(first,)), []
            case DrawCards(cards) if state.owed:
                return self._receive(state, cards)
            case TimeUp():
                return replace(state, head_start=False), []
            case Pressed(seats):
                return self._call_or_catch(state, seats[0])
            case Move(seat):
                view = self.view(state, seat)
                reason = view.fault(action.card) if isinstance(action, Play) else "must_play"
                require(action in self.moves(view, seat), reason or "not_now")
                if isinstance(action, Play):
                    return self._play(state, action)
                if isinstance(action, Draw):
                    return replace(state, owed=(Owed(seat, state.debt or 1, "debt" if state.debt else "turn"),)), []
                return self._next_turn(replace(state, called=without(state.called, seat))), []
        raise Refusal("not_now")

    def _next_turn(self, state: UltimoState, steps: int = 1) -> UltimoState:
        return replace(state, turn=self.after(state.turn, steps * state.direction), drawn=None)

    def _call_or_catch(self, state: UltimoState, seat: int) -> Step[UltimoState]:
        view = self.view(state, None)
        if state.silent is not None and view.may_catch(seat):
            owed = (*state.owed, Owed(state.silent, CAUGHT_DRAWS, "caught"))
            return replace(state, owed=owed, silent=None), [Effect("caught", state.silent)]
        require(view.may_call(seat), "needless")
        if seat == state.silent:
            state = replace(state, silent=None, head_start=False)
        return replace(state, called=(*state.called, seat)), [Called(seat)]

    def _receive(self, state: UltimoState, cards: Pile) -> Step[UltimoState]:
        (seat, count, reason), stock, discards = state.owed[0], state.stock, state.discards
        if count > len(stock):
            stock, discards = in_order(stock + discards[:-1]), discards[-1:]
        require(len(cards) == len(set(cards) & set(stock)) == min(count, len(stock)), "not_now")
        state = replace(
            state,
            hands=put(state.hands, seat, in_order(state.hands[seat] + cards)),
            stock=without(stock, *cards),
            discards=discards,
            owed=state.owed[1:],
            called=without(state.called, seat),
        )
        if seat == state.silent:
            state = replace(state, silent=None, head_start=False)
        if reason == "turn" and cards:
            state = replace(state, drawn=cards[0])
        elif reason != "caught":
            state = self._next_turn(replace(state, debt=0))
        return state, [Drew(seat, len(cards))]

    def _play(self, state: UltimoState, play: Play) -> Step[UltimoState]:
        seat, card = play.seat, play.card
        hand = without(state.hands[seat], card)
        silent = len(hand) == 1 and seat not in state.called
        state = replace(
            state,
            hands=put(state.hands, seat, hand),
            discards=(*state.discards, card),
            colour=play.colour,
            silent=seat if silent else None,
            head_start=silent,
            plays=state.plays + 1,
        )
        events: list[Event] = [Played(seat, card)]
        victim = self.after(seat, state.direction)
        if not hand:
            return replace(state, drawn=None), events + mimic(self.setup, card)
        if card == SURPRISED:
            state = replace(state, direction=-state.direction)
            events.append(Effect("turned_round" if len(self.seats) > 2 else "turned_round_two", seat))
        elif card == SAD:
            events.append(Effect("skipped", victim))
        elif card == ANGRY or state.debt:
            state = replace(state, debt=state.debt + ANGRY_DEBT)
            events.append(Effect("owes", victim, state.debt))
        # Pulling a face would cover the table just when somebody has to call.
        return self._next_turn(state, 2 if card == SAD else 1), events + ([] if silent else mimic(self.setup, card))
