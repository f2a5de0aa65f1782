"""The cover in the list of games, and the pictures of How to play."""

from ...art import animal, collage, pip_die_art, tile
from ...art.lessons import ARROW, CROWNED, GAP_BED, MINUS, PLUS, side_by_side, small_tile, stacked, symbol

_SUMMING = stacked(
    side_by_side((pip_die_art(5), 76)),
    side_by_side(small_tile("B"), PLUS, small_tile("YRB/.W.")),
    side_by_side(small_tile("BWR/YBW"), MINUS, small_tile("B")),
)
_TAKING_OUT = side_by_side(GAP_BED, ARROW, symbol("hand", 70))
PLACE = "#d5e58c", "#d2a56c", "scarecrow", "sunflowers"
COVER = collage((pip_die_art(5), 44, 50, 66, -10), (tile("YRB/.W."), 140, 36, 84, 4), (tile("B"), 178, 78, 28, 10))
LESSON = [
    stacked(
        side_by_side(animal("fox"), small_tile("RW"), small_tile("B")), side_by_side(animal("owl"), small_tile("YWR"))
    ),
    _SUMMING,
    _TAKING_OUT,
    CROWNED,
]
SOLO_COVER = collage((pip_die_art(3), 56, 50, 66, 10), (tile("YWR"), 146, 50, 94, -8))
SOLO_LESSON = [
    _SUMMING,
    stacked(side_by_side((pip_die_art(2), 76)), side_by_side(small_tile("BWR/YBW"), small_tile("YWR"))),
    _TAKING_OUT,
    CROWNED,
]
