from contextlib import suppress
from itertools import islice

from ...match import SLICES_TO_DECIDE, WHIM, Bot, Level
from ...rules import Move, OutOfBudget, Pass, Search, within
from ...rules.garden.gardening import Phase
from ...rules.garden.planting import Swap, Take
from ...rules.garden.solver import find_filling
from ...rules.garden.swaps import swap_kinds
from .rules import FINISHER, GAINS, KINDS_PER_SLICE, Smart, SmartGarden

WAYS_PER_KIND = 3


class SmartBot(Bot[Smart, SmartGarden]):
    """A normal bot counts the tiles in its hand. A hard one also looks at the next player's move, and its own next."""

    def thinking_time(self, view: SmartGarden) -> float:
        return super().thinking_time(view) + 0.7 * (view.phase is Phase.SWAP)

    def move(self, view: SmartGarden) -> Search[Move | None]:
        if view.phase is not Phase.SWAP:
            return self.dice.choice(list(self.rules.moves(view, self.seat)))
        moves: list[Move] = [Take(self.seat, tile) for tile in self.rules.takeable(view)]
        for number, kind in enumerate(self.rules.kinds(view, self.seat)):
            moves += (Swap(self.seat, kind.out, way) for way in islice(kind.ways(), WAYS_PER_KIND))
            if number % KINDS_PER_SLICE == 0:
                yield
        if not moves:
            return Pass(self.seat)
        self.dice.shuffle(moves)
        if self.dice.random() < WHIM[self.level]:
            return moves[0]
        worths = {move: self._worth(self.rules.position_after(view, move)) for move in moves}
        moves.sort(key=worths.__getitem__, reverse=True)
        if self.level is not Level.HARD or self.rules.plot.is_full(self.rules.position_after(view, moves[0]).planted):
            return moves[0]
        compared: dict[Move, float] = {}
        with suppress(OutOfBudget):  # the likeliest moves come first
            yield from within(
                SLICES_TO_DECIDE // 2, self._look_ahead(view, {move: worths[move] for move in moves}, compared)
            )
        return max(compared, key=compared.__getitem__, default=moves[0])

    def _worth(self, after: SmartGarden) -> float:
        return 2 * FINISHER * self.rules.plot.is_full(after.planted) - len(after.hand)

    def _look_ahead(self, view: SmartGarden, worths: dict[Move, float], compared: dict[Move, float]) -> Search[None]:
        for move, worth in worths.items():
            after = self.rules.position_after(view, move)
            if len(view.hands) == 1:
                fillable = yield from find_filling(self.rules.plot, after.planted, after.hand + after.supply)
                worth += 0.5 * bool(fillable) + (yield from self._prospect(after, self.seat))
            else:
                theirs = yield from self._prospect(after, self.rules.after(self.seat))
                worth += 0.4 * (yield from self._prospect(after, self.seat)) - theirs
            compared[move] = worth

    def _prospect(self, view: SmartGarden, seat: int) -> Search[float]:
        """Find what that seat's best move from here would bring it."""
        plot, best = self.rules.plot, -1.0 if view.supply or len(view.hands) == 1 else -0.3
        bare = len(plot.bare(view.planted))
        for number, kind in enumerate(swap_kinds(plot, view.planted, view.hands[seat], GAINS)):
            fills = plot.value(*kind.tiles) - plot.value(*kind.out) == bare
            worth = len(kind.tiles) - len(kind.out) + 1.5 * FINISHER * fills
            if worth > best and any(kind.ways()):
                best = worth
            if number % KINDS_PER_SLICE == 0:
                yield
        return best
