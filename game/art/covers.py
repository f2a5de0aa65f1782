"""The pictures on the title's doors, and the parts that the games make their covers from."""

from functools import cache

from ..rules.cards.pack import Card, Colour, Face
from ..rules.garden.tile import Tile
from .cards import card_art, die_art
from .drawing import Drawing, animal
from .figures import Pose, body_art, figure
from .garden import tile_art


def tile(text: str) -> Drawing:
    return tile_art(Tile.read(text))


def card(colour: str | None, face: str | None) -> Drawing:
    return card_art(Card(Colour(colour) if colour else None, Face(face) if face else None))


def die(colour: str | None, face: str | None) -> Drawing:
    return die_art(Card(Colour(colour) if colour else None, Face(face) if face else None))


def collage(*parts: tuple[Drawing, float, float, float, float]) -> Drawing:
    """Each part is a drawing, its centre, its width and its tilt."""
    return Drawing("".join(art.at(x, y, width, angle) for art, x, y, width, angle in parts), 200, 100)


def _whole(look: str, facing: int) -> Drawing:
    return figure(body_art(look, Pose.READY, facing), animal(look))


@cache
def door_art(name: str) -> Drawing:
    parts = {
        "puzzles": [(tile("RYB/.WY"), 134, 60, 104, 6), (_whole("hedgehog", 1), 50, 50, 100, 0)],
        "garden": [
            (_whole("frog", 1), 44, 52, 96, 0),
            (_whole("pig", -1), 156, 52, 96, 0),
            (tile("RY/B."), 102, 66, 60, 8),
        ],
        "cards": [
            (card("blue", "winking"), 44, 56, 74, -12),
            (card("red", "in_love"), 156, 56, 74, 12),
            (card("yellow", "happy"), 100, 48, 90, 0),
        ],
    }
    return collage(*parts[name])
