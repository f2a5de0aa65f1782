"""Garden School: plant in turns, and when nothing fits, swap for the same number of flowers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from random import Random

from ...rules import Action, Event, Move, Refusal, Search, Step, require
from ...rules.garden.draft import Draft, Review
from ...rules.garden.gardening import Bloomed, Garden, GardenRules, Phase, Planted, Reach, Said
from ...rules.garden.planting import GiveUp, Put, Swap, tiles_of
from ...rules.garden.plot import Planting
from ...rules.garden.solver import find_filling, find_fillings
from ...rules.garden.swaps import swap_kinds, swapped

_BEDS_COMPARED, _MOST_SWAPS_TRIED = 20, 100
_FILLINGS, _MOST_BEDS_TRIED = 30, 2000


class StartStuck(Action, frozen=True):
    planted: tuple[Planting, ...]


class School(GardenRules[Garden]):
    id = "school"
    actions = (Put, Swap, GiveUp, StartStuck)

    def start(self) -> Garden:
        phase = Phase.START if self.setup.on("stuck") else Phase.PLANT
        return Garden(phase, self.all_tiles, self.no_hands, turn=self.setup.starter)

    def draw(self, state: Garden, dice: Random) -> Search[Action]:
        """Of some beds that are stuck, take the barest from which one swap, and then plain planting, leads out."""
        beds: list[Garden] = []
        while len(beds) < _BEDS_COMPARED:
            if bed := (yield from self._until_stuck(state, (), dice)):
                beds.append(bed)
        for bed in sorted(beds, key=lambda bed: -len(self.plot.bare(bed.planted))):
            if (yield from self._one_swap_rescues(bed)):
                return StartStuck(bed.planted)
        # A large bed or colour rules leave few of those. One that was begun the right way is nearer to an answer.
        fillings = yield from find_fillings(self.plot, (), self.all_tiles, _FILLINGS)
        for filling in dice.choices(fillings, k=_MOST_BEDS_TRIED) if fillings else ():
            bed = yield from self._until_stuck(state, filling[: -dice.randint(2, 4)], dice)
            if bed and (yield from self._one_swap_rescues(bed)):
                return StartStuck(bed.planted)
        return StartStuck(beds[0].planted)  # somebody's own kit may have no answer at all

    def _until_stuck(self, bed: Garden, first: Sequence[Planting], dice: Random) -> Search[Garden | None]:
        """Plant these tiles, and then any until none fits. Return None unless a swap can follow."""
        bed = reduce(self.plant_from_supply, first, bed)
        while puts := list(self.puts(bed, 0, bed.supply)):
            bed = self.plant_from_supply(bed, dice.choice(puts).planting)
            yield
        bed = replace(bed, phase=Phase.SWAP)
        return bed if self.plot.bare(bed.planted) and any(self.moves(bed, 0)) else None

    def _one_swap_rescues(self, bed: Garden) -> Search[bool]:
        for swap in islice(self.moves(bed, 0), _MOST_SWAPS_TRIED):
            planted = self.check(bed, swap)
            if (yield from find_filling(self.plot, planted, self.not_in_bed(planted))):
                return True
        return False

    def reach(self, view: Garden, draft: Draft) -> Reach:
        if view.phase is Phase.SWAP:
            return Reach(self.all_tiles, drafting=True)
        return Reach(view.supply, why_not="plant_first")

    def moves(self, view: Garden, seat: int) -> Iterator[Move]:
        if view.phase is Phase.PLANT:
            return self.puts(view, seat, view.supply)
        kinds = swap_kinds(self.plot, view.planted, view.supply, (0,))
        return (Swap(seat, kind.out, plantings) for kind in kinds for plantings in kind.ways())

    def arithmetic(self, view: Garden, draft: Draft) -> Review:
        sides = draft.out, tiles_of(draft.plantings)
        equal = self.plot.value(*sides[0]) == self.plot.value(*sides[1])
        return Review((" = " if equal or not all(sides) else " ≠ ").join(self.added_up(side) or "?" for side in sides))

    def check(self, view: Garden, move: Move) -> tuple[Planting, ...]:
        if not isinstance(move, Swap) or view.phase is not Phase.SWAP:
            raise Refusal("plant_first")
        require(move.out, "take_something")
        planted = swapped(self.plot, view.planted, move.out, move.plantings, view.supply)
        gain = self.plot.value(*tiles_of(move.plantings)) - self.plot.value(*move.out)
        require(not gain, "too_many_flowers" if gain > 0 else "too_few_flowers", move.plantings[-1].tile)
        return planted

    def step(self, state: Garden, action: Action) -> Step[Garden]:
        events: list[Event]
        match action:
            case StartStuck(planted):
                state = reduce(self.plant_from_supply, planted, state)
                require(not (self.fits(state, state.supply) or self.plot.is_full(planted)), "not_now")
                return replace(state, phase=Phase.SWAP), []
            case Put(seat, planting):
                state, events = self.plant_from_supply(state, planting), [Planted(seat)]
            case Swap(seat, out, plantings):
                planted = self.check(state, action)
                events = [Planted(seat, self.arithmetic(state, Draft(out, plantings)).arithmetic)]
                state = replace(state, planted=planted, supply=self.not_in_bed(planted))
            case _:
                return self._end(state, won=False), []
        if self.plot.is_full(state.planted):
            return self._end(state, won=True), [*events, Bloomed()]
        phase = Phase.PLANT if self.fits(state, state.supply) else Phase.SWAP
        state = replace(state, turn=self.after(state.turn), phase=phase)
        if not any(self.moves(state, state.turn)):
            return self._end(state, won=False), [*events, Said("no_move_left", state.turn)]
        return state, events

    def _end(self, state: Garden, *, won: bool) -> Garden:
        return self.together(state, won=won, score=self.plot.value(*tiles_of(state.planted)))
