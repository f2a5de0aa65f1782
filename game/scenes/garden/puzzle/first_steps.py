"""In a new player's first puzzles, the pointing hand shows the first drag and the first turn. It is no hint."""

from ....rules import finish
from ....rules.garden.planting import tiles_of
from ....rules.garden.plot import Planting
from ....rules.garden.solver import find_filling
from ....rules.puzzles import campaign
from ....storage import Task
from ... import Context
from ..bench.bench import Bench
from ..bench.bench_painter import Marks
from ..bench.demonstration import how_to_drag

_NEW_UNTIL = 8  # solved puzzles, sprouts apart; whoever has more has turned a tile


class FirstSteps:
    def __init__(self, app: Context, task: Task, bench: Bench) -> None:
        self._app, self._task, self._bench = app, task, bench
        # In these puzzles the answer is there to see anyway.
        plain = task.number in (*campaign.SPROUTS, *campaign.GROUPS["copy"])
        stars = app.profile.stars if plain else {}
        self._solved = len(stars)
        self._new = plain and not app.profile.has_turned and len(stars.keys() - campaign.SPROUTS) < _NEW_UNTIL
        self._planted: tuple[Planting, ...] | None = None
        self._shown: Planting | None = None

    def _next(self, planted: tuple[Planting, ...]) -> Planting | None:
        puzzle = self._task.puzzle
        if any(planting.pose for planting in planted if planting not in puzzle.fixed):
            return None
        left = [tile for tile in puzzle.given if tile not in tiles_of(planted)]
        filling = finish(find_filling(puzzle.plot, planted, left))
        easiest = min(filling or (), key=lambda one: one.pose, default=None)
        return easiest if easiest and (easiest.pose or (not self._solved and planted == puzzle.fixed)) else None

    def now(self) -> tuple[Marks, str]:
        if self._new and (planted := tuple(self._bench.gardening.planted())) != self._planted:
            self._planted, self._shown = planted, self._next(planted)
        if not (shown := self._shown):
            return Marks(), ""
        words = self._app.texts("practice.turn") if shown.pose else how_to_drag(self._app)
        return Marks(tiles=[shown.tile], ghosts=[shown]), words
