"""Elf Team: fill the bed together while the gardener sleeps."""

from ...match import BED, NEIGHBOURS, Game, Option

_NIGHT, _TURNS = Option("night", suggested=(bool, "on"), in_practice="off"), Option("turns", in_demo="on")
_NO_MOVING = Option("no-moving", has_an_age=True)
GAMES = [
    Game(
        "elves",
        "garden",
        range(1, 6),
        age=3,
        minutes=3,
        options=(_NIGHT, _TURNS, _NO_MOVING, NEIGHBOURS, BED),
        together=True,
        for_like_ages=True,
        short={"night": "on"},
    )
]
