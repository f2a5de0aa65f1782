from ...match import Bot
from ...rules import Move, Search, at_once
from .rules import Shout, ShoutName, ShoutView, right_names

LOAD, LOAD_PER_PILE, ALIAS_LOAD = 1.15, 0.06, 0.15


class ShoutBot(Bot[Shout, ShoutView]):
    name: int | None = None  # settled when it presses: afterwards the cards are face down

    def react(self, view: ShoutView) -> Search[float | None]:
        if self.seat in view.out or (view.sitting_out[self.seat] and view.tops[view.receiver] != view.dice):
            return at_once(None)
        names = right_names(view, self.seat)
        if self.errs(1 if names else 1 / len(view.tops)):
            names = () if names else (view.receiver,)
        if not names:
            return at_once(None)
        self.name = self.dice.choice(names)
        # The receiver has every pile to look at; the others only their own.
        piles = len(view.tops) - 2 if self.seat == view.receiver else 0
        return at_once(self.reaction_time(LOAD + LOAD_PER_PILE * piles + ALIAS_LOAD * bool(view.aliases[0])))

    def move(self, view: ShoutView) -> Search[Move | None]:
        return at_once(ShoutName(self.seat, view.receiver if self.name is None else self.name))
