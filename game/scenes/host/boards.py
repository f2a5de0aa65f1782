"""Which board shows each game."""

from typing import Any

from ...games.cup.board import CARD_BOARDS, CupBoard
from ...games.lucky.board import LuckyBoard
from ...games.quick.board import QuickBoard
from ...games.rainbow.board import RainbowBoard
from ...games.smart.board import SmartBoard
from ..garden.board.team import ElvesBoard, SchoolBoard
from .board import Board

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
