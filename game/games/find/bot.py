from random import Random

from ...match import Bot, Level
from ...rules import Event, Move, Search, at_once
from ...rules.cards.pack import Card
from ...rules.cards.piles import CLOCKWISE, Won, corner_of_place, corner_of_seat
from .rules import Find, FindView, NameHolder, PointAt, Returned, Revealed, TouchCard

# The chance of noticing who wins a card, and of forgetting it at each later roll.
MEMORY = {Level.EASY: (0.4, 0.08), Level.NORMAL: (0.65, 0.04), Level.HARD: (0.9, 0.015)}
LOAD, LOAD_PER_CARD, RECALL_LOAD = 1.6, 0.07, 4.5


class FindBot(Bot[Find, FindView]):
    def __init__(self, rules: Find, seat: int, level: Level, dice: Random) -> None:
        super().__init__(rules, seat, level, dice)
        self.holders: dict[Card, int] = {}
        self.answer: Move | None = None  # settled when it presses: afterwards the cards are face down

    def watch(self, events: list[Event]) -> None:
        notices, forgets = MEMORY[self.level]
        for event in events:
            match event:
                case Won(seat, card) if seat == self.seat or self.dice.random() < notices:
                    self.holders[card] = seat
                case Returned(_, card):
                    self.holders.pop(card, None)
                case Revealed():
                    self.holders = {card: seat for card, seat in self.holders.items() if self.dice.random() > forgets}

    def react(self, view: FindView) -> Search[float | None]:
        table = view.table or ()
        lying = [place for place, card in enumerate(table) if card]
        if view.dice in table:
            self.answer = TouchCard(self.seat, self.dice.choice(lying) if self.errs() else table.index(view.dice))
            # Where the eye happens to start matters as much as how quick it is.
            return at_once(self.reaction_time((LOAD + LOAD_PER_CARD * len(lying)) * self.dice.uniform(0.6, 1.4)))
        if view.dice in self.holders:
            self.answer = NameHolder(self.seat, self.holders[view.dice])
        elif self.errs(2):
            self.answer = NameHolder(self.seat, self.dice.choice([s for s in self.rules.seats if view.scores[s]]))
        else:
            return at_once(None)
        return at_once(self.reaction_time(RECALL_LOAD))

    def move(self, view: FindView) -> Search[Move | None]:
        """Answer by the corner, as people do."""
        match self.answer:
            case TouchCard(_, place):
                corner = corner_of_place(place)
            case NameHolder(_, holder):
                corner = corner_of_seat(holder, len(view.scores))
            case _:
                corner = self.dice.choice(CLOCKWISE)
        return at_once(PointAt(self.seat, corner))
