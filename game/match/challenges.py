"""Set challenges for the solo games: the same bed, rules and rolls every time, and a par to reach."""

from collections.abc import Mapping
from typing import NamedTuple


class Challenge(NamedTuple):
    bed: str
    rules: str  # the options that are on
    rolls: str  # these go round, and have each number once
    par: int  # the best result that `tools.find_pars` has found

    @property
    def options(self) -> dict[str, str]:
        return {"bed": self.bed} | dict.fromkeys(self.rules.split(), "on")


# A person's best results are stored by a challenge's number, so none of these may change.
CHALLENGES = {
    "lucky-solo": (
        Challenge("box", "", "352614", 2),
        Challenge("box", "bugs", "516243", 2),
        Challenge("5x5", "", "153642", 3),
        Challenge("5x5", "neighbours", "425136", 2),
        Challenge("5x6", "bugs", "631524", 3),
        Challenge("6x6", "borrow", "264351", 3),
    ),
    "smart-solo": (
        Challenge("box", "", "612345", 3),
        Challenge("box", "bugs", "435261", 4),
        Challenge("box", "neighbours", "524163", 3),
        Challenge("5x5", "", "361542", 3),
        Challenge("5x5", "bugs", "642513", 3),
        Challenge("5x5", "neighbours", "546312", 3),
    ),
}


def challenge_of(game: str, options: Mapping[str, str]) -> Challenge | None:
    number = options.get("challenge", "off")
    return CHALLENGES[game][int(number) - 1] if game in CHALLENGES and number != "off" else None
