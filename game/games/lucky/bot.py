from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ...match import SLICES_TO_DECIDE, Bot, Level
from ...rules import Move, OutOfBudget, Pass, Search, within, without
from ...rules.garden.gardening import PIPS, Phase
from ...rules.garden.planting import Take, TakeOut, lift, tiles_of
from ...rules.garden.solver import find_filling
from ...rules.garden.sums import ChooseNumber, PlantSum
from ...rules.garden.swaps import Room
from .rules import Lucky, LuckyGarden

MOST_TERMS_SEEN = {Level.EASY: 2, Level.NORMAL: 3, Level.HARD: 4}
KINDS_LOOKED_AT, WAYS_PER_KIND, MOST_COMPARED = 150, 12, 120


class LuckyBot(Bot[Lucky, LuckyGarden]):
    def thinking_time(self, view: LuckyGarden) -> float:
        return super().thinking_time(view) * (view.phase is not Phase.THROW or 0.5) + 0.7 * (view.phase is Phase.SUM)

    def move(self, view: LuckyGarden) -> Search[Move | None]:
        if view.phase is Phase.CHOOSE:
            return ChooseNumber(self.seat, keep=bool((yield from self._sums(view))))
        moves = (yield from self._sums(view)) if view.phase is Phase.SUM else list(self.rules.moves(view, self.seat))
        if not moves:
            return Pass(self.seat)
        if len(self.rules.seats) == 1 and view.phase is Phase.SUM:
            fillable: list[Move] = []
            with suppress(OutOfBudget):  # on a large bed, those found in time have to do
                yield from within(SLICES_TO_DECIDE // 2, self._find_fillable(view, moves, fillable))
            moves = fillable or moves
        return (yield from self.weigh(moves, lambda move: self._worth(view, move)))

    def _sums(self, view: LuckyGarden) -> Search[list[Move]]:
        found: list[PlantSum] = []
        for sum, kind in islice(self.rules.sum_kinds(view), KINDS_LOOKED_AT):
            if len(sum.tiles) <= MOST_TERMS_SEEN[self.level]:
                found += (PlantSum(self.seat, sum, way, kind.out) for way in islice(kind.ways(), WAYS_PER_KIND))
            yield
        self.dice.shuffle(found)
        found.sort(key=lambda move: not self.rules.plot.is_full(lift(view.planted, *move.borrowed) + move.plantings))
        return list(found[:MOST_COMPARED])

    def _find_fillable(self, view: LuckyGarden, moves: list[Move], kept: list[Move]) -> Search[None]:
        """A bot that plays alone has to fill the bed from its own hand."""
        for move in moves:
            if isinstance(move, PlantSum):
                after = self.rules.with_bed(view, lift(view.planted, *move.borrowed) + move.plantings)
                if (yield from find_filling(self.rules.plot, after.planted, after.hand)) is not None:
                    kept.append(move)
                yield

    def _worth(self, view: LuckyGarden, move: Move) -> float:
        """The bot likes to fill the bed and shed tiles. It keeps small ones, which fit and make many numbers."""
        plot = self.rules.plot
        if isinstance(move, Take):
            return -plot.value(move.tile) - 1.5 * bool(self.rules.of_value(view.hand, plot.value(move.tile)))
        if isinstance(move, TakeOut):
            after = self.rules.with_bed(view, lift(view.planted, *move.tiles))
            usable = sum(any(self.rules.sums(replace(after, die=pips))) for pips in PIPS) if len(view.hands) == 1 else 0
            return 10 * usable - plot.value(*move.tiles)
        if not isinstance(move, PlantSum):
            return 0
        room = Room(plot, lift(view.planted, *move.borrowed) + move.plantings)
        rest = without(view.hand, *tiles_of(move.plantings)) + move.borrowed
        fitting = [tile for tile in rest if room.spots(tile)]
        if len(view.hands) == 1:
            return 1000 * (not room.bare) + 3 * len(fitting) - room.bare
        gift = any(
            room.spots(t) for s in self.rules.others(self.seat) for t in self.rules.of_value(view.hands[s], room.bare)
        )
        return 1000 * (not room.bare) - 20 * len(rest) + 4 * len(fitting) - plot.value(*rest) - 15 * gift
