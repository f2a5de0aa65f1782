"""The drawing for a choice's picture."""

from ...art.cards import card_art, pip_die_art
from ...art.drawing import Drawing, icon
from ...play.prompt import Picture


def art_of(picture: Picture) -> Drawing:
    return pip_die_art(picture.pips) if picture.pips else icon(picture.icon) if picture.icon else card_art(picture.card)
