"""Ultimo: match the colour or the face, and call before your last card."""

from ...match import HAND_OPTIONS, STARTER, Game

GAMES = [
    Game(
        "ultimo",
        "cards",
        range(2, 11),
        age=7,
        minutes=5,
        options=(*HAND_OPTIONS, STARTER),
        races=True,
        starter="youngest",
        face="in_love",
        short={},
    )
]
