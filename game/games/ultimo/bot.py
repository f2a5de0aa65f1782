from ...match import Bot, Level
from ...rules import Move, Search, at_once, without
from ...rules.cards.pack import Card
from .rules import ANGRY, HAPPY, SAD, Play, Ultimo, UltimoView

# The chance of remembering to call, and of noticing that somebody else has not.
ALERTNESS = {Level.EASY: (0.65, 0.4), Level.NORMAL: (0.85, 0.7), Level.HARD: (0.97, 0.95)}
LATEST_CALL = 1.3
CATCH_LOAD = 1.8
TIME_FOR_PEOPLE = 2.5  # to catch somebody, before this bot's card ends the chance


class UltimoBot(Bot[Ultimo, UltimoView]):
    _luck = (-1, 0.0)  # one draw for each card played, however often the bot is asked

    def react(self, view: UltimoView) -> Search[float | None]:
        if self._luck[0] != view.plays:
            self._luck = view.plays, self.dice.random()
        calls, catches = (self._luck[1] < chance for chance in ALERTNESS[self.level])
        if view.silent == self.seat and calls:
            return at_once(min(LATEST_CALL, self.reaction_time()))
        return at_once(self.reaction_time(CATCH_LOAD) if view.may_catch(self.seat) and catches else None)

    def thinking_time(self, view: UltimoView) -> float:
        return super().thinking_time(view) + TIME_FOR_PEOPLE * (view.silent is not None)

    def move(self, view: UltimoView) -> Search[Move | None]:
        return self.weigh(self.rules.moves(view, self.seat), lambda move: self._worth(view, move))

    def _worth(self, view: UltimoView, move: Move) -> float:
        """The bot keeps the happy card, sheds specials that fit on little, and wants a hand that follows anything."""
        if not isinstance(move, Play):
            return -100
        rest = without(view.hands.of(self.seat), move.card)
        following = sum(card.shares(Card(move.colour, None) if move.colour else move.card) for card in rest)
        variety = len({card.colour for card in rest if card.colour}) + len({card.face for card in rest if card.face})
        return (
            2 * variety
            + following
            + 3 * move.card.is_special
            + 4 * (move.card in (ANGRY, SAD))
            - 30 * (move.card == HAPPY)
        )
