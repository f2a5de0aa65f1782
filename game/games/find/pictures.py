"""The cover in the list of games, and the pictures of How to play."""

from ...art import card, collage, die, icon
from ...art.lessons import (
    BACK_OF_CARD,
    DICE,
    DICE_CARD,
    GREEN_CARD,
    KEY,
    MOST_CARDS,
    OWL,
    SAD_CARD,
    side_by_side,
    stacked,
    symbol,
)

PLACE = "#cfe9ab", "#476b92", "oak", "bush"
COVER = collage(
    (die("green", None), 28, 27, 44, -6),
    (die(None, "sad"), 30, 75, 44, 6),
    (card("green", "sad"), 104, 50, 84, 0),
    (icon("look"), 166, 56, 62, 0),
)
LESSON = [
    stacked(DICE, side_by_side(GREEN_CARD, DICE_CARD, SAD_CARD)),
    stacked(side_by_side(KEY), side_by_side(BACK_OF_CARD, BACK_OF_CARD, symbol("hand", 70))),
    stacked(DICE, side_by_side(OWL, BACK_OF_CARD, symbol("help"))),
    MOST_CARDS,
]
