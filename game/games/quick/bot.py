from ...match import Bot, Level
from ...rules import Move, Pass, Search
from ...rules.garden.gardening import Phase
from ...rules.garden.planting import Put
from .calls import Call, Claim, Verdict
from .rules import Quick, QuickGarden, Show

INSIGHT = {Level.EASY: 0.6, Level.NORMAL: 0.8, Level.HARD: 0.95}
# The chance of seeing a call, before the bot's level: for one tile to plant, and for each tile more.
EASE = {Claim.READY: (1.0, 0.7), Claim.READY_WITH: (0.4, 0.3), Claim.IMPOSSIBLE: (0.9, 0.6)}
LOAD, LOAD_PER_TILE = 1.6, 0.9
CELLS_PER_TILE = 4  # a gap this large is as hard to judge as one more tile
SECOND_LOOK = 0.4  # of the time, when it is asked again about the same position


class QuickBot(Bot[Quick, QuickGarden]):
    call: Call | None = None  # settled when it presses: afterwards the bed is covered
    _plan: tuple[int, float | None] = (-1, None)

    def react(self, view: QuickGarden) -> Search[float | None]:
        position, seconds = self._plan
        if position == view.position:
            return seconds and seconds * SECOND_LOOK
        seconds = yield from self._look(view)
        self._plan = view.position, seconds
        return seconds

    def _look(self, view: QuickGarden) -> Search[float | None]:
        # At a large table somebody would see everything at once, so each bot sees less.
        crowd = 2 / len(view.hands)
        calls = self.rules.calls(view, self.seat)
        if view.planted and self.errs(0.2 * crowd):
            self.call = self.dice.choice(calls)
            return self.reaction_time(LOAD + LOAD_PER_TILE)
        luck = {claim: self.dice.random() for claim in Claim}
        for call in calls:
            first, each_more = EASE[call.claim]
            chance = INSIGHT[self.level] * first * crowd ** (1 if call.claim is Claim.READY_WITH else 0.4)
            if luck[call.claim] < chance:
                verdict = yield from self.rules.verdict(view, call)
                if verdict.right and luck[call.claim] < chance * each_more ** (_tiles(verdict) - 1):
                    self.call = call
                    return self.reaction_time(LOAD + LOAD_PER_TILE * _tiles(verdict))
                yield
        return None

    def thinking_time(self, view: QuickGarden) -> float:
        return {Phase.PLANT: 0.3, Phase.SHOW: 1.5}.get(view.phase, 0.8)

    def move(self, view: QuickGarden) -> Search[Move | None]:
        if view.phase is Phase.CALL:
            calls = self.rules.calls(view, self.seat)
            return self.call if self.call in calls else calls[0]
        if view.phase is Phase.SHOW:
            filling = (yield from self.rules.verdict(view, view.calls[0])).filling
            return Show(self.seat, filling) if filling else Pass(self.seat)
        return Put(self.seat, (yield from self.rules.considerate_planting(view, self.dice))) if view.looked else None


def _tiles(verdict: Verdict) -> float:
    return len(verdict.filling) or max(1, len(verdict.gap) / CELLS_PER_TILE)
