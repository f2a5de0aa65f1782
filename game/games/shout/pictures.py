"""The cover in the list of games, and the pictures of How to play."""

from ...art import card, collage, icon
from ...art.lessons import DICE, DICE_CARD, FOX, GREEN_CARD, KEY, MOST_CARDS, OWL, side_by_side, stacked, symbol

PLACE = "#e9cf98", "#a87a4c", "maple", "toadstools"
COVER = collage(
    (card("red", "surprised"), 46, 50, 84, -8),
    (card("blue", "surprised"), 154, 50, 84, 8),
    (icon("sound"), 101, 22, 40, 0),
)
LESSON = [
    stacked(side_by_side(FOX, GREEN_CARD), side_by_side(OWL, card("green", "sad"))),
    stacked(side_by_side(FOX, KEY), side_by_side(symbol("sound", 70), OWL)),
    stacked(DICE, side_by_side(DICE_CARD, symbol("sound", 70), FOX)),
    MOST_CARDS,
]
