"""Smart Gardener: the bed gains one or two flowers a move, and whoever fills it scores. Also its puzzle for one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from ...rules import Action, Event, GoOn, Move, Outcome, Pass, Refusal, Step, best, require
from ...rules.garden.draft import Draft, Review
from ...rules.garden.gardening import (
    PIPS,
    Bloomed,
    DieRolled,
    Garden,
    GardenRules,
    Phase,
    Planted,
    Reach,
    RollDie,
    RollForStart,
    RoundScored,
    Said,
    Took,
)
from ...rules.garden.planting import Put, Swap, Take, lift, tiles_of
from ...rules.garden.plot import Planting
from ...rules.garden.sums import numeral
from ...rules.garden.swaps import Kind, swap_kinds, swapped

GAINS = (1, 2)
FINISHER = 6
HELPERS = {2: (), 3: (3,), 4: (4, 2)}  # by the number of players
MOST_ROUNDS = 20
KINDS_PER_SLICE = 6  # of a search through the swaps


@dataclass(frozen=True)
class SmartGarden(Garden):
    starter: int = 0
    planters: tuple[int, ...] = ()  # who planted or swapped in this round, in order
    passes: int = 0


class Smart(GardenRules[SmartGarden]):
    id = "smart"
    actions = (RollForStart, RollDie, GoOn, Put, Take, Swap, Pass)

    @property
    def target(self) -> int | None:
        """The points that end the game; None for a game of one round."""
        length = self.setup.options.get("length", "20")
        return None if length == "round" else int(length)

    def start(self) -> SmartGarden:
        return SmartGarden(Phase.START, self.all_tiles, self.no_hands, contenders=self.seats)

    def kinds(self, view: SmartGarden, seat: int) -> Iterator[Kind]:
        return swap_kinds(self.plot, view.planted, view.hands[seat], GAINS)

    def swaps(self, view: SmartGarden, seat: int) -> Iterator[Swap]:
        """Planting a 1 or a 2 is the swap that takes nothing out."""
        return (Swap(seat, kind.out, plantings) for kind in self.kinds(view, seat) for plantings in kind.ways())

    def position_after(self, view: SmartGarden, move: Move) -> SmartGarden:
        """Return the bed and the hands after a move, with the turn not yet passed on."""
        if isinstance(move, Swap):
            return self.with_bed(view, lift(view.planted, *move.out) + move.plantings)
        return self.take(view, move.tile) if isinstance(move, Take) else view

    def takeable(self, view: SmartGarden) -> tuple[int, ...]:
        return view.supply

    def must_pass(self, view: SmartGarden) -> bool:
        return view.phase is Phase.SWAP and not view.supply and not any(self.swaps(view, view.turn))

    def moves(self, view: SmartGarden, seat: int) -> Iterator[Move]:
        if view.phase is Phase.PLANT:
            yield from self.puts(view, seat, self.of_value(view.supply, view.die))
        elif self.must_pass(view):
            yield Pass(seat)
        else:
            yield from (Take(seat, tile) for tile in self.takeable(view))
            yield from self.swaps(view, seat) if view.phase is Phase.SWAP else ()

    def reach(self, view: SmartGarden, draft: Draft) -> Reach:
        if view.phase is Phase.PLANT:
            return Reach(self.of_value(view.supply, view.die), why_not="rolled_value")
        if view.phase is Phase.PICK:
            return Reach(pick=self.takeable(view), why_not="rolled_value")
        carry = view.hand + tiles_of(view.planted)
        return Reach(
            carry, () if draft else self.takeable(view), "finish_swap" if draft else "only_your_hand", drafting=True
        )

    def arithmetic(self, view: SmartGarden, draft: Draft) -> Review:
        tiles = tiles_of(draft.plantings)
        gain = self.plot.value(*tiles) - self.plot.value(*draft.out)
        left = " − ".join(filter(None, (self.added_up(tiles) or "?", self.added_up(draft.out, "−"))))
        if len(tiles) == 1 and not draft.out:
            return Review(f"+{left}", gain=gain)
        return Review(f"{left} = {numeral(gain)}" if tiles else left, gain=gain)

    def check(self, view: SmartGarden, move: Move) -> tuple[Planting, ...]:
        if not isinstance(move, Swap) or view.phase is not Phase.SWAP:
            raise Refusal("not_now")
        planted = swapped(self.plot, view.planted, move.out, move.plantings, view.hand)
        gain, last = self.plot.value(*tiles_of(move.plantings)) - self.plot.value(*move.out), move.plantings[-1].tile
        require(gain in GAINS, "gain_too_large" if gain > max(GAINS) else "gain_too_small", last)
        require(move.out or len(move.plantings) == 1, "one_at_a_time", last)
        return planted

    def step(self, state: SmartGarden, action: Action) -> Step[SmartGarden]:
        match state.phase, action:
            case Phase.START, RollForStart(pips):
                return self.roll_for_start(state, pips, Phase.ROLL)
            case Phase.ROLL, RollDie(pips) if self.of_value(state.supply, pips):
                return self.rolled(replace(state, die=pips, starter=state.turn), [DieRolled(pips)])
            case Phase.PLANT, Put(seat, planting):
                require(planting.tile in self.of_value(state.supply, state.die), "rolled_value", planting.tile)
                return self._planted(self.plant_from_supply(state, planting), Planted(seat))
            case Phase.SWAP, Swap(seat, out, plantings):
                after = self.with_bed(state, self.check(state, action))
                return self._planted(after, Planted(seat, self.arithmetic(state, Draft(out, plantings)).arithmetic))
            case Phase.SWAP | Phase.PICK, Take(seat, tile):
                require(
                    tile in self.takeable(state), "rolled_value" if state.phase is Phase.PICK else "not_yours", tile
                )
                return self.took(self.take(state, tile), [Took(seat)])
            case Phase.SWAP, Pass(seat):
                require(self.must_pass(state), "may_not_pass")
                if state.passes + 1 == len(self.seats):
                    return self._score(state, [Said("all_passed", seat)])
                return replace(state, passes=state.passes + 1, turn=self.after(seat)), [Said("passed", seat)]
            case Phase.ROUND_OVER, GoOn():
                return self._next_round(state), []
        raise Refusal("not_now")

    def rolled(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        return replace(state, phase=Phase.PLANT), events

    def took(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        return replace(state, turn=self.after(state.turn)), events

    def _planted(self, state: SmartGarden, event: Planted) -> Step[SmartGarden]:
        state = replace(state, planters=(*state.planters, state.turn), passes=0, die=None)
        return (
            self.filled(state, [event, Bloomed()]) if self.plot.is_full(state.planted) else self.go_on(state, [event])
        )

    def go_on(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        return replace(state, turn=self.after(state.turn), phase=Phase.SWAP), events

    def filled(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        return self._score(state, events)

    def bonuses(self, state: SmartGarden) -> dict[int, int]:
        if not self.plot.is_full(state.planted):
            return {}
        return dict(zip(dict.fromkeys(reversed(state.planters)), (FINISHER, *HELPERS[len(self.seats)]), strict=False))

    def _score(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        points = tuple(self.bonuses(state).get(seat, 0) - len(state.hands[seat]) for seat in self.seats)
        return replace(state, sheet=(*state.sheet, points), phase=Phase.ROUND_OVER), [*events, RoundScored()]

    def _next_round(self, state: SmartGarden) -> SmartGarden:
        if self.target is None or max(state.scores) >= self.target or len(state.sheet) == MOST_ROUNDS:
            return replace(state, phase=Phase.OVER, outcome=Outcome(best(state.scores), state.scores))
        starter = state.turn if self.plot.is_full(state.planted) else self.after(state.starter)
        return self.cleared(state, phase=Phase.ROLL, turn=starter, planters=(), passes=0)


class SmartSolo(Smart):
    id = "smart-solo"

    def start(self) -> SmartGarden:
        return SmartGarden(Phase.ROLL, self.all_tiles, self.no_hands)

    def chance(self, state: SmartGarden, dice: Random) -> Action:
        # A value that has run out is rolled again, so it is not rolled at all.
        left, rolls = [pips for pips in PIPS if self.of_value(state.supply, pips)], self.setup.rolls
        made = len(self.all_tiles) - len(state.supply)  # each roll has taken one tile from the supply
        set_roll = rolls[made % len(rolls)] if rolls else 0
        return RollDie(set_roll if set_roll in left else dice.choice(left))

    def takeable(self, view: SmartGarden) -> tuple[int, ...]:
        return self.of_value(view.supply, view.die) if view.phase is Phase.PICK else ()

    def rolled(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        return replace(state, phase=Phase.PICK if state.planted else Phase.PLANT), events

    def took(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        if any(self.swaps(state, 0)):
            return replace(state, phase=Phase.SWAP, die=None), events
        if state.supply:
            return replace(state, phase=Phase.ROLL), [*events, Said("roll_again", 0)]
        return self.together(state, won=False, score=len(state.hand)), [*events, Said("no_move_left", 0)]

    def go_on(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        return (replace(state, phase=Phase.ROLL), events) if state.supply else self.took(state, events)

    def filled(self, state: SmartGarden, events: list[Event]) -> Step[SmartGarden]:
        return self.together(state, won=True, score=len(state.hand)), events
