"""Planting Race: everybody fills a bed of their own, made for them, at the same time."""

from ...match.manifest import Game
from ...match.options import Option

GAMES = [
    Game(
        "race",
        "garden",
        range(1, 9),
        age=3,
        minutes=4,
        options=(Option("same-puzzle"),),
        timed_alone=True,
        short={"rounds": "3"},
    )
]
