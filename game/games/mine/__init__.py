"""That's Mine: grab the cards that have one of your own colours or faces."""

from ...match import RACE_OPTIONS, Game

GAMES = [
    Game(
        "mine",
        "cards",
        range(2, 11),
        age=5,
        minutes=3,
        options=RACE_OPTIONS,
        races=True,
        face="angry",
        short={},
        has_high_score=True,
    )
]
