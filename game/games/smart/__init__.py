"""Smart Gardener: gain a flower or two at each move, and be the one who fills the bed."""

from ...match import BED, BUGS, CHALLENGE, NEIGHBOURS, Challenge, Game, Option, has_child

_LENGTH = Option("length", ("round", "10", "20"), "20", suggested=(has_child, "10"), in_demo="round")
# A person's best results are stored by a challenge's number, so none of these may change.
_CHALLENGES = (
    Challenge("box", "", "612345", 3),
    Challenge("box", "bugs", "435261", 4),
    Challenge("box", "neighbours", "524163", 3),
    Challenge("5x5", "", "361542", 3),
    Challenge("5x5", "bugs", "642513", 3),
    Challenge("5x5", "neighbours", "546312", 3),
)

GAMES = [
    Game("smart", "garden", range(2, 5), age=7, minutes=30, options=(_LENGTH, NEIGHBOURS, BUGS, BED)),
    Game(
        "smart-solo",
        "garden",
        range(1, 2),
        age=7,
        minutes=10,
        options=(NEIGHBOURS, BUGS, BED, CHALLENGE),
        together=True,
        challenges=_CHALLENGES,
    ),
]
