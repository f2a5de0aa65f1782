"""Each card in the menus has one of these pictures."""

from functools import cache

from ..games.rainbow.pictures import bow_art
from ..rules.cards.pack import Card, Colour, Face
from ..rules.garden.tile import Tile
from .cards import card_art, die_art, pip_die_art
from .drawing import Drawing, icon, load
from .garden import bug, tile_art


def tile(text: str) -> Drawing:
    return tile_art(Tile.read(text))


def card(colour: str | None, face: str | None) -> Drawing:
    return card_art(Card(Colour(colour) if colour else None, Face(face) if face else None))


def die(colour: str | None, face: str | None) -> Drawing:
    return die_art(Card(Colour(colour) if colour else None, Face(face) if face else None))


def _scene(*parts: tuple[Drawing, float, float, float, float]) -> Drawing:
    """Each part is a drawing, its centre, its width and its tilt."""
    return Drawing("".join(art.at(x, y, width, angle) for art, x, y, width, angle in parts), 200, 100)


@cache
def cover(name: str) -> Drawing:
    back, happy = card_art(None), card("yellow", "happy")
    parts = {
        "puzzles": [(tile("RYB/.WY"), 68, 52, 108, -6), (tile("W"), 138, 30, 36, 12), (bug("R"), 168, 68, 52, 20)],
        "garden": [(load("gardener-awake"), 52, 50, 96, 0), (tile("RY/B."), 146, 52, 76, 8)],
        "cards": [
            (card("blue", "winking"), 44, 56, 74, -12),
            (card("red", "in_love"), 156, 56, 74, 12),
            (happy, 100, 48, 90, 0),
        ],
        "find": [
            (die("green", None), 28, 27, 44, -6),
            (die(None, "sad"), 30, 75, 44, 6),
            (card("green", "sad"), 104, 50, 84, 0),
            (icon("look"), 166, 56, 62, 0),
        ],
        "mine": [(card("orange", "winking"), 78, 50, 94, -8), (icon("hand"), 144, 56, 76, -20)],
        "shout": [
            (card("red", "surprised"), 46, 50, 84, -8),
            (card("blue", "surprised"), 154, 50, 84, 8),
            (icon("sound"), 101, 22, 40, 0),
        ],
        "domino": [
            (card(colour, face), x, y, 49, 0)
            for colour, x in (("blue", 50), ("yellow", 100), ("red", 150))
            for face, y in (("happy", 25), ("angry", 75))
        ][:5],
        "ultimo": [(back, 50, 56, 76, -20), (back, 78, 50, 76, -8), (card("purple", "in_love"), 134, 50, 92, 10)],
        "rainbow": [(bow_art((2, 2, 1, 2, 1, 2)), 100, 48, 184, 0), (card("blue", "sad"), 100, 74, 52, 0)],
        "cup": [(happy, 38, 66, 58, -12), (card("green", "winking"), 162, 66, 58, 12), (icon("cup"), 100, 50, 98, 0)],
        "elves": [(load("elf"), 50, 50, 96, 0), (load("gardener-asleep"), 148, 52, 90, 0)],
        "school": [(tile("RY/B."), 42, 50, 68, -4), (icon("plus"), 102, 50, 34, 0), (tile("RW"), 160, 50, 68, 6)],
        "lucky": [(pip_die_art(5), 44, 50, 66, -10), (tile("YRB/.W."), 140, 36, 84, 4), (tile("B"), 178, 78, 28, 10)],
        "lucky-solo": [(pip_die_art(3), 56, 50, 66, 10), (tile("YWR"), 146, 50, 94, -8)],
        "smart": [(tile("WRB/Y.."), 52, 50, 90, -4), (icon("redo"), 108, 70, 36, 0), (tile("BYR/RW."), 156, 40, 80, 6)],
        "smart-solo": [(icon("trowel"), 50, 50, 80, 0), (tile("BWR/YBW"), 140, 50, 100, 6)],
        "quick": [(icon("clock"), 48, 50, 76, -10), (tile("BRWB/WY.."), 142, 52, 104, 5)],
    }
    return _scene(*parts[name])
