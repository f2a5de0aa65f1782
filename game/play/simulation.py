"""Matches among bots, on a virtual clock."""

from random import Random

from ..rules.contract import Outcome
from .match import Match
from .record import Record

MOST_ACTIONS = 3000  # a cooperative table that has not finished by then gives up


def play_out(match: Match) -> Outcome:
    while not match.awaiting.outcome:
        due = match.next_due()
        if due is None or len(match.history.entries) > MOST_ACTIONS:
            raise RuntimeError(f"{match.game.id} stalled after {len(match.history.entries)} actions")
        match.advance(due[0])
    return match.awaiting.outcome


def simulate(record: Record, dice: Random) -> Match:
    match = Match(record, dice)
    play_out(match)
    return match
