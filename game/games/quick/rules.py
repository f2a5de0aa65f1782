"""Quick Gardener: watch the bed fill up, and be the first to call how it ends."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from ...rules import (
    CHANCE,
    Action,
    Awaiting,
    Beat,
    Event,
    Excuse,
    GoOn,
    Limit,
    Move,
    Outcome,
    Pass,
    Pieces,
    Pressed,
    Race,
    RaceWon,
    Refusal,
    Search,
    Step,
    Timer,
    TimeUp,
    best,
    finish,
    require,
    without,
)
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import PIPS, DieRolled, Garden, GardenRules, Phase, Planted, Reach, Said
from ...rules.garden.planting import Put, plant, tiles_of
from ...rules.garden.plot import Planting
from ...rules.garden.solver import find_filling
from ...rules.garden.swaps import check_tiles, plant_all
from .calls import Call, Claim, Verdict, judge

POINTS_TO_WIN = 3
MOST_ROUNDS = 20
_CAREFUL = 0.9  # the share of the game's and the bots' plantings that keep the bed fillable if they can
_POSITIONS_TO_REST = 2  # after an excused call, so that guessing does not pay


class RollTile(Action, frozen=True):
    pips: int
    tile: int


class AutoPlant(Action, frozen=True):
    planting: Planting


class Show(Move, frozen=True):
    plantings: tuple[Planting, ...]


class Judged(Event, frozen=True):
    verdicts: tuple[Verdict, ...]
    silent: tuple[int, ...]  # pressed, and then made no call
    beat = Beat.STUDY


@dataclass(frozen=True)
class QuickGarden(Garden):
    side: tuple[int, ...] = ()
    rolls_due: int = 0
    looked: bool = False  # everybody has had time to look, so the game or a bot may plant
    position: int = 0  # goes up whenever there is something new to look at
    sitting_out: tuple[int, ...] = ()
    callers: tuple[int, ...] = ()
    calls: tuple[Call, ...] = ()  # hidden until all callers have chosen
    interrupted: tuple[Phase, int] = Phase.ROLL, 0  # the phase and the turn that the calls broke into
    excused: tuple[tuple[int, int], ...] = ()  # each small child whose call was wrong, and at which position


class Quick(GardenRules[QuickGarden]):
    id = "quick"
    actions = (RollTile, AutoPlant, GoOn, Put, Pressed, TimeUp, Excuse, Call, Show, Pass)
    revision = 2  # in the first, a small child's wrong call counted like any other

    def start(self) -> QuickGarden:
        return self._new_round(QuickGarden(Phase.ROLL, (), ()))

    def _new_round(self, state: QuickGarden) -> QuickGarden:
        last = state.sheet[-1] if state.sheet else ()
        wrong = tuple(seat for seat, points in enumerate(last) if points < 0)
        state = self.cleared(
            state, side=(), callers=(), calls=(), excused=(), sitting_out=() if wrong == self.seats else wrong
        )
        starter = self._playing_from(state, self.setup.starter + len(state.sheet))
        rolls = 3 if self.setup.on("three-tiles") else 2
        return replace(state, phase=Phase.ROLL, turn=starter, rolls_due=rolls, position=state.position + 1)

    def _playing_from(self, state: QuickGarden, seat: int) -> int:
        return without(tuple(self.after(seat, steps) for steps in self.seats), *state.sitting_out)[0]

    def view(self, state: QuickGarden, seat: int | None) -> QuickGarden:
        if state.phase is not Phase.CALL:
            return state
        return replace(state, calls=tuple(call for call in state.calls if call.seat == seat))

    def may_call(self, state: QuickGarden) -> tuple[int, ...]:
        resting = (seat for seat, position in state.excused if state.position <= position + _POSITIONS_TO_REST)
        return without(self.seats, *state.sitting_out, *resting)

    def awaits(self, state: QuickGarden) -> Awaiting:
        race = Race(self.may_call(state), standing=True, together=True)
        look = Timer(Limit.LOOK, state.position)
        match state.phase:
            case Phase.ROLL:
                # No call before the round's first tile: the last round's late presses would be wrong calls.
                return Awaiting(chance=True, cue=True, race=race) if state.side or state.planted else CHANCE
            case Phase.PLANT if self.setup.on("auto-plant"):
                return Awaiting(chance=state.looked, race=race, timer=None if state.looked else look)
            case Phase.PLANT:
                return Awaiting(movers=(state.turn,), race=race, timer=None if state.looked else look)
            case Phase.LOOK:
                return Awaiting(race=race, timer=look)
            case Phase.STALL:
                return Awaiting(race=race, timer=Timer(Limit.STALL, state.position))
            case Phase.CALL | Phase.SHOW:
                limit = Limit.CALL if state.phase is Phase.CALL else Limit.SHOW
                return Awaiting(movers=(state.turn,), timer=Timer(limit, state.position, state.turn))
        return Awaiting(outcome=state.outcome) if state.outcome else CHANCE

    def rolled_tiles(self, state: QuickGarden, pips: int) -> tuple[int, ...]:
        """The supply's tiles of that value, or else of the next higher one; after 6 comes 1."""
        values = (PIPS[(pips - 1 + step) % len(PIPS)] for step in range(len(PIPS)))
        return next((tiles for value in values if (tiles := self.of_value(state.supply, value))), ())

    def considerate_planting(self, view: QuickGarden, dice: Random) -> Search[Planting]:
        choices = [put.planting for put in self.puts(view, view.turn, view.side)]
        dice.shuffle(choices)
        for planting in choices if dice.random() < _CAREFUL else ():
            rest = without((*view.side, *view.supply), planting.tile)
            if (yield from find_filling(self.plot, [*view.planted, planting], rest)):
                return planting
            yield
        return choices[0]

    def draw(self, state: QuickGarden, dice: Random) -> Search[Action]:
        if state.phase is Phase.PLANT:
            return AutoPlant((yield from self.considerate_planting(state, dice)))
        pips = dice.choice(PIPS)
        return RollTile(pips, dice.choice(self.rolled_tiles(state, pips))) if state.phase is Phase.ROLL else GoOn()

    def calls(self, view: QuickGarden, seat: int) -> list[Call]:
        with_one = (Call(seat, Claim.READY_WITH, value) for value in PIPS if self.of_value(view.supply, value))
        return [Call(seat, Claim.READY), Call(seat, Claim.IMPOSSIBLE), *with_one]

    def verdict(self, view: QuickGarden, call: Call) -> Search[Verdict]:
        return judge(self.plot, view.planted, view.side, view.supply, call)

    def moves(self, view: QuickGarden, seat: int) -> Iterator[Move]:
        if view.phase is Phase.PLANT:
            yield from self.puts(view, seat, view.side)
        elif view.phase is Phase.CALL:
            yield from self.calls(view, seat)
        else:
            if filling := finish(self.verdict(view, view.calls[0])).filling:
                yield Show(seat, filling)
            yield Pass(seat)

    def _extras(self, view: QuickGarden) -> tuple[int, ...]:
        return self.of_value(view.supply, view.calls[0].value)

    def reach(self, view: QuickGarden, draft: Draft) -> Reach:
        if view.phase is Phase.SHOW:
            used = tuple(tile for tile in tiles_of(draft.plantings) if tile in view.supply)
            return Reach(view.side + (used or self._extras(view)), why_not="not_called", drafting=True)
        return Reach(view.side if view.phase is Phase.PLANT else (), why_not="side_only")

    def finished(self, seat: int, draft: Draft) -> Move:
        return Show(seat, draft.plantings)

    def check(self, view: QuickGarden, move: Move) -> tuple[Planting, ...]:
        if not isinstance(move, Show) or view.phase is not Phase.SHOW:
            raise Refusal("not_now")
        check_tiles(view.planted, (), move.plantings, view.side + self._extras(view))
        planted = plant_all(self.plot, view.planted, move.plantings)
        require(self.plot.is_full(planted), "not_full")
        from_supply = sum(tile in view.supply for tile in tiles_of(move.plantings))
        require(from_supply == bool(view.calls[0].value), "use_called_tile")
        return planted

    def pieces(self, state: QuickGarden) -> Pieces:
        found, expected = super().pieces(state)
        return [*found, *state.side], expected

    def step(self, state: QuickGarden, action: Action) -> Step[QuickGarden]:
        match state.phase, action:
            case _, Pressed(seats):
                return replace(
                    state, phase=Phase.CALL, callers=seats, turn=seats[0], interrupted=(state.phase, state.turn)
                ), []
            case Phase.CALL | Phase.SHOW, Excuse() if self.since(2):
                return self._excuse(state)
            case Phase.ROLL, RollTile(pips, tile) if pips in PIPS and tile in self.rolled_tiles(state, pips):
                supply, side = without(state.supply, tile), (*state.side, tile)
                state = replace(state, die=pips, supply=supply, side=side, rolls_due=state.rolls_due - 1)
                return self._onward(state), [DieRolled(pips)]
            case Phase.PLANT, Put(_, planting) | AutoPlant(planting):
                return self._plant(state, planting)
            case Phase.PLANT, TimeUp():
                return replace(state, looked=True), []
            case Phase.LOOK, TimeUp():
                return self._next_turn(state), []
            case Phase.STALL, TimeUp():
                return self._void(state, "nobody_called")
            case Phase.CALL, Call(seat):
                require(action in self.calls(state, seat), "not_now")
                return self._called(replace(state, calls=(*state.calls, action)))
            case Phase.CALL, TimeUp():
                return self._called(state)
            case Phase.SHOW, Show(_, plantings):
                self.check(state, action)
                return self._score(state, [Verdict(state.calls[0], True, plantings)])
            case Phase.SHOW, TimeUp() | Pass():  # a Ready that is not shown is wrong, even if it was there
                return self._score(state, [replace(finish(self.verdict(state, state.calls[0])), right=False)])
            case Phase.ROUND_OVER, GoOn():
                if max(state.scores) >= POINTS_TO_WIN or len(state.sheet) == MOST_ROUNDS:
                    return replace(state, phase=Phase.OVER, outcome=Outcome(best(state.scores), state.scores)), []
                return self._new_round(state), []
        raise Refusal("not_now")

    def _onward(self, state: QuickGarden) -> QuickGarden:
        if state.rolls_due > 0 and state.supply:
            phase = Phase.ROLL
        else:
            phase = Phase.PLANT if self.fits(state, state.side) else Phase.LOOK if state.supply else Phase.STALL
        return replace(state, phase=phase, looked=False, position=state.position + 1)

    def _next_turn(self, state: QuickGarden) -> QuickGarden:
        return self._onward(replace(state, turn=self._playing_from(state, state.turn + 1), rolls_due=1))

    def _plant(self, state: QuickGarden, planting: Planting) -> Step[QuickGarden]:
        require(planting.tile in state.side, "side_only", planting.tile)
        planted = plant(self.plot, state.planted, planting, touch=True)
        state = replace(state, planted=planted, side=without(state.side, planting.tile))
        if self.plot.is_full(state.planted):
            return self._void(state, "filled_uncalled")
        return self._next_turn(state), [Planted(state.turn)]

    def _void(self, state: QuickGarden, why: str) -> Step[QuickGarden]:
        sheet = (*state.sheet, (0,) * len(self.seats))
        return replace(state, phase=Phase.ROUND_OVER, sheet=sheet), [Said(why, state.turn)]

    def _excuse(self, state: QuickGarden) -> Step[QuickGarden]:
        """The call is forgotten. Play goes on, unless somebody else called at the same time."""
        child, later = state.turn, state.callers[state.callers.index(state.turn) + 1 :]
        calls = tuple(call for call in state.calls if call.seat != child)
        state = replace(
            state, callers=without(state.callers, child), calls=calls, excused=(*state.excused, (child, state.position))
        )
        if later or not state.callers:
            phase, turn = (Phase.CALL, later[0]) if later else state.interrupted
            return replace(state, phase=phase, turn=turn), [Said("excused", child)]
        return self._called(replace(state, turn=state.callers[-1]))

    def _called(self, state: QuickGarden) -> Step[QuickGarden]:
        if state.turn != state.callers[-1]:
            return replace(state, turn=state.callers[state.callers.index(state.turn) + 1]), []
        alone = len(state.callers) == len(state.calls) == 1
        if alone and state.calls[0].claim is not Claim.IMPOSSIBLE and not self.setup.on("auto-check"):
            return replace(state, phase=Phase.SHOW), []
        return self._score(state, [finish(self.verdict(state, call)) for call in state.calls])

    def _score(self, state: QuickGarden, verdicts: list[Verdict]) -> Step[QuickGarden]:
        right = [verdict.call.seat for verdict in verdicts if verdict.right]
        points = tuple(1 if seat in right else -(seat in state.callers) for seat in self.seats)
        judged = Judged(tuple(verdicts), without(state.callers, *(call.seat for call in state.calls)))
        return replace(state, phase=Phase.ROUND_OVER, sheet=(*state.sheet, points)), [judged, *map(RaceWon, right)]
