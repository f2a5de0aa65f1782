"""Quick Gardener: be the first to call how the bed will end."""

from ...match.manifest import Game
from ...match.options import BUGS, EVEN, NEIGHBOURS, PACE, STARTER, Option, is_crowded

_HELPS = Option("auto-check", special=(is_crowded, "on")), Option("auto-plant", special=(is_crowded, "on"))
GAMES = [
    Game(
        "quick",
        "garden",
        range(2, 13),
        age=8,
        minutes=5,
        options=(PACE, EVEN, Option("three-tiles"), *_HELPS, NEIGHBOURS, BUGS, STARTER),
        races=True,
        starter="eldest",
    )
]
