"""A move of several steps, while it is being built up on the bed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .. import Refusal, without
from .planting import lift, tiles_of
from .plot import Planting, Plot
from .sums import Sum


@dataclass(frozen=True)
class Draft:
    out: tuple[int, ...] = ()
    plantings: tuple[Planting, ...] = ()
    sum: Sum = field(default_factory=Sum)

    def __bool__(self) -> bool:
        return bool(self.out or self.plantings)

    def bed(self, planted: Sequence[Planting]) -> tuple[Planting, ...]:
        return lift(planted, *self.out) + self.plantings

    def _changed(self, out: tuple[int, ...], plantings: tuple[Planting, ...]) -> "Draft":
        return Draft(out, plantings, self.sum.of(tuple(dict.fromkeys(tiles_of(plantings) + out))))

    def take(self, planted: Sequence[Planting], tile: int) -> "Draft":
        newly_out = tile in tiles_of(planted) and tile not in self.out
        return self._changed(self.out + ((tile,) if newly_out else ()), lift(self.plantings, tile))

    def put(self, plot: Plot, planted: Sequence[Planting], planting: Planting) -> "Draft":
        """A tile that goes back exactly where it was has not been taken out after all."""
        taken = self.take(planted, planting.tile)
        if lies_as_before(plot, planted, planting):
            return self._changed(without(taken.out, planting.tile), taken.plantings)
        return self._changed(taken.out, (*taken.plantings, planting))


def lies_as_before(plot: Plot, planted: Sequence[Planting], planting: Planting) -> bool:
    return any(old.tile == planting.tile and plot.flowers(old) == plot.flowers(planting) for old in planted)


@dataclass(frozen=True)
class Review:
    """A draft's arithmetic, and what is still wrong with it."""

    arithmetic: str = ""
    fault: Refusal | None = None
    gain: int | None = None  # flowers, where the game counts them
