"""A seat's tiles as choices, in three steps: the tile, its turn and its place."""

import dataclasses
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from ..rules import Move, without
from ..rules.garden.bed import COLOURS
from ..rules.garden.draft import Draft
from ..rules.garden.gardening import Garden, GardenRules, Phase, Reach
from ..rules.garden.planting import Put, TakeOut, lift, tiles_of
from ..rules.garden.plot import Planting, Plot, Spot
from ..rules.garden.swaps import MOST_SWAPPED
from ..rules.garden.tile import Tile
from .prompt import Area, Choice, Picture

_TAKE_OUT = Choice(id="out", picture=Picture(icon="hand"), text="tool.take_out", area=Area.SIDE)


def tile_id(tile: int) -> str:
    return f"tile {tile}"


def path_of(planting: Planting) -> tuple[str, str, str]:
    """Return the ids of a planting's tile, turn and place."""
    return tile_id(planting.tile), f"turn {planting.pose}", f"at {planting.row} {planting.column}"


@lru_cache(maxsize=32)
def _shapes_only(plot: Plot, colours_matter: bool) -> Plot:
    """Return the plot without its colour rules, and with tiles of one colour unless their colours matter."""
    plain = tuple(Tile.of((cell, COLOURS[0]) for cell, _ in tile.flowers) for tile in plot.tiles)
    bed = dataclasses.replace(plot.bed, bugs=(), picture=(), neighbours=False)
    return Plot(bed, plot.tiles if colours_matter else plain, plot.flip)


def _as_offered(plot: Plot, draft: Draft, tile: int) -> Plot:
    return _shapes_only(plot, bool(plot.bed.rules) or tile in draft.out)  # a swap may turn a tile round in its place


def offered_pose(plot: Plot, draft: Draft, tile: int, pose: int) -> int:
    """Return the first of the poses that no rule can tell from this one. Only that one is offered."""
    looks = _as_offered(plot, draft, tile).tiles[tile].poses
    return looks.index(looks[pose])


@dataclass(frozen=True)
class TileChoices:
    """Every place where the shape fits is offered, since seeing what else is wrong with it is the game."""

    rules: GardenRules[Any]
    view: Garden
    seat: int
    draft: Draft
    lawful_only: bool = False  # for a small child
    start: float = 0  # how far round the places the seat begins, so that several in one bed begin apart

    @cached_property
    def _lying(self) -> tuple[Planting, ...]:
        return self.draft.bed(self.view.planted)

    @cached_property
    def _reach(self) -> Reach:
        return self.rules.reach(self.view, self.draft)

    def loose(self) -> list[Choice]:
        tiles = without((*self._reach.carry, *self._reach.pick), *tiles_of(self._lying))
        borrowed = self.draft.out if self.view.phase is Phase.SUM else ()  # such a tile stays out
        choices = map(self._tile, without(tiles, *borrowed))
        return [choice for choice in choices if choice.move or choice.choices]

    def planted(self) -> list[Choice]:
        """In an unfinished move, taking a tile out is one step, and it is then loose."""
        choices = []
        for tile in tiles_of(sorted(lift(self.view.planted, *self.draft.out), key=lambda one: (one.row, one.column))):
            if tile in self._reach.pick:
                choices.append(self._tile(tile))
            elif tile not in self._reach.carry:
                continue
            elif isinstance(out := self.taking_out(tile), Move):
                moved = self._tile(tile)
                choices.append(replace(moved, choices=(replace(_TAKE_OUT, move=out), *moved.choices)))
            elif len(self.draft.out) < MOST_SWAPPED:
                choices.append(Choice(id=tile_id(tile), area=Area.TILE, place=(tile,), draft=out))
        return choices

    def taking_out(self, tile: int) -> Move | Draft:
        return self.draft.take(self.view.planted, tile) if self._reach.drafting else TakeOut(self.seat, (tile,))

    def dropping(self, planting: Planting) -> Move | Draft:
        """Return what comes of a tile that was carried freely to this place, or raise a Refusal."""
        draft = self.rules.making_room(self.view, self.draft, planting)
        if fault := self.rules.placing_fault(self.view, draft, planting):
            raise fault
        if self._reach.drafting:
            return draft.put(self.rules.plot, self.view.planted, planting)
        return Put(self.seat, planting)

    def _tile(self, tile: int) -> Choice:
        choice, plot = Choice(id=tile_id(tile), area=Area.TILE, place=(tile,)), self.rules.plot
        if tile in self._reach.pick:
            return replace(choice, move=self.rules.picking(self.view, self.seat, tile))
        blocked, turns = plot.blocked(lift(self._lying, tile)), []
        on_soil = (plot.spot(one.planting) for one in _as_offered(plot, self.draft, tile).spots[tile])
        for pose, spots in groupby(on_soil, lambda spot: spot.planting.pose):
            free = (spot for spot in spots if not spot.covers & blocked and spot.planting not in self._lying)
            places = (self._place(spot, blocked) for spot in free if self.rules.turning or not pose)
            if offered := tuple(place for place in places if not (place.refusal and self.lawful_only)):
                first = int(self.start * len(offered))
                ring = offered[first:] + offered[:first]
                turns.append(Choice(None, "place", ring, f"turn {pose}", area=Area.TURN, place=(tile, pose)))
        return replace(choice, branch="turn", choices=tuple(turns))

    def _place(self, spot: Spot, blocked: int) -> Choice:
        planting, plot = spot.planting, self.rules.plot
        place = planting.tile, planting.pose, planting.row, planting.column
        choice = partial(Choice, id=path_of(planting)[-1], area=Area.BED, place=place)
        doubtful = spot.needs & blocked or not (spot.covers & plot.rim or spot.around & blocked)
        if doubtful and (fault := self.rules.placing_fault(self.view, self.draft, planting)):
            return choice(refusal=fault.reason)
        if self._reach.drafting:
            return choice(draft=self.draft.put(plot, self.view.planted, planting))
        return choice(Put(self.seat, planting))
