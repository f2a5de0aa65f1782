"""Elf Team: fill the bed together while the gardener sleeps."""

from collections.abc import Iterator
from dataclasses import replace

from ...rules.contract import Action, Awaiting, Event, Move, Refusal, Step, require
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Bloomed, Garden, GardenRules, Phase, Planted, Reach, Took
from ...rules.garden.planting import Put, TakeOut, lift, tiles_of


class Elves(GardenRules[Garden]):
    id = "elves"
    actions = (Put, TakeOut)

    @property
    def tiles_stay(self) -> bool:
        return self.setup.on("no-moving")

    @property
    def in_turns(self) -> bool:
        return self.tiles_stay or self.setup.on("turns")

    def start(self) -> Garden:
        return Garden(Phase.PLANT, self.all_tiles, self.no_hands)

    def awaits(self, state: Garden) -> Awaiting:
        if state.outcome:
            return Awaiting(outcome=state.outcome)
        return Awaiting(movers=(state.turn,) if self.in_turns else self.seats)

    def reach(self, view: Garden, draft: Draft) -> Reach:
        if view.phase is Phase.TAKE_OUT:
            return Reach(pick=tiles_of(view.planted), why_not="nothing_fits")
        return Reach(view.supply if self.tiles_stay else self.all_tiles, why_not="fixed")

    def moves(self, view: Garden, seat: int) -> Iterator[Move]:
        yield from self.puts(view, seat, view.supply)
        if view.phase is Phase.TAKE_OUT or not self.tiles_stay:
            yield from (TakeOut(seat, (tile,)) for tile in tiles_of(view.planted))

    def _without(self, state: Garden, *tiles: int) -> Garden:
        planted = lift(state.planted, *tiles)
        return replace(state, planted=planted, supply=self.not_in_bed(planted))

    def step(self, state: Garden, action: Action) -> Step[Garden]:
        events: list[Event]
        match action:
            case Put(seat, planting):
                moved = planting.tile in tiles_of(state.planted)
                require(not (moved and self.tiles_stay), "fixed", planting.tile)
                state = self.plant_from_supply(self._without(state, planting.tile), planting)
                ends_turn, events = not moved, [Planted(seat)]
            case TakeOut(seat, (tile,)) if tile in tiles_of(state.planted):
                require(state.phase is Phase.TAKE_OUT or not self.tiles_stay, "fixed", tile)
                state, ends_turn, events = self._without(state, tile), self.tiles_stay, [Took(seat)]
            case _:
                raise Refusal("not_planted")
        if self.plot.is_full(state.planted):
            return self.together(state, won=True, score=len(state.planted)), [*events, Bloomed()]
        stuck = self.tiles_stay and not self.fits(state, state.supply)
        turn = self.after(state.turn, ends_turn and self.in_turns)
        return replace(state, turn=turn, phase=Phase.TAKE_OUT if stuck else Phase.PLANT), events
