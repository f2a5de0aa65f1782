"""Domino is played on a growing square, in which each row is one face and each column one colour."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..garden.bed import Cell, beside
from .pack import BASE, Card


class Laid(NamedTuple):
    cell: Cell
    card: Card
    counts_as: Card  # the same card, unless it is a joker


def stands_for(card: Card) -> list[Card]:
    return [base for base in BASE if card.shares(base)] if card.is_special else [card]


@dataclass(frozen=True)
class Square:
    laid: tuple[Laid, ...] = ()

    @cached_property
    def at(self) -> dict[Cell, Laid]:
        return {one.cell: one for one in self.laid}

    @cached_property
    def _lines(self) -> tuple[dict[object, int], dict[object, int]]:
        rows: dict[object, int] = {one.counts_as.face: one.cell[0] for one in self.laid}
        return rows, {one.counts_as.colour: one.cell[1] for one in self.laid}

    def touching(self, cell: Cell) -> int:
        return sum(near in self.at for near in beside(cell))

    def places(self, card: Card) -> Iterator[Laid]:
        rows, columns = self._lines

        def lines(known: dict[object, int], sign: object) -> list[int]:
            return [known[sign]] if sign in known else [min(known.values()) - 1, max(known.values()) + 1]

        for base in stands_for(card) if self.laid else ():
            for cell in ((row, column) for row in lines(rows, base.face) for column in lines(columns, base.colour)):
                if cell not in self.at and self.touching(cell):
                    yield Laid(cell, card, base)

    def joker_for(self, card: Card) -> Laid | None:
        return next((one for one in self.laid if one.counts_as == card and one.card.is_special), None)

    def has_no_place_left(self, special: Card) -> bool:
        return special.is_special and {one.counts_as for one in self.laid}.issuperset(stands_for(special))

    def with_card(self, new: Laid) -> "Square":
        return Square((*(one for one in self.laid if one.cell != new.cell), new))
