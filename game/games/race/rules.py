"""Planting Race: five rounds. The first full bed starts a countdown, and every bed that is full in time scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import median_low

from ...rules import (
    Action,
    Awaiting,
    Beat,
    Event,
    Job,
    Limit,
    Move,
    Outcome,
    Pieces,
    Refusal,
    Search,
    Setup,
    Step,
    Timer,
    TimeUp,
    best,
    put,
    require,
    without,
)
from ...rules.garden.bed import BadPicture
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Garden, GardenRules, Phase, Planted, Reach, Took
from ...rules.garden.planting import Put, TakeOut, lift, plant, plantings, tiles_of
from ...rules.garden.plot import Planting
from .puzzles import LADDER, TARGET, SeatsPuzzle, grow, turned_round

FIRST, IN_TIME = 3, 2  # points
_MOST_CELLS = 36
_SLICES_AT_ONCE = 8  # those of a small bed are short


class DealBeds(Action, frozen=True):
    puzzles: tuple[SeatsPuzzle, ...]


class Clocked(Action, frozen=True):
    """The referee's word on how long each seat took over the round."""

    seconds: tuple[float, ...]


class BedsDealt(Event, frozen=True):
    beat = Beat.MOVE


class Filled(Event, frozen=True):
    seat: int
    points: int


class RoundEnded(Event, frozen=True):
    beat = Beat.RESULT


@dataclass(frozen=True)
class RaceGarden(Garden):
    puzzles: tuple[SeatsPuzzle, ...] = ()
    beds: tuple[tuple[Planting, ...], ...] = ()
    finished: tuple[int, ...] = ()  # in this round, in order
    countdowns: int = 0  # that have run out in this round
    seconds: float = 0  # the first seat's, over all rounds


