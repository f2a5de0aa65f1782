"""Each of the ten puzzles for three-year-olds is drawn here as its answer."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.rules.garden.bed import COLOURS, Bed, cells_of
from game.rules.garden.plot import Plot
from game.rules.garden.tile import TURNS, Tile
from game.rules.puzzles.puzzle import Puzzle


class _Sprout(NamedTuple):
    flowers: str
    parts: str  # each cell's tile, by its place in the tray
    copy: bool = False
    turned: str = ""  # the tiles that need one turn


_SPROUTS = (
    _Sprout("#RR#/BBBB", "#22#/1111"),  # a car
    _Sprout("#R#/RWR/#Y#/#Y#", "#2#/222/#1#/#1#"),  # a toadstool
    _Sprout("R#BB/RRBB/YYYY", "3#11/3311/2222"),  # an engine
    _Sprout("RRR/WWW/BBB", "222/333/111", copy=True),  # stripes
    _Sprout("#R#/RRR/YYB/YYB", "#3#/333/112/112", copy=True),  # a house
    _Sprout("RRYBB/RWYWB/##Y##", "33122/33122/##1##", copy=True),  # a butterfly
    _Sprout("RYB##/#YY#W/#BBWW", "322##/#22#1/#4411", copy=True),  # a duck
    _Sprout("YRR/YRR/Y##/Y##", "211/211/2##/2##", turned="2"),  # a flag
    _Sprout("#W##/#WW#/RRRR/#BB#", "#3##/#33#/1111/#22#", copy=True, turned="3"),  # a boat
    _Sprout("RRYY/R##Y/B##W/BBWW", "2244/2##4/3##1/3311", copy=True, turned="34"),  # a wreath
)


def sprouts() -> Iterator[Puzzle]:
    for sprout in _SPROUTS:
        flowers, parts = cells_of(sprout.flowers.split("/"), COLOURS), cells_of(sprout.parts.split("/"), "1234")
        tiles = []
        for part in sorted(set(parts.values())):
            tile = Tile.of((cell, flowers[cell]) for cell in parts if parts[cell] == part)
            tiles.append(tile.poses[TURNS - 1] if part in sprout.turned else tile)
        bed = replace(Bed.read(sprout.flowers), bugs=(), picture=tuple(flowers.items()) if sprout.copy else ())
        yield Puzzle(Plot(bed, tuple(tiles)))
