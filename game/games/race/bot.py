"""A bot plants its answer a tile at a time, at a person's pace."""

from ...match import SPREAD, Bot, Level
from ...rules import Move, Search
from ...rules.garden.planting import Put, TakeOut, lift, tiles_of
from ...rules.garden.solver import find_filling
from .puzzles import TARGET
from .rules import PlantingRace, RaceGarden

_SHARE_OF_TARGET = {Level.EASY: 1.5, Level.NORMAL: 1.15, Level.HARD: 0.85}


class RaceBot(Bot[PlantingRace, RaceGarden]):
    def thinking_time(self, view: RaceGarden) -> float:
        tiles = len(view.puzzles[self.seat].kit.tiles)
        return _SHARE_OF_TARGET[self.level] * TARGET / tiles * self.dice.lognormvariate(0, 2 * SPREAD)

    def move(self, view: RaceGarden) -> Search[Move | None]:
        return next_step(self.rules, view, self.seat)


def next_step(race: PlantingRace, view: RaceGarden, seat: int) -> Search[Move | None]:
    """Find a tile to plant, or if the bed cannot be filled as it lies, one to take out."""
    rules, garden = race.at(view, seat)
    if filling := (yield from find_filling(rules.plot, garden.planted, garden.supply)):
        return Put(seat, filling[0])
    for one in reversed(garden.planted):
        if (yield from find_filling(rules.plot, lift(garden.planted, one.tile), (*garden.supply, one.tile))):
            return TakeOut(seat, (one.tile,))
    return TakeOut(seat, tiles_of(garden.planted[-1:]))
