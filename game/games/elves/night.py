"""A night's work: three beds in the shapes of pictures, each cut into tiles."""

from random import Random

from ...rules import Action, Refusal, Search, require
from ...rules.garden.bed import BadPicture, Bed
from ...rules.garden.plot import Plot
from ...rules.garden.tile import TURNS, Tile
from ...rules.puzzles.cutting import colour_pieces, cut_bed

BEDS_IN_A_NIGHT = 3
PICTURES = {
    "heart": ".RR.RR./RWWRYYR/RWBBBYR/.RWBYR./..RWR../...R...",
    "boat": "...R.../..WYB../.WWYBB./WWWYBBB/RYRYRYR/.RBRBR.",
    "house": "...R.../..RYR../.RRBRR./RRWRWRR/.YBYWY./.YBYYY.",
    "fish": "..BB..R/.BYWB.Y/BWYBYRR/.BYWB.Y/..BB..R",
    "mushroom": "..RWR../.RWRRW./RRRWRYR/..YWY../..WYW../.BYWYB.",
    "flower": ".R.R.R./.RYRYR./.RRWRR./B..Y..B/BW.Y.WB/.BBYBB.",
}
_FLOWERS_ON_A_TILE = 3
_CUTS_COMPARED = 8


class LayBed(Action, frozen=True):
    name: str
    picture: str  # the flowers to copy
    tiles: tuple[str, ...]  # in the order in which they are dealt

    def plot(self, *, neighbours: bool) -> Plot:
        try:
            whole, tiles = Tile.read(self.picture), tuple(map(Tile.read, self.tiles))
        except BadPicture as error:
            raise Refusal("not_now") from error
        require(self.name in PICTURES and sum(tile.value for tile in tiles) == whole.value <= 64, "not_now")
        bed = Bed(whole.rows, whole.columns, frozenset(dict(whole.flowers)), (), whole.flowers, neighbours)
        return Plot(bed, tiles)


def lay_bed(name: str, dice: Random, *, neighbours: bool) -> Search[LayBed]:
    """Of several cuts it takes the one whose tiles match the picture in the fewest wrong places."""
    whole, cuts = Tile.read(PICTURES[name]), list[LayBed]()
    colours = dict(whole.flowers)
    while len(cuts) < _CUTS_COMPARED:
        yield
        if pieces := cut_bed(
            Bed(whole.rows, whole.columns, frozenset(colours)), whole.value // _FLOWERS_ON_A_TILE, dice
        ):
            colours = colour_pieces(pieces, dice) if neighbours else colours
            tiles = (Tile.of((cell, colours[cell]) for cell in piece) for piece in dice.sample(pieces, len(pieces)))
            written = tuple(tile.poses[dice.randrange(TURNS)].write() for tile in tiles)
            cuts.append(LayBed(name, Tile.of(colours.items()).write(), written))
    return min(cuts, key=lambda cut: sum(map(len, cut.plot(neighbours=neighbours).spots)))
