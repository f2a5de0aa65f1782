"""Find It: point at the card that the dice name."""

from ...match import MORE_GUESSES, RACE_OPTIONS, Game

GAMES = [
    Game(
        "find",
        "cards",
        range(2, 11),
        age=5,
        minutes=5,
        options=(*RACE_OPTIONS, MORE_GUESSES),
        races=True,
        face="happy",
        short={"most-cards": "4"},
    )
]
