"""The cover in the list of games, and the pictures of How to play."""

from ...art import animal, card, collage, icon
from ...art.lessons import FOX, MOST_CARDS, OWL, side_by_side, stacked
from ...match.catalog import CATALOG

PLACE = "#e3c9a0", "#a8403c", "castle", "lantern"
TONIGHT_PLACE = "#cfe9ab", "#d2a56c", "oak", "roses"
COVER = collage(
    (card("yellow", "happy"), 38, 66, 58, -12),
    (card("green", "winking"), 162, 66, 58, 12),
    (icon("cup"), 100, 50, 98, 0),
)
LESSON = [
    stacked(
        side_by_side(CATALOG["find"].cover, CATALOG["mine"].cover),
        side_by_side(CATALOG["shout"].cover, CATALOG["domino"].cover),
        side_by_side(CATALOG["ultimo"].cover),
    ),
    MOST_CARDS,
    stacked(side_by_side((icon("cup"), 130)), side_by_side(OWL, FOX, animal("hare"))),
]
TONIGHT_COVER = collage(
    (CATALOG["race"].cover, 54, 62, 108, -8),
    (card("yellow", "happy"), 160, 62, 66, 12),
    (icon("cup"), 112, 52, 84, 0),
)
TONIGHT_LESSON = [
    stacked(side_by_side(CATALOG["race"].cover), side_by_side(CATALOG["find"].cover, CATALOG["mine"].cover)),
    stacked(side_by_side(OWL), side_by_side(CATALOG["shout"].cover, CATALOG["domino"].cover)),
    LESSON[-1],
]
