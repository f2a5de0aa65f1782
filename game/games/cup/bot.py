from random import Random
from typing import Any

from ...match import Bot, Level
from ...match.catalog import CATALOG
from ...rules import Event, Move, Search
from .rules import Series, Standing

_CHOOSING = 2.5  # seconds, in which the table sees both games


class CupBot(Bot[Series[Any], Standing]):
    def __init__(self, rules: Series[Any], seat: int, level: Level, dice: Random) -> None:
        super().__init__(rules, seat, level, dice)
        self._bots = [CATALOG[game.id].bot(game, seat, level, dice) for game in rules.games]

    def watch(self, events: list[Event]) -> None:
        for bot in self._bots:
            bot.watch(events)

    def react(self, view: Standing) -> Search[float | None]:
        return self._bots[view.round].react(view.game)

    def move(self, view: Standing) -> Search[Move | None]:
        self._bots[view.round].people = self.people
        return super().move(view) if view.choosing else self._bots[view.round].move(view.game)

    def thinking_time(self, view: Standing) -> float:
        return _CHOOSING if view.choosing else self._bots[view.round].thinking_time(view.game)
