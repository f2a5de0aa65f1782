"""The cover in the list of games, and the pictures of How to play."""

from ...art import collage, icon, tile
from ...art.lessons import CROSS, CROWNED, FILLING, GAP_BED, PLUS, side_by_side, small_tile, stacked, symbol

_SWAP = stacked(
    side_by_side(small_tile("RW"), PLUS, small_tile("B")), side_by_side(symbol("redo")), side_by_side(small_tile("YWR"))
)
PLACE = "#e3d5b0", "#d2a56c", "easel", "slide"
COVER = collage((tile("RY/B."), 42, 50, 68, -4), (icon("plus"), 102, 50, 34, 0), (tile("RW"), 160, 50, 68, 6))
LESSON = [FILLING, stacked(side_by_side(small_tile("BWR/YBW"), CROSS), side_by_side(GAP_BED)), _SWAP, CROWNED]
