"""The cover in the list of games, and the pictures of How to play."""

from ...art import card, collage, direction_art
from ...art.lessons import BACK_OF_CARD, FOX, GREEN_CARD, KEY, side_by_side, stacked, symbol

PLACE = "#f1dfb8", "#443d6e", "tent", "carousel"
COVER = collage(
    (BACK_OF_CARD, 50, 56, 76, -20), (BACK_OF_CARD, 78, 50, 76, -8), (card("purple", "in_love"), 134, 50, 92, 10)
)
LESSON = [
    stacked(
        side_by_side(GREEN_CARD, symbol("arrow"), card("green", "sad")),
        side_by_side(GREEN_CARD, symbol("arrow"), card("red", "happy")),
    ),
    stacked(
        side_by_side(card(None, "surprised"), direction_art(-1)), side_by_side(card(None, "sad"), symbol("sleep", 80))
    ),
    stacked(
        side_by_side(card(None, "angry"), (BACK_OF_CARD, 64), (BACK_OF_CARD, 64)),
        side_by_side(card(None, "happy"), (card("red", None), 64), (card("blue", None), 64)),
    ),
    stacked(side_by_side(BACK_OF_CARD, KEY), side_by_side(FOX, symbol("sound", 80))),
]
