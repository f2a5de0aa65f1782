"""Cuts a bed into pieces at random, and colours them."""

from random import Random

from ..garden.bed import COLOURS, Bed, Cell, beside, regions
from ..garden.tile import Tile

LARGEST_TILE, LONGEST_SIDE = 6, 4


def cut_bed(bed: Bed, count: int, dice: Random) -> list[list[Cell]] | None:
    """Cut the soil into `count` pieces, each grown from its tightest corner. Return None if the rest is awkward."""
    sizes = [len(bed.soil) // count + (index < len(bed.soil) % count) for index in range(count)]
    for _ in range(count // 2):
        more, less = dice.sample(range(count), 2)
        if sizes[more] < LARGEST_TILE and sizes[less] > 2:
            sizes[more], sizes[less] = sizes[more] + 1, sizes[less] - 1
    dice.shuffle(sizes)
    bare, pieces = set(bed.soil), []
    for size in sizes:
        piece = [min(bare, key=lambda cell: (len(bare.intersection(beside(cell))), cell))]
        bare.remove(piece[0])
        while len(piece) < size:
            edge = sorted(bare.intersection(near for cell in piece for near in beside(cell)))
            if not edge:
                return None
            piece.append(dice.choice(edge))
            bare.remove(piece[-1])
        if len(regions(bare)) > 1 or any(len(set(line)) > LONGEST_SIDE for line in zip(*piece, strict=True)):
            return None
        pieces.append(piece)
    return pieces


def colour_pieces(pieces: list[list[Cell]], dice: Random, *, alike_in: int = 0) -> dict[Cell, str]:
    """Colour the cells so that no colour is beside itself.

    A tile that fits its place in several of its first `alike_in` poses gets one colour, so that they look alike.
    """
    colours: dict[Cell, str] = {}
    for cell in sorted(cell for piece in pieces for cell in piece):
        colours[cell] = dice.choice([colour for colour in COLOURS if colour not in map(colours.get, beside(cell))])
    for piece in pieces if alike_in else ():
        shape = Tile.of((cell, COLOURS[0]) for cell in piece)
        if shape in shape.poses[1:alike_in]:
            colours |= dict.fromkeys(piece, colours[piece[0]])
    return colours
