from ...match import Bot
from ...rules import Move, Search, without
from .rules import TOUCHES_FOR_EXTRA, Discard, Domino, DominoView, Exchange, Laid, Lay


class DominoBot(Bot[Domino, DominoView]):
    def move(self, view: DominoView) -> Search[Move | None]:
        return self.weigh(self.rules.moves(view, self.seat), lambda move: self._worth(view, move))

    def _worth(self, view: DominoView, move: Move) -> float:
        """The bot likes to win jokers and keep them, to earn extra cards, and to open places for its own hand."""
        if isinstance(move, Exchange):
            return 100
        if not isinstance(move, Lay):
            return 1 if isinstance(move, Discard) else -100
        square = view.square.with_card(Laid(move.cell, move.card, move.counts_as))
        rest = without(view.hands.of(self.seat), move.card)
        touches = [
            max((square.touching(one.cell) for one in square.places(card)), default=0)
            for card in rest
            if not card.is_special
        ]
        extra = view.square.touching(move.cell) >= TOUCHES_FOR_EXTRA
        worth = 2.0 * sum(map(bool, touches)) + sum(count >= TOUCHES_FOR_EXTRA for count in touches) + 12 * extra
        if move.card.is_special:
            worth += -2 if move.counts_as in rest else -9
        return worth
