from random import Random
from typing import Any

from ...rules.cards.cup import Cup, Standing
from ...rules.contract import Event, Move
from ...rules.search import Search
from ..bot import Bot, Level
from .domino import DominoBot
from .find import FindBot
from .mine import MineBot
from .shout import ShoutBot
from .ultimo import UltimoBot

BOTS: tuple[type[Bot[Any, Any]], ...] = (FindBot, MineBot, ShoutBot, DominoBot, UltimoBot)


class CupBot(Bot[Cup, Standing]):
    def __init__(self, rules: Cup, seat: int, level: Level, dice: Random) -> None:
        super().__init__(rules, seat, level, dice)
        self._bots = [bot(game, seat, level, dice) for bot, game in zip(BOTS, rules.games, strict=True)]

    def watch(self, events: list[Event]) -> None:
        for bot in self._bots:
            bot.watch(events)

    def react(self, view: Standing) -> Search[float | None]:
        return self._bots[view.round].react(view.game)

    def move(self, view: Standing) -> Search[Move | None]:
        return self._bots[view.round].move(view.game)

    def thinking_time(self, view: Standing) -> float:
        return self._bots[view.round].thinking_time(view.game)
