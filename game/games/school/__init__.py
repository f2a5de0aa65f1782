"""Garden School: plant in turns, and swap equal numbers of flowers."""

from ...match import BED, BUGS, NEIGHBOURS, STARTER, Game, Option

GAMES = [
    Game(
        "school",
        "garden",
        range(1, 6),
        age=6,
        minutes=5,
        options=(Option("stuck", in_practice="off"), NEIGHBOURS, BUGS, STARTER, BED),
        together=True,
        starter="eldest",
        for_like_ages=True,
        has_sums=True,
        ends_kindly=True,
    )
]
