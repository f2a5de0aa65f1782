from random import Random
from typing import Any

from ...match.bot import Bot, Level
from ...rules.contract import Event, Move
from ...rules.search import Search
from ..domino.bot import DominoBot
from ..find.bot import FindBot
from ..mine.bot import MineBot
from ..shout.bot import ShoutBot
from ..ultimo.bot import UltimoBot
from .rules import Cup, Standing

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
