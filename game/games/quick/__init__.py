"""Quick Gardener: be the first to call how the bed will end."""

from ...match import (
    BUGS,
    CHILD_HELP,
    EVEN,
    NEIGHBOURS,
    PACE,
    STARTER,
    Game,
    Option,
    all_call_with_their_keys,
    is_crowded,
)

_HELPS = [
    Option(id, special=(is_crowded, "on"), suggested=(all_call_with_their_keys, "on"), in_practice="on")
    for id in ("auto-check", "auto-plant")
]
GAMES = [
    Game(
        "quick",
        "garden",
        range(2, 13),
        age=8,
        minutes=5,
        options=(PACE, EVEN, CHILD_HELP, Option("three-tiles"), *_HELPS, NEIGHBOURS, BUGS, STARTER),
        races=True,
        starter="eldest",
    )
]
