"""How to play shows these pictures for each game and each group of puzzles."""

from functools import cache

from ..games.rainbow.pictures import bow_art, cloud_art
from ..rules.garden.bed import Bed
from ..rules.garden.plot import Planting, Plot
from ..rules.garden.tile import Tile
from .cards import card_art, direction_art, pip_die_art
from .covers import card, cover, die, tile
from .drawing import Drawing, animal, icon, load, rect
from .garden import bug, butterfly, flower, picture_art, planted_bed_art, rule_art

GAP = 8


def _row(*parts: Drawing | tuple[Drawing, float]) -> Drawing:
    """The parts stand side by side. A part may come with its width; otherwise it keeps its own."""
    sized = [(part, part.width) if isinstance(part, Drawing) else part for part in parts]
    height, x, body = max(art.height * width / art.width for art, width in sized), 0.0, ""
    for art, width in sized:
        body += art.at(x + width / 2, height / 2, width)
        x += width + GAP
    return Drawing(body, x - GAP, height)


def _stack(*rows: Drawing) -> Drawing:
    width, y, body = max(row.width for row in rows), 0.0, ""
    for row in rows:
        body += row.at(width / 2, y + row.height / 2, row.width)
        y += row.height + 2 * GAP
    return Drawing(body, width, y - 2 * GAP)


def _sign(name: str, width: float = 56) -> tuple[Drawing, float]:
    """The sign is on a patch of paper, so that it shows on the felt too."""
    return Drawing(rect(0, 0, 100, 100, 30, "#fff6e5") + icon(name).at(50, 50, 80)), width


def _bed(bed: str, *tiles: tuple[str, int, int]) -> tuple[Drawing, float]:
    plot = Plot(Bed.read(bed), tuple(Tile.read(text) for text, _, _ in tiles))
    art = planted_bed_art(plot, [Planting(number, 0, row, column) for number, (_, row, column) in enumerate(tiles)])
    return art, art.width / 2


def _t(text: str) -> tuple[Drawing, float]:
    return tile(text), tile(text).width / 2


def _garden() -> dict[str, list[Drawing]]:
    arrow, plus, minus, tick, cross = (_sign(name, 44) for name in ("arrow", "plus", "minus", "tick", "cross"))
    small = ".../..."
    gap, full = _bed(small, ("RY/B.", 0, 0)), _bed(small, ("RY/B.", 0, 0), (".W/RY", 0, 1))
    filling = _stack(_row(_t(".W/RY"), arrow, gap), _row(full, tick))
    turning = _stack(_row(_t("YWR"), _sign("turn"), _t("Y/W/R")))
    hopeless = _bed(small, ("B./WY", 0, 1))
    star, unlit = (icon("star"), 56), (icon("no-star"), 56)
    helped = _stack(_row(_sign("undo", 64), star, star, star), _row(_sign("hint", 64), star, star, unlit))
    asleep, awake, elf = load("gardener-asleep"), load("gardener-awake"), load("elf")
    swap = _stack(_row(_t("RW"), plus, _t("B")), _row(_sign("redo")), _row(_t("YWR")))
    gain = _stack(_row(_t("RW"), _sign("redo"), _t("WRB/Y..")), _row(plus, (flower("R"), 56), (flower("Y"), 56)))
    summing = _stack(
        _row((pip_die_art(5), 76)), _row(_t("B"), plus, _t("YRB/.W.")), _row(_t("BWR/YBW"), minus, _t("B"))
    )
    taking_out = _row(gap, arrow, _sign("hand", 70))
    crowned = _stack(_row((icon("crown"), 70)), _row(full))
    photo = picture_art(Bed(2, 3, Bed.read(small).soil, picture=tuple(Tile.read("RYW/BRY").flowers)))
    return {
        "copy": [_stack(_row((photo, 170)), _row(arrow, full)), turning, helped],
        "finish": [filling, turning, helped],
        "neighbours": [
            filling,
            _stack(rule_art("neighbours"), _row((flower("R"), 80), (flower("B"), 80), _sign("tick"))),
            helped,
        ],
        "bugs": [
            filling,
            _stack(rule_art("bugs"), _row((flower("B"), 72), arrow, (bug("R"), 88), _sign("tick"))),
            helped,
        ],
        "butterflies": [
            filling,
            _stack(rule_art("butterflies"), _row((flower("B"), 72), arrow, (butterfly("R"), 96), _sign("cross"))),
            helped,
        ],
        "spare": [filling, _stack(_row(full, tick), _row(_t("YWR"), _sign("sleep"))), helped],
        "mirrors": [filling, _row(_t("R./Y./BW"), _sign("flip", 70), _t(".R/.Y/WB")), helped],
        "elves": [
            _stack(_row(asleep, _sign("sleep")), _row(_bed(small))),
            _stack(_row(elf, _t(".W/RY")), _row(gap)),
            _stack(_row(elf, elf), turning),
            _stack(_row(awake, (load("butterfly"), 60)), _row(full)),
        ],
        "school": [filling, _stack(_row(_t("BWR/YBW"), cross), _row(gap)), swap, crowned],
        "lucky": [
            _stack(_row(animal("fox"), _t("RW"), _t("B")), _row(animal("owl"), _t("YWR"))),
            summing,
            taking_out,
            crowned,
        ],
        "lucky-solo": [
            summing,
            _stack(_row((pip_die_art(2), 76)), _row(_t("BWR/YBW"), _t("YWR"))),
            taking_out,
            crowned,
        ],
        "smart": [
            _row((pip_die_art(3), 76), arrow, gap),
            _stack(_row(_t("YWR"), arrow, _sign("hand", 70)), _row(_t("B"), _t("RW"), arrow, _sign("trowel", 70))),
            gain,
            crowned,
        ],
        "smart-solo": [
            _row((pip_die_art(3), 76), arrow, gap),
            _stack(_row((pip_die_art(4), 76)), _row(_t("WRB/Y.."), arrow, _sign("hand", 70))),
            gain,
            crowned,
        ],
        "quick": [
            _stack(_row((pip_die_art(3), 76), arrow, _t("RY/B.")), _row(gap)),
            _stack(_row(gap, _t(".W/RY")), _row(_sign("keyboard", 70), _sign("tick", 70))),
            _stack(_row(gap, _t("RW")), _row(plus, (pip_die_art(1), 70), _t("B"))),
            _stack(_row(hopeless), _row(_t("RW"), _t("YWR"))),
        ],
    }


