"""Rainbow: paint the bow together before the clouds come."""

from ...match import STARTER, Game, Option, has_small_child

_DIFFICULTY = Option("difficulty", ("easy", "normal", "hard"), "normal", (has_small_child, "easy"))
GAMES = [
    Game(
        "rainbow",
        "cards",
        range(1, 11),
        age=3,
        minutes=3,
        options=(_DIFFICULTY, STARTER),
        together=True,
        starter="youngest",
        face="sad",
    )
]
