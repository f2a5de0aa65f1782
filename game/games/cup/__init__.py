"""The Cup: the box's card games, one after another, for points. Tonight: three short games from both boxes."""

from itertools import combinations

from ...match import ALIASES, DEALER, MORE_GUESSES, OPEN_HANDS, OPEN_PHONES, RACE_OPTIONS, STARTER, Game, Option

_SHORT_CUPS = map("+".join, combinations(("find", "mine", "shout", "domino", "ultimo"), 3))
_CUP_GAMES = Option("cup-games", ("all", *_SHORT_CUPS, "die"), "all")
GAMES = [
    Game(
        "cup",
        "cards",
        range(2, 11),
        age=7,
        minutes=20,
        options=(*RACE_OPTIONS, MORE_GUESSES, ALIASES, OPEN_HANDS, OPEN_PHONES, STARTER, DEALER, _CUP_GAMES),
        races=True,
        starter="youngest",
        is_series=True,
        picks_games=_CUP_GAMES,
    ),
    Game(
        "tonight",
        "cards",
        range(2, 11),
        age=5,
        minutes=6,
        options=(*RACE_OPTIONS, OPEN_HANDS, OPEN_PHONES, STARTER, DEALER),
        races=True,
        starter="youngest",
        is_series=True,
        mixes_boxes=True,
        variant_of="cup",
    ),
]
