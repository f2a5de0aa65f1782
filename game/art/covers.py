"""The pictures on the title's doors, and the parts that the games make their covers from."""

from functools import cache

from ..rules.cards.pack import Card, Colour, Face
from ..rules.garden.tile import Tile
from .cards import card_art, die_art
from .drawing import Drawing, load
from .garden import bug, tile_art


def tile(text: str) -> Drawing:
    return tile_art(Tile.read(text))


def card(colour: str | None, face: str | None) -> Drawing:
    return card_art(Card(Colour(colour) if colour else None, Face(face) if face else None))


def die(colour: str | None, face: str | None) -> Drawing:
    return die_art(Card(Colour(colour) if colour else None, Face(face) if face else None))


def collage(*parts: tuple[Drawing, float, float, float, float]) -> Drawing:
    """Each part is a drawing, its centre, its width and its tilt."""
    return Drawing("".join(art.at(x, y, width, angle) for art, x, y, width, angle in parts), 200, 100)


@cache
def door_art(name: str) -> Drawing:
    parts = {
        "puzzles": [(tile("RYB/.WY"), 68, 52, 108, -6), (tile("W"), 138, 30, 36, 12), (bug("R"), 168, 68, 52, 20)],
        "garden": [(load("gardener-awake"), 52, 50, 96, 0), (tile("RY/B."), 146, 52, 76, 8)],
        "cards": [
            (card("blue", "winking"), 44, 56, 74, -12),
            (card("red", "in_love"), 156, 56, 74, 12),
            (card("yellow", "happy"), 100, 48, 90, 0),
        ],
    }
    return collage(*parts[name])
