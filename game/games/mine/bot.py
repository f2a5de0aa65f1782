from ...match import Bot
from ...rules import Search, at_once
from .rules import Mine, MineView

LOAD_PER_SPECIAL = 0.04
DICE_CARD_LOAD = 0.2


class MineBot(Bot[Mine, MineView]):
    def react(self, view: MineView) -> Search[float | None]:
        load = 1 + LOAD_PER_SPECIAL * (len(view.specials[self.seat]) - 1) + DICE_CARD_LOAD * (view.card == view.dice)
        # At a large table few cards are one's own, so the same rate of wrong grabs would drown the right ones.
        grabs = not self.errs() if view.may_grab(self.seat) else self.errs(2 / len(view.scores))
        return at_once(self.reaction_time(load) if grabs else None)
