"""The moves that several garden games share."""

from ..contract import Move
from .plot import Planting


class Put(Move, frozen=True):
    """Plant one tile. Where tiles may be moved, it can come from another place in the bed."""

    planting: Planting


class TakeOut(Move, frozen=True):
    """Take tiles out of the bed."""

    tiles: tuple[int, ...]


class Take(Move, frozen=True):
    """Take a supply tile into one's hand."""

    tile: int


class Swap(Move, frozen=True):
    out: tuple[int, ...]
    plantings: tuple[Planting, ...]


class GiveUp(Move, frozen=True):
    pass
