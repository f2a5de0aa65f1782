"""Elf Team and Garden School: everybody shares one supply."""

from pygame import FRect

from ....rules.garden.gardening import G
from ....ui.canvas import Canvas
from ..bench.places import Tray
from .drafting_board import GR
from .garden_board import GardenBoard
from .gardeners import paint_potting_table


class TeamBoard(GardenBoard[GR, G]):
    @property
    def shelf(self) -> FRect:
        return self.table.side

    def trays(self) -> list[Tray]:
        loose = self.loose(self.view.supply, with_lifted=True)
        return [Tray(self.shelf.inflate(-28, -24), loose, tuple(range(len(self.plot.tiles))))]

    def paint_side(self, canvas: Canvas) -> None:
        paint_potting_table(canvas, self.shelf)
