"""Planting Race: everybody fills a bed of their own, made for them, at the same time."""

from ...match import Game, Option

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
