"""Elf Team: fill the bed together while the gardener sleeps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from ...rules import Action, Awaiting, Event, Move, Pieces, Refusal, Search, Setup, Step, require, without
from ...rules.garden.draft import Draft
from ...rules.garden.gardening import Bloomed, Garden, GardenRules, Phase, Planted, Reach, Took
from ...rules.garden.planting import Put, TakeOut, lift, plant, tiles_of
from ...rules.garden.plot import Planting, Plot
from .night import BEDS_IN_A_NIGHT, PICTURES, LayBed, lay_bed


@dataclass(frozen=True)
class ElvesGarden(Garden):
    plot: Plot | None = None  # in a night's work
    pictures: tuple[str, ...] = ()  # of the night's beds so far


class Elves(GardenRules[ElvesGarden]):
    id = "elves"
    actions = (Put, TakeOut, LayBed)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.night, self.tiles_stay = setup.on("night"), setup.on("no-moving")
        self.in_turns = self.tiles_stay or setup.on("turns")
        self.dealt = self.night and not self.in_turns  # each elf draws tiles of its own from the supply
        self.touching = not self.night  # or a dealt tile might have to wait for its neighbours

    def start(self) -> ElvesGarden:
        return ElvesGarden(Phase.START if self.night else Phase.PLANT, self.all_tiles, self.no_hands)

    def in_play(self, state: ElvesGarden) -> tuple["Elves", ElvesGarden]:
        return self.on(state.plot) if state.plot else self, state

    def at(self, view: ElvesGarden, seat: int) -> tuple["Elves", ElvesGarden]:
        return self.in_play(replace(view, turn=seat) if self.dealt else view)

    def awaits(self, state: ElvesGarden) -> Awaiting:
        if state.phase in (Phase.START, Phase.OVER):
            return Awaiting(chance=not state.outcome, outcome=state.outcome)
        return Awaiting(movers=(state.turn,)) if self.in_turns else Awaiting(movers=self.seats, at_once=True)

    def draw(self, state: ElvesGarden, dice: Random) -> Search[Action]:
        name = dice.choice(without(tuple(PICTURES), *state.pictures))
        return (yield from lay_bed(name, dice, neighbours=self.setup.on("neighbours")))

    def pieces(self, state: ElvesGarden) -> Pieces:
        return super().pieces(state)[0], self.in_play(state)[0].all_tiles

    def loose(self, view: Garden, seat: int) -> tuple[int, ...]:
        return view.hands[seat] if self.dealt else view.supply

    def reach(self, view: ElvesGarden, draft: Draft) -> Reach:
        if view.phase is Phase.TAKE_OUT:
            return Reach(pick=tiles_of(view.planted), why_not="nothing_fits")
        movable = () if self.tiles_stay else tiles_of(view.planted)
        return Reach(self.loose(view, view.turn) + movable, why_not="only_your_hand" if self.dealt else "fixed")

    def moves(self, view: ElvesGarden, seat: int) -> Iterator[Move]:
        yield from self.in_play(view)[0].puts(view, seat, self.loose(view, seat))
        if view.phase is Phase.TAKE_OUT or not self.tiles_stay:
            yield from (TakeOut(seat, (tile,)) for tile in tiles_of(view.planted))

    def step(self, state: ElvesGarden, action: Action) -> Step[ElvesGarden]:
        if isinstance(action, LayBed):
            plot = action.plot(neighbours=self.setup.on("neighbours"))
            laid = ElvesGarden(Phase.PLANT, self.on(plot).all_tiles, self.no_hands, turn=state.turn, plot=plot)
            return self._dealt(replace(laid, pictures=(*state.pictures, action.name))), []
        return self.in_play(state)[0]._move(state, action)

    def _move(self, state: ElvesGarden, action: Action) -> Step[ElvesGarden]:
        events: list[Event]
        match action:
            case Put(seat, planting):
                moved = planting.tile in tiles_of(state.planted)
                require(not (moved and self.tiles_stay), "fixed", planting.tile)
                require(moved or planting.tile in self.loose(state, seat), "not_yours", planting.tile)
                planted = plant(self.plot, lift(state.planted, planting.tile), planting, touch=self.touching)
                ends_turn, events = not moved, [Planted(seat)]
            case TakeOut(seat, (tile,)) if tile in tiles_of(state.planted):
                require(state.phase is Phase.TAKE_OUT or not self.tiles_stay, "fixed", tile)
                planted, ends_turn, events = lift(state.planted, tile), self.tiles_stay, [Took(seat)]
            case _:
                raise Refusal("not_planted")
        state = self._with(state, planted, seat)
        if self.plot.is_full(state.planted):
            if self.night and len(state.pictures) < BEDS_IN_A_NIGHT:
                return replace(state, phase=Phase.START, turn=self.after(state.turn)), [*events, Bloomed()]
            return self.together(state, won=True, score=len(state.planted)), [*events, Bloomed()]
        stuck = self.tiles_stay and not self.fits(state, state.supply)
        turn = self.after(state.turn, ends_turn and self.in_turns)
        return replace(state, turn=turn, phase=Phase.TAKE_OUT if stuck else Phase.PLANT), events

    def _with(self, state: ElvesGarden, planted: tuple[Planting, ...], seat: int) -> ElvesGarden:
        if not self.dealt:
            return replace(state, planted=planted, supply=self.not_in_bed(planted))
        return self._dealt(replace(self.with_bed(replace(state, turn=seat), planted), turn=state.turn))

    def _dealt(self, state: ElvesGarden) -> ElvesGarden:
        """Hands are filled up at once, so a quick elf never waits for a slow one until the bed's last tiles."""
        hands, supply = list(state.hands), list(state.supply)
        for size in range(1, 2 + (len(hands) < 3)) if self.dealt else ():
            for seat in self.seats:
                if supply and len(hands[seat]) < size:
                    hands[seat] += (supply.pop(0),)
        return replace(state, hands=tuple(hands), supply=tuple(supply))
