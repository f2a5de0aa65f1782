from ...match import Bot
from ...rules import Move, Search
from .rules import Paint, Rainbow, Sky


class RainbowBot(Bot[Rainbow, Sky]):
    def move(self, view: Sky) -> Search[Move | None]:
        moves = self.rules.moves(view, self.seat)
        return self.weigh(moves, lambda move: view.paints(move.card) if isinstance(move, Paint) else 0)

    def thinking_time(self, view: Sky) -> float:
        """A small child needs the time to look at the four cards too."""
        return self.dice.uniform(1.8, 2.6)
