"""That's Mine: grab the cards that have one of your own colours or faces."""

from ...match.manifest import Game
from ...match.options import RACE_OPTIONS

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
