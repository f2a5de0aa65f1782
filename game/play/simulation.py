"""Matches among bots, on a virtual clock."""

from ..rules.contract import Outcome
from .match import Match

MOST_ACTIONS = 3000  # a cooperative table that has not finished by then gives up


def play_out(match: Match) -> Outcome:
    while not match.awaiting.outcome:
        due = match.next_due()
        if match.game.together and len(match.history.entries) > MOST_ACTIONS:
            return Outcome((), (0,) * len(match.seats))
        if due is None:
            raise RuntimeError(f"{match.game.id} stalled after {len(match.history.entries)} actions")
        match.advance(due[0])
    return match.awaiting.outcome
