"""The cover in the list of games, and the pictures of How to play."""

from ...art import collage, icon
from ...art.lessons import (
    ARROW,
    CROWNED,
    FILLING,
    FOX,
    FULL_BED,
    GAP_BED,
    OWL,
    side_by_side,
    small_bed,
    stacked,
    symbol,
)

PLACE = "#cfe79a", "#d2a56c", "greenhouse", "watering-can"
COVER = collage((FULL_BED[0], 56, 52, 92, -6), (icon("flag"), 118, 30, 44, 0), (GAP_BED[0], 160, 62, 68, 8))
LESSON = [
    stacked(side_by_side(FOX, GAP_BED), side_by_side(OWL, small_bed("../.."))),
    FILLING,
    stacked(side_by_side(FULL_BED, ARROW, symbol("clock", 70)), side_by_side(GAP_BED)),
    CROWNED,
]
