"""Which board shows each game."""

from typing import Any

from .board import Board
from .table.mine import MineBoard

BOARDS: dict[str, type[Board[Any, Any]]] = {
    "mine": MineBoard,
}
