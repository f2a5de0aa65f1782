"""The cover in the list of games, and the pictures of How to play."""

from ...art import collage, flower, icon, pip_die_art, tile
from ...art.lessons import ARROW, CROWNED, GAP_BED, PLUS, side_by_side, small_tile, stacked, symbol

_GAIN = stacked(
    side_by_side(small_tile("RW"), symbol("redo"), small_tile("WRB/Y..")),
    side_by_side(PLUS, (flower("R"), 56), (flower("Y"), 56)),
)
PLACE = "#c9e6b6", "#d2a56c", "apple-tree", "beehive"
COVER = collage((tile("WRB/Y.."), 52, 50, 90, -4), (icon("redo"), 108, 70, 36, 0), (tile("BYR/RW."), 156, 40, 80, 6))
LESSON = [
    side_by_side((pip_die_art(3), 76), ARROW, GAP_BED),
    stacked(
        side_by_side(small_tile("YWR"), ARROW, symbol("hand", 70)),
        side_by_side(small_tile("B"), small_tile("RW"), ARROW, symbol("trowel", 70)),
    ),
    _GAIN,
    CROWNED,
]
SOLO_COVER = collage((icon("trowel"), 50, 50, 80, 0), (tile("BWR/YBW"), 140, 50, 100, 6))
SOLO_LESSON = [
    side_by_side((pip_die_art(3), 76), ARROW, GAP_BED),
    stacked(side_by_side((pip_die_art(4), 76)), side_by_side(small_tile("WRB/Y.."), ARROW, symbol("hand", 70))),
    _GAIN,
    CROWNED,
]
