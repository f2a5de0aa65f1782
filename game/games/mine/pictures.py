"""The cover in the list of games, and the pictures of How to play."""

from ...art import card, collage, icon
from ...art.lessons import BACK_OF_CARD, DICE, DICE_CARD, FOX, GREEN_CARD, KEY, SAD_CARD, side_by_side, stacked, symbol

PLACE = "#e3d9ae", "#2e6b80", "willow", "reeds"
COVER = collage((card("orange", "winking"), 78, 50, 94, -8), (icon("hand"), 144, 56, 76, -20))
LESSON = [
    stacked(side_by_side(FOX), side_by_side(card("green", None), card(None, "sad"))),
    stacked(side_by_side(GREEN_CARD, SAD_CARD), side_by_side(KEY, symbol("tick"))),
    stacked(
        side_by_side(card("yellow", "angry"), KEY),
        side_by_side(symbol("cross"), (BACK_OF_CARD, 60), (BACK_OF_CARD, 60)),
    ),
    stacked(DICE, side_by_side(DICE_CARD, KEY)),
]