def _cards() -> dict[str, list[Drawing]]:
    arrow, tick, cross, key = _sign("arrow"), _sign("tick"), _sign("cross"), _sign("keyboard", 84)
    back, fox, owl = card_art(None), animal("fox"), animal("owl")
    dice, named = _row((die("blue", None), 80), (die(None, "winking"), 80)), card("blue", "winking")
    green, sad = card("green", "happy"), card("red", "sad")
    most = _stack(_row((icon("crown"), 70)), _row(fox, (back, 60), (back, 60), (back, 60)))
    empty_hand = _stack(_row((icon("crown"), 70)), _row(fox, _sign("hand", 80)))
    square = _stack(_row(card("blue", "happy"), card("red", "happy")), _row(card("blue", "sad"), sad))
    return {
        "find": [
            _stack(dice, _row(green, named, sad)),
            _stack(_row(key), _row(back, back, _sign("hand", 70))),
            _stack(dice, _row(owl, back, _sign("help"))),
            most,
        ],
        "mine": [
            _stack(_row(fox), _row(card("green", None), card(None, "sad"))),
            _stack(_row(green, sad), _row(key, tick)),
            _stack(_row(card("yellow", "angry"), key), _row(cross, (back, 60), (back, 60))),
            _stack(dice, _row(named, key)),
        ],
        "shout": [
            _stack(_row(fox, green), _row(owl, card("green", "sad"))),
            _stack(_row(fox, key), _row(_sign("sound", 70), owl)),
            _stack(dice, _row(named, _sign("sound", 70), fox)),
            most,
        ],
        "domino": [
            square,
            _stack(_row(card("blue", "happy"), card("red", "happy")), _row(card("blue", "sad"), _sign("plus", 100))),
            _stack(_row(card(None, "sad"), arrow, sad), _row(card("green", None), arrow, green)),
            empty_hand,
        ],
        "ultimo": [
            _stack(_row(green, arrow, card("green", "sad")), _row(green, arrow, card("red", "happy"))),
            _stack(_row(card(None, "surprised"), direction_art(-1)), _row(card(None, "sad"), _sign("sleep", 80))),
            _stack(
                _row(card(None, "angry"), (back, 64), (back, 64)),
                _row(card(None, "happy"), (card("red", None), 64), (card("blue", None), 64)),
            ),
            _stack(_row(back, key), _row(fox, _sign("sound", 80))),
        ],
        "rainbow": [
            _stack(_row((bow_art((2,) * 6), 260)), _row(sad, arrow, card("red", "happy"))),
            _stack(_row(green, arrow), _row((bow_art((0, 0, 0, 1, 0, 0)), 260))),
            _stack(_row((die(None, "happy"), 80), green, arrow), _row((bow_art((0, 0, 0, 2, 0, 0)), 260))),
            _stack(
                _row(*((die(None, face), 70) for face in ("angry", "sad", "surprised"))),
                _row(cloud_art(), arrow, icon("sun")),
            ),
        ],
        "cup": [
            _stack(_row(cover("find"), cover("mine")), _row(cover("shout"), cover("domino")), _row(cover("ultimo"))),
            most,
            _stack(_row((icon("cup"), 130)), _row(owl, fox, animal("hare"))),
        ],
    }


@cache
def lesson_pictures(topic: str) -> list[Drawing]:
    return _cards().get(topic) or _garden()[topic]
