"""The die chooses a short Cup's games."""

from pygame import FRect

from ...art.cards import die_art, die_sides
from ...art.covers import cover
from ...rules.cards.cup import GAME_OF_FACE
from ...rules.cards.pack import Card, Face
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, at_most, inset, rows
from ...ui.motion import tumble
from ..board_parts.seated_match import SeatedMatch


def draw_choosing(canvas: Canvas, area: FRect, sitting: SeatedMatch, faces: list[Face], progress: float) -> None:
    """The last of the faces is still tumbling, until `progress` is 1."""
    for number, card in enumerate(along(at_most(area, 1100, 1000 if area.height > area.width else 440), *[FILL] * 3)):
        canvas.panel(card, theme.CREAM if number < len(faces) else theme.GRASS, 24)
        if number < len(faces):
            die, picture, name = rows(inset(card, 16), 100, FILL, 44, gap=8)
            side, landed = Card(None, faces[number]), 1 if number < len(faces) - 1 else progress
            tumble(canvas, die_sides(side), die_art(side), die.center, 96, landed)
            if landed == 1:
                game = GAME_OF_FACE[faces[number]]
                canvas.art_in(cover(game), picture)
                canvas.text(sitting.app.texts(f"game.{game}"), name.center, 32, width=name.width)
