"""The cover in the list of games, and the pictures of How to play."""

from ...art import collage, load
from ...art.lessons import FULL_BED, GAP_BED, TURNING, side_by_side, small_bed, small_tile, stacked, symbol

PLACE = "#6f93a3", "#39477f", "elf-house", "lantern"
COVER = collage((load("elf"), 50, 50, 96, 0), (load("gardener-asleep"), 148, 52, 90, 0))
LESSON = [
    stacked(side_by_side(load("gardener-asleep"), symbol("sleep")), side_by_side(small_bed(".../..."))),
    stacked(side_by_side(load("elf"), small_tile(".W/RY")), side_by_side(GAP_BED)),
    stacked(side_by_side(load("elf"), load("elf")), TURNING),
    stacked(side_by_side(load("gardener-awake"), (load("butterfly"), 60)), side_by_side(FULL_BED)),
]
