"""Lucky Gardener: make the rolled number out of your tiles."""

from ...match import BED, BUGS, CHALLENGE, NEIGHBOURS, Challenge, Game, Option, has_child

_SHORT = Option("short", suggested=(has_child, "on"), in_practice="off")
_BORROW, _TIMES = Option("borrow", has_an_age=True), Option("times", has_an_age=True)
# A person's best results are stored by a challenge's number, so none of these may change.
_CHALLENGES = (
    Challenge("box", "", "352614", 2),
    Challenge("box", "bugs", "516243", 2),
    Challenge("5x5", "", "153642", 3),
    Challenge("5x5", "neighbours", "425136", 2),
    Challenge("5x6", "bugs", "631524", 3),
    Challenge("6x6", "borrow", "264351", 3),
)

GAMES = [
    Game(
        "lucky",
        "garden",
        range(2, 6),
        age=8,
        minutes=15,
        options=(_SHORT, _BORROW, _TIMES, NEIGHBOURS, BUGS, BED),
        for_like_ages=True,
        has_sums=True,
    ),
    Game(
        "lucky-solo",
        "garden",
        range(1, 2),
        age=8,
        minutes=5,
        options=(_BORROW, NEIGHBOURS, BUGS, BED, CHALLENGE),
        together=True,
        has_sums=True,
        challenges=_CHALLENGES,
    ),
]
