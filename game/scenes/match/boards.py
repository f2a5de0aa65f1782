"""Which board shows each game."""

from typing import Any

from ..board_parts.board import Board
from ..garden.lucky import LuckyBoard
from ..garden.quick import QuickBoard
from ..garden.smart import SmartBoard
from ..garden.team import ElvesBoard, SchoolBoard
from ..table.cup import CARD_BOARDS, CupBoard
from ..table.rainbow import RainbowBoard

BOARDS: dict[str, type[Board[Any, Any]]] = {
    "elves": ElvesBoard,
    "school": SchoolBoard,
    "lucky": LuckyBoard,
    "lucky-solo": LuckyBoard,
    "smart": SmartBoard,
    "smart-solo": SmartBoard,
    "quick": QuickBoard,
    **CARD_BOARDS,
    "rainbow": RainbowBoard,
    "cup": CupBoard,
}
