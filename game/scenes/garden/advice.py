"""A hint in a game is what a hard bot would do, shown on the tiles."""

from random import Random
from typing import Any, NamedTuple

from ...bots.bot import Level
from ...language import Texts
from ...play.match import Match
from ...play.timing import SLICES_PER_STEP
from ...rules.contract import Move, Pass, without
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Garden, GardenRules
from ...rules.garden.lucky import PlantSum
from ...rules.garden.moves import Put, Swap, Take, TakeOut
from ...rules.garden.planting import tiles_of
from ...rules.search import Job, at_once
from .bench_painter import Marks


class Advice(NamedTuple):
    marks: Marks
    words: str


class Adviser:
    """Works out a hint, a little at each step."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._job: Job[Move | None] | None = None

    def ask(self, view: Garden, seat: int) -> None:
        match = self._match
        self._job = Job(match.game.bot(match.rules, seat, Level.HARD, Random(len(match.history.entries))).move(view))

    def suggest(self, move: Move) -> None:
        self._job = Job(at_once(move))

    def forget(self) -> None:
        self._job = None

    def think(self) -> bool:
        """Whether the hint has just come."""
        return bool(self._job and not self._job.done and self._job.work(SLICES_PER_STEP))

    @property
    def ready(self) -> bool:
        return bool(self._job and self._job.done)

    @property
    def move(self) -> Move | None:
        return self._job.result if self._job and self._job.done else None


def advice_for(t: Texts, rules: GardenRules[Any], view: Garden, move: Move | None, so_far: Draft) -> Advice:
    """Of a swap or a sum it marks what is still to do: first the tiles to take out, then those to plant."""
    match move:
        case Put(_, planting):
            return Advice(Marks(tiles=[planting.tile], ghosts=[planting]), t("hint.stage_3"))
        case Take(_, tile):
            return Advice(Marks(tiles=[tile]), t("hint.take"))
        case TakeOut(_, tiles):
            return Advice(Marks(out=tiles), t("hint.take_out", n=len(tiles)))
        case Swap(_, out, plantings):
            draft = Draft(out, plantings)
        case PlantSum(_, sum, plantings, borrowed):
            draft = Draft(borrowed, plantings, sum)
        case _:
            return Advice(Marks(), t("hint.no_sum" if isinstance(move, Pass) else "school.hopeless"))
    words = t("hint.try", sum=rules.arithmetic(view, draft).arithmetic)
    if still_in := without(draft.out, *so_far.out):
        return Advice(Marks(out=still_in), t("word.both", first=words, second=t("hint.take_out", n=len(still_in))))
    to_plant = tuple(one for one in draft.plantings if one.tile not in tiles_of(so_far.plantings))
    return Advice(Marks(tiles=tiles_of(to_plant), ghosts=to_plant), words)
