"""Even chances: a quick seat's presses count as later, by a delay that follows the seats' times and the score."""

from collections.abc import Sequence
from statistics import median

from msgspec.structs import replace

from . import timing
from .seats import Age, Seat

_TIMES_KEPT = 9
_HEAD_STARTS = {Age.SMALL_CHILD: timing.EVEN_BESIDE_CHILD, Age.CHILD: timing.EVEN_BESIDE_OLDER_CHILD, Age.GROWN_UP: 0}


def starting_delays(seats: Sequence[Seat]) -> list[float]:
    """The first guess comes from the age marks, or from the delay that a seat had when it last played."""
    longest = max(_HEAD_STARTS[seat.age] for seat in seats)
    return _settle([longest - _HEAD_STARTS[seat.age] if seat.delay is None else seat.delay for seat in seats])


def _times_of(seat: Seat, game: str) -> tuple[float, ...]:
    return dict(seat.times).get(game, ())


def with_time(seat: Seat, game: str, seconds: float) -> Seat:
    times = dict(seat.times) | {game: (*_times_of(seat, game), round(seconds, 2))[-_TIMES_KEPT:]}
    return replace(seat, times=tuple(times.items()))


def usual_times(seats: Sequence[Seat], game: str, weight: float) -> list[float]:
    """Return each seat's median time in a game. The guess from its age is its first time, and is soon outvoted."""
    starts = starting_delays(seats)
    guesses = ((timing.EVEN_QUICKEST_GUESS + max(starts) - start) * weight for start in starts)
    return [median((guess, *_times_of(seat, game))[-_TIMES_KEPT:]) for seat, guess in zip(seats, guesses, strict=True)]


def delays(usual: Sequence[float], scores: Sequence[int], weight: float) -> list[float]:
    """A seat waits for as long as it is quicker than the others, and longer for each card that it leads by."""
    per_card = timing.EVEN_PER_CARD * max(1, max(usual) / weight)  # the slower somebody is, the more their times vary
    wanted = [per_card * score - time / weight for time, score in zip(usual, scores, strict=True)]
    return _settle(wanted, timing.EVEN_LONGEST)


def _settle(delays: list[float], longest: float = timing.EVEN_CAP) -> list[float]:
    return [round(min(longest, delay - min(delays)), 4) for delay in delays]
