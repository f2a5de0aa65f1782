"""Elf Team and Garden School: everybody shares one supply."""

from pygame import FRect

from ....rules.garden.gardening import Garden
from ....ui.layout import FILL, placed, rows
from ..bench.places import Tray
from .drafting_board import GR
from .garden_board import GardenBoard


class TeamBoard(GardenBoard[GR, Garden]):
    crew_height = 104

    @placed
    def crew(self) -> FRect:
        return rows(self.side, self.crew_height, FILL, gap=14)[0]

    @placed
    def shelf(self) -> FRect:
        return rows(self.side, self.crew_height, FILL, gap=14)[1]

    @property
    def _least_side(self) -> float:
        return self.crew_height + 240

    def trays(self) -> list[Tray]:
        return [
            Tray(self.shelf.inflate(-28, -24), self.loose(self.view.supply, with_lifted=True), self.rules.all_tiles)
        ]

    def is_up(self, seat: int) -> bool:
        return self.match.awaiting.movers == (seat,)
