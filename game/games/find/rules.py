"""In Find It, players point at the card that the dice name, on the table or in somebody's pile."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from ...rules import (
    CHANCE,
    CUE,
    Action,
    Awaiting,
    Beat,
    Event,
    Excuse,
    Limit,
    Move,
    Outcome,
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
from ...rules.cards.pack import BASE, Card, Deal, Dealt, Pile, Roll, mimic, same_cards
from ...rules.cards.piles import CLOCKWISE, Excused, Lapsed, Missed, Paid, Resumed, Won, corner_of_place, corner_of_seat

CARDS_TO_WIN = 12  # less the number of players


class Phase(Enum):
    DEAL = auto()
    ROLL = auto()
    RACE = auto()
    ANSWER = auto()
    OVER = auto()


class TouchCard(Move, frozen=True):
    place: int  # from 0, in reading order


class NameHolder(Move, frozen=True):
    holder: int


class PointAt(Move, frozen=True):
    """The card is in this corner: in its plot of the table, or with somebody who sits there."""

    corner: int


class PutBack(Action, frozen=True):
    """A paid card goes back to this free place."""

    place: int


class Revealed(Event, frozen=True):
    """The dice appear, all at once."""


class Touched(Event, frozen=True):
    place: int
    card: Card | None


class Pointed(Event, frozen=True):
    seat: int
    corner: int


class Returned(Event, frozen=True):
    seat: int
    card: Card
    place: int
    beat = Beat.MOVE


@dataclass(frozen=True)
class FindState:
    piles: tuple[Pile, ...]
    debts: tuple[int, ...]
    table: tuple[Card | None, ...] = BASE
    phase: Phase = Phase.DEAL
    roller: int = 0
    dice: Card | None = None
    rolls: int = 0
    answers: int = 0
    out: tuple[int, ...] = ()  # have answered on this roll
    answerer: int = 0
    returning: tuple[int, Card] | None = None  # paid by that seat, and not yet on the table


@dataclass(frozen=True)
class FindView:
    table: tuple[Card | None, ...] | None  # None while the cards are face down
    gaps: tuple[int, ...]  # the empty places, which show then too
    scores: tuple[int, ...]
    debts: tuple[int, ...]
    roller: int
    dice: Card | None
    out: tuple[int, ...]
    answerer: int | None


class Find(Rules[FindState, FindView]):
    id = "find"
    actions = (Deal, Roll, Pressed, TimeUp, TouchCard, NameHolder, PutBack, Excuse, PointAt)
    revision = 4

    @property
    def target(self) -> int:
        return min(CARDS_TO_WIN - len(self.seats), int(self.setup.options.get("most-cards", CARDS_TO_WIN)))

    def start(self) -> FindState:
        return FindState(((),) * len(self.seats), (0,) * len(self.seats))

    def view(self, state: FindState, seat: int | None) -> FindView:
        face_down = state.phase in (Phase.DEAL, Phase.ANSWER) or (state.phase is Phase.RACE and state.returning)
        answerer = state.answerer if state.phase is Phase.ANSWER else None
        scores = tuple(map(len, state.piles))
        gaps = tuple(place for place, card in enumerate(state.table) if card is None)
        return FindView(
            None if face_down else state.table, gaps, scores, state.debts, state.roller, state.dice, state.out, answerer
        )

    def awaits(self, state: FindState) -> Awaiting:
        if state.returning or state.phase is Phase.DEAL:
            return CHANCE
        match state.phase:
            case Phase.ROLL:
                return CUE
            case Phase.RACE:
                return Awaiting(race=Race(without(self.seats, *state.out)), timer=Timer(Limit.ROLL, state.rolls))
            case Phase.ANSWER:
                return Awaiting(movers=(state.answerer,), timer=Timer(Limit.ANSWER, state.answers))
        return Awaiting(outcome=Outcome((state.roller,), tuple(map(len, state.piles))))

    def chance(self, state: FindState, dice: Random) -> Action:
        if state.returning:
            return PutBack(dice.choice([place for place, card in enumerate(state.table) if card is None]))
        return Deal(rest=tuple(dice.sample(BASE, len(BASE)))) if state.phase is Phase.DEAL else Roll(dice.choice(BASE))

    def moves(self, view: FindView, seat: int) -> Iterator[Move]:
        yield from (TouchCard(seat, place) for place in range(len(BASE)))
        yield from (NameHolder(seat, holder) for holder in self.seats)
        yield from (PointAt(seat, corner) for corner in sorted(CLOCKWISE) if self.since(3))

    def pieces(self, state: FindState) -> Pieces:
        return [*filter(None, state.table), *sum(state.piles, ()), *(state.returning or ())[1:]], BASE

    def step(self, state: FindState, action: Action) -> Step[FindState]:
        if state.returning:
            return self._put_back(state, *state.returning, action)
        match state.phase, action:
            case Phase.DEAL, Deal(_, cards) if same_cards(cards, BASE):
                return replace(state, table=cards, phase=Phase.ROLL), [Dealt()]
            case Phase.ROLL, Roll(card) if card in BASE:
                return replace(state, dice=card, rolls=state.rolls + 1, out=(), phase=Phase.RACE), [Revealed()]
            case Phase.RACE, Pressed(seats):
                return replace(state, answerer=seats[0], answers=state.answers + 1, phase=Phase.ANSWER), []
            case Phase.RACE, TimeUp() if state.dice:
                return replace(state, phase=Phase.ROLL), [Lapsed(state.dice)]
            case Phase.ANSWER, Excuse() if self.since(2):
                return self._miss(state, [Excused(state.answerer)], pays=False, goes_on=True)
            case Phase.ANSWER, TimeUp():
                return self._miss(state, [self._slip(state.answerer, "no_answer")], pays=not self._gentle, goes_on=True)
            case Phase.ANSWER, TouchCard(seat, place) if place in range(len(BASE)):
                events: list[Event] = [Touched(place, state.table[place])]
                if state.dice and state.table[place] == state.dice:
                    return self._win(state, state.dice, events)
                events.append(self._slip(seat, "wrong_card"))
                return self._miss(
                    state, events, pays=not self._gentle, goes_on=self._goes_on(state) or not self.since(3)
                )
            case Phase.ANSWER, NameHolder(seat, holder) if holder in self.seats:
                if state.dice and state.dice in state.piles[holder]:
                    return self._win(state, state.dice, [])
                return self._miss(state, [Missed(seat, "wrong_holder")], pays=True, goes_on=self._goes_on(state))
            case Phase.ANSWER, PointAt(seat, corner) if corner in CLOCKWISE and state.dice:
                events = [Pointed(seat, corner)]
                if corner != self.corner_of(state, state.dice):
                    events.append(self._slip(seat, "wrong_corner"))
                    owed = state.debts[seat] + self.slip_costs_two(state)
                    owing = replace(state, debts=put(state.debts, seat, owed))
                    return self._miss(owing, events, pays=not self._gentle, goes_on=self._goes_on(state))
                if state.dice in state.table:
                    events.append(Touched(state.table.index(state.dice), state.dice))
                return self._win(state, state.dice, events)
        raise Refusal("not_now")

    def corner_of(self, state: FindState, card: Card) -> int:
        holder = self.holder(state, card)
        return corner_of_place(state.table.index(card)) if holder is None else corner_of_seat(holder, len(self.seats))

    def holder(self, state: FindState, card: Card) -> int | None:
        return next((seat for seat in self.seats if card in state.piles[seat]), None)

    def is_racing(self, state: FindState) -> bool:
        """Return whether the last roll can still be won."""
        return state.phase in (Phase.RACE, Phase.ANSWER)

    def _goes_on(self, state: FindState) -> bool:
        return state.dice in state.table or self.setup.on("more-guesses")

    @property
    def _gentle(self) -> bool:
        """Whether a slip is free. With only four answers, that would make it pay to press without looking."""
        return self.setup.options.get("pace") == "gentle" and not self.since(3)

    def slip_costs_two(self, state: FindState) -> bool:
        """Where two cards win, guessing among four corners would otherwise win more than its share."""
        return self.target <= 2 and self.since(4) and state.dice in state.table

    def _slip(self, seat: int, reason: str) -> Missed:
        return Missed(seat, reason if self._gentle else f"{reason}_pays")

    def _win(self, state: FindState, card: Card, events: list[Event]) -> Step[FindState]:
        seat, holder = state.answerer, self.holder(state, card)
        if holder is None:
            state = replace(state, table=put(state.table, state.table.index(card), None))
        else:
            state = replace(state, piles=put(state.piles, holder, without(state.piles[holder], card)))
        reason = {None: "found", seat: "kept"}.get(holder, "remembered")
        events.append(Won(seat, card, "repaid" if state.debts[seat] else reason))
        if holder != seat:
            events.append(Paid(holder, seat, 1))
        state = replace(state, roller=seat, phase=Phase.ROLL)
        if state.debts[seat]:
            state = replace(state, debts=put(state.debts, seat, state.debts[seat] - 1), returning=(seat, card))
        else:
            state = replace(state, piles=put(state.piles, seat, (*state.piles[seat], card)))
        if len(state.piles[seat]) >= self.target:
            state = replace(state, phase=Phase.OVER)
        return state, events + mimic(self.setup, card)

    def _miss(self, state: FindState, events: list[Event], *, pays: bool, goes_on: bool) -> Step[FindState]:
        seat, pile = state.answerer, state.piles[state.answerer]
        out = (*state.out, seat)
        state = replace(state, out=out, phase=Phase.RACE if goes_on and len(out) < len(self.seats) else Phase.ROLL)
        if pays and pile:
            return replace(state, piles=put(state.piles, seat, pile[:-1]), returning=(seat, pile[-1])), events
        if pays:
            state = replace(state, debts=put(state.debts, seat, state.debts[seat] + 1))
        return state, events + self._resumption(state)

    def _put_back(self, state: FindState, seat: int, card: Card, action: Action) -> Step[FindState]:
        place = action.place if isinstance(action, PutBack) else -1
        require(place in range(len(BASE)) and state.table[place] is None, "not_now")
        state = replace(state, table=put(state.table, place, card), returning=None)
        return state, [Returned(seat, card, place), *self._resumption(state)]

    def _resumption(self, state: FindState) -> list[Event]:
        return [Resumed()] if state.phase is Phase.RACE else []
