"""The cover in the list of games, and the pictures of How to play."""

from ...art import collage, icon, pip_die_art, tile
from ...art.lessons import ARROW, GAP_BED, PLUS, side_by_side, small_bed, small_tile, stacked, symbol

PLACE = "#e6dc9d", "#d2a56c", "windmill", "haystack"
COVER = collage((icon("clock"), 48, 50, 76, -10), (tile("BRWB/WY.."), 142, 52, 104, 5))
LESSON = [
    stacked(side_by_side((pip_die_art(3), 76), ARROW, small_tile("RY/B.")), side_by_side(GAP_BED)),
    stacked(side_by_side(GAP_BED, small_tile(".W/RY")), side_by_side(symbol("keyboard", 70), symbol("tick", 70))),
    stacked(side_by_side(GAP_BED, small_tile("RW")), side_by_side(PLUS, (pip_die_art(1), 70), small_tile("B"))),
    stacked(side_by_side(small_bed(".../...", ("B./WY", 0, 1))), side_by_side(small_tile("RW"), small_tile("YWR"))),
]
