"""Shout: call the name of whoever's card is like yours."""

from ...match import ALIASES, DEALER, RACE_OPTIONS, Game

GAMES = [
    Game(
        "shout",
        "cards",
        range(2, 11),
        age=5,
        minutes=3,
        options=(*RACE_OPTIONS, ALIASES, DEALER),
        races=True,
        face="winking",
        short={},
        has_high_score=True,
    )
]
