"""The cover in the list of games, and the pictures of How to play."""

from ...art import card, collage, icon
from ...art.lessons import FOX, GREEN_CARD, SAD_CARD, side_by_side, stacked, symbol

_EMPTY_HAND = stacked(side_by_side((icon("crown"), 70)), side_by_side(FOX, symbol("hand", 80)))
_SQUARE = stacked(
    side_by_side(card("blue", "happy"), card("red", "happy")), side_by_side(card("blue", "sad"), SAD_CARD)
)
PLACE = "#e3bf8c", "#356857", "treehouse", "birdhouse"
COVER = collage(
    *[
        (card(colour, face), x, y, 49, 0)
        for colour, x in (("blue", 50), ("yellow", 100), ("red", 150))
        for face, y in (("happy", 25), ("angry", 75))
    ][:5]
)
LESSON = [
    _SQUARE,
    stacked(
        side_by_side(card("blue", "happy"), card("red", "happy")),
        side_by_side(card("blue", "sad"), symbol("plus", 100)),
    ),
    stacked(
        side_by_side(card(None, "sad"), symbol("arrow"), SAD_CARD),
        side_by_side(card("green", None), symbol("arrow"), GREEN_CARD),
    ),
    _EMPTY_HAND,
]
