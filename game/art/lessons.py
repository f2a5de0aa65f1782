"""The pictures of How to play for each group of puzzles, and the parts that the games make theirs from."""

from functools import cache

from ..rules.garden.bed import Bed
from ..rules.garden.plot import Planting, Plot
from ..rules.garden.tile import Tile
from .cards import card_art
from .covers import card, die, tile
from .drawing import Drawing, animal, icon, rect
from .garden import bug, butterfly, flower, picture_art, planted_bed_art, rule_art

_GAP = 8


def side_by_side(*parts: Drawing | tuple[Drawing, float]) -> Drawing:
    """The parts stand side by side. A part may come with its width; otherwise it keeps its own."""
    sized = [(part, part.width) if isinstance(part, Drawing) else part for part in parts]
    height, x, body = max(art.height * width / art.width for art, width in sized), 0.0, ""
    for art, width in sized:
        body += art.at(x + width / 2, height / 2, width)
        x += width + _GAP
    return Drawing(body, x - _GAP, height)


def stacked(*rows: Drawing) -> Drawing:
    width, y, body = max(row.width for row in rows), 0.0, ""
    for row in rows:
        body += row.at(width / 2, y + row.height / 2, row.width)
        y += row.height + 2 * _GAP
    return Drawing(body, width, y - 2 * _GAP)


def symbol(name: str, width: float = 56) -> tuple[Drawing, float]:
    """The sign is on a patch of paper, so that it shows on the felt too."""
    return Drawing(rect(0, 0, 100, 100, 30, "#fff6e5") + icon(name).at(50, 50, 80)), width


def small_bed(bed: str, *tiles: tuple[str, int, int]) -> tuple[Drawing, float]:
    plot = Plot(Bed.read(bed), tuple(Tile.read(text) for text, _, _ in tiles))
    art = planted_bed_art(plot, [Planting(number, 0, row, column) for number, (_, row, column) in enumerate(tiles)])
    return art, art.width / 2


def small_tile(text: str) -> tuple[Drawing, float]:
    return tile(text), tile(text).width / 2


ARROW, PLUS, MINUS, TICK, CROSS = (symbol(name, 44) for name in ("arrow", "plus", "minus", "tick", "cross"))
GAP_BED, FULL_BED = small_bed(".../...", ("RY/B.", 0, 0)), small_bed(".../...", ("RY/B.", 0, 0), (".W/RY", 0, 1))
FILLING = stacked(side_by_side(small_tile(".W/RY"), ARROW, GAP_BED), side_by_side(FULL_BED, TICK))
TURNING = stacked(side_by_side(small_tile("YWR"), symbol("turn"), small_tile("Y/W/R")))
CROWNED = stacked(side_by_side((icon("crown"), 70)), side_by_side(FULL_BED))

KEY, BACK_OF_CARD, FOX, OWL = symbol("keyboard", 84), card_art(None), animal("fox"), animal("owl")
DICE, DICE_CARD = side_by_side((die("blue", None), 80), (die(None, "winking"), 80)), card("blue", "winking")
GREEN_CARD, SAD_CARD = card("green", "happy"), card("red", "sad")
MOST_CARDS = stacked(
    side_by_side((icon("crown"), 70)), side_by_side(FOX, (BACK_OF_CARD, 60), (BACK_OF_CARD, 60), (BACK_OF_CARD, 60))
)


def _own_picture(group: str) -> Drawing:
    """Show what is new in a group of puzzles."""
    blue = flower("B"), 72
    examples = {
        "neighbours": side_by_side((flower("R"), 80), (flower("B"), 80), symbol("tick")),
        "bugs": side_by_side(blue, ARROW, (bug("R"), 88), symbol("tick")),
        "butterflies": side_by_side(blue, ARROW, (butterfly("R"), 96), symbol("cross")),
    }
    others = {
        "spare": stacked(side_by_side(FULL_BED, TICK), side_by_side(small_tile("YWR"), symbol("sleep"))),
        "mirrors": side_by_side(small_tile("R./Y./BW"), symbol("flip", 70), small_tile(".R/.Y/WB")),
    }
    return stacked(rule_art(group), examples[group]) if group in examples else others.get(group, TURNING)


@cache
def puzzle_lesson(group: str) -> list[Drawing]:
    star, unlit = (icon("star"), 56), (icon("no-star"), 56)
    undone = side_by_side(symbol("undo", 64), star, star, star)
    hinted = side_by_side(symbol("hint", 64), star, star, unlit)
    photo = picture_art(Bed(2, 3, Bed.read(".../...").soil, picture=tuple(Tile.read("RYW/BRY").flowers)))
    aim = stacked(side_by_side((photo, 170)), side_by_side(ARROW, FULL_BED)) if group == "copy" else FILLING
    return [aim, _own_picture(group), stacked(undone, hinted)]
