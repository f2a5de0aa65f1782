"""Keeps the seats' times during a match, and sets the delays of even chances from them."""

from . import even, timing
from .state import MatchState, view_in_play

_LONGER = 1.25


def _usual_times(match: MatchState) -> list[float]:
    return even.usual_times(match.seats, match.hooks.rules.id, match.hooks.delay_weight)


def note_times(match: MatchState) -> None:
    """Times are kept with or without even chances, so that they are known when a child joins the table."""
    seats = list(match.seats)
    while match.referee.measured:
        number, seconds = match.referee.measured.pop(0)
        seats[number] = even.with_time(seats[number], match.hooks.rules.id, seconds)
    match.seats = tuple(seats)


def note_outrun(match: MatchState) -> None:
    """A slow seat's presses come too late to be timed. So being beaten to it counts as a time a little longer."""
    (seconds, seats), usual = match.referee.outrun(), _usual_times(match)
    seconds = min(_LONGER * seconds, timing.EVEN_LONGEST * match.hooks.delay_weight)
    match.referee.measured += [(seat, seconds) for seat in seats if seconds > usual[seat]]
    note_times(match)


def slowest_time(match: MatchState) -> float:
    return max(_usual_times(match)) if match.even else 0


def set_delays(match: MatchState) -> None:
    """Call this between races, so that no delay changes under a press."""
    weight = match.referee.weight = match.hooks.delay_weight
    if match.even and weight:
        scores = getattr(view_in_play(match.history, match.history.state, None), "scores", ()) or [0] * len(match.seats)
        match.referee.delays = even.delays(_usual_times(match), scores, weight)