class PlantingRace(GardenRules[RaceGarden]):
    id = "race"
    actions = (DealBeds, Put, TakeOut, TimeUp, Clocked)
    touching = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rounds = int(setup.options.get("rounds", "5"))
        self._by_puzzle: dict[SeatsPuzzle, PlantingRace] = {}
        self._growing: dict[str, Job[SeatsPuzzle]] = {}

    def start(self) -> RaceGarden:
        return RaceGarden(Phase.START, (), self.no_hands)

    def _rules_for(self, puzzle: SeatsPuzzle) -> "PlantingRace":
        if puzzle not in self._by_puzzle:
            rules = self._by_puzzle[puzzle] = self.on(puzzle.plot())
            rules.turning = LADDER[puzzle.rung].turning
        return self._by_puzzle[puzzle]

    def at(self, view: RaceGarden, seat: int) -> tuple["PlantingRace", Garden]:
        if not view.puzzles:
            return self, view
        rules = self._rules_for(view.puzzles[seat])
        return rules, Garden(view.phase, rules.not_in_bed(view.beds[seat]), self.no_hands, view.beds[seat], seat)

    def reach(self, view: Garden, draft: Draft) -> Reach:
        return Reach(self.all_tiles)

    def awaits(self, state: RaceGarden) -> Awaiting:
        if state.phase is not Phase.PLANT:
            return Awaiting(chance=not state.outcome, outcome=state.outcome)
        countdown = Timer(Limit.COUNTDOWN, len(state.sheet), state.countdowns) if state.finished else None
        return Awaiting(movers=without(self.seats, *state.finished), timer=countdown, at_once=True)

    def growing(self, state: RaceGarden, seat: int, rung: int, seed: float = 0) -> Job[SeatsPuzzle]:
        """Return the search for a seat's next puzzle. This round's beds seed it, so it can be begun at any time."""
        key = f"{seed} {seat} {rung} {[puzzle.kit for puzzle in state.puzzles]}"
        if key not in self._growing:
            self._growing[key] = Job(grow(rung, Random(key)))
        return self._growing[key]

    def deal(self, state: RaceGarden, rungs: Sequence[int], dice: Random) -> Search[DealBeds]:
        same, seed, puzzles = self.setup.on("same-puzzle"), 0 if state.puzzles else dice.random(), []
        for seat, rung in enumerate([median_low(rungs)] if same else rungs):
            job = self.growing(state, seat, rung, seed)
            while not job.work(_SLICES_AT_ONCE):
                yield
            puzzles.append(job.result)
        return DealBeds(tuple([turned_round(puzzles[0], seat) for seat in self.seats] if same else puzzles))

    def draw(self, state: RaceGarden, dice: Random) -> Search[Action]:
        """The rules know neither the people nor the clock. In a running match, the hooks draw in their place."""
        if state.phase is Phase.ROUND_OVER:
            return Clocked((TARGET,) * len(self.seats))
        return (yield from self.deal(state, [1] * len(self.seats), dice))

    def moves(self, view: RaceGarden, seat: int) -> Iterator[Move]:
        rules, garden = self.at(view, seat)
        yield from (Put(seat, one) for one in plantings(rules.plot, garden.planted, garden.supply, touch=False))
        yield from (TakeOut(seat, (tile,)) for tile in tiles_of(garden.planted))

    def pieces(self, state: RaceGarden) -> Pieces:
        gardens = [self.at(state, seat) for seat in self.seats if state.puzzles]
        found = [(garden.turn, tile) for _, garden in gardens for tile in (*garden.supply, *tiles_of(garden.planted))]
        return found, [(garden.turn, tile) for rules, garden in gardens for tile in rules.all_tiles]

    def points(self, state: RaceGarden, seat: int) -> int:
        return 0 if seat not in state.finished else FIRST if seat == state.finished[0] else IN_TIME

    def step(self, state: RaceGarden, action: Action) -> Step[RaceGarden]:
        match state.phase, action:
            case Phase.START, DealBeds(puzzles):
                self._check(puzzles)
                state = replace(state, puzzles=puzzles, beds=((),) * len(puzzles), finished=(), countdowns=0)
                return replace(state, phase=Phase.PLANT), [BedsDealt()]
            case Phase.PLANT, Put(seat, planting):
                return self._plant(state, seat, planting)
            case Phase.PLANT, TakeOut(seat, (tile,)) if tile in tiles_of(state.beds[seat]):
                return replace(state, beds=put(state.beds, seat, lift(state.beds[seat], tile))), [Took(seat)]
            case Phase.PLANT, TimeUp():
                return self._time_up(state)
            case Phase.ROUND_OVER, Clocked(seconds) if len(seconds) == len(self.seats):
                state = replace(state, phase=Phase.START, seconds=state.seconds + seconds[0])
                if len(state.sheet) < self.rounds:
                    return state, []
                alone = Outcome((0,), (round(state.seconds),), low_wins=True)
                outcome = Outcome(best(state.scores), state.scores) if self.seats[1:] else alone
                return replace(state, phase=Phase.OVER, outcome=outcome), []
        raise Refusal("not_now")

    def _check(self, puzzles: Sequence[SeatsPuzzle]) -> None:
        """A record may have been edited."""
        require(len(puzzles) == len(self.seats) and all(one.rung in range(len(LADDER)) for one in puzzles), "not_now")
        try:
            plots = [puzzle.plot() for puzzle in puzzles]
        except BadPicture as error:
            raise Refusal("not_now") from error
        require(
            all(sum(tile.value for tile in one.tiles) == len(one.bed.soil) <= _MOST_CELLS for one in plots), "not_now"
        )

    def _plant(self, state: RaceGarden, seat: int, planting: Planting) -> Step[RaceGarden]:
        plot = self.at(state, seat)[0].plot
        bed = plant(plot, lift(state.beds[seat], planting.tile), planting, touch=False)
        state, events = replace(state, beds=put(state.beds, seat, bed)), list[Event]([Planted(seat)])
        if plot.is_full(bed):
            state = replace(state, finished=(*state.finished, seat))
            events.append(Filled(seat, self.points(state, seat)))
        return self._end_round(state, events) if len(state.finished) == len(self.seats) else (state, events)

    def _time_up(self, state: RaceGarden) -> Step[RaceGarden]:
        """In the last round, somebody who has had no full bed yet gets the countdown twice more."""
        bedless = any(not state.scores[seat] for seat in without(self.seats, *state.finished))
        if bedless and len(state.sheet) == self.rounds - 1 and state.countdowns < 2:
            return replace(state, countdowns=state.countdowns + 1), []
        return self._end_round(state, [])

    def _end_round(self, state: RaceGarden, events: list[Event]) -> Step[RaceGarden]:
        sheet = (*state.sheet, tuple(self.points(state, seat) for seat in self.seats))
        return replace(state, phase=Phase.ROUND_OVER, sheet=sheet), [*events, RoundEnded()]
