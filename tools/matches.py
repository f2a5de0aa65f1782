"""The seeded matches behind the figures of tools.fairness."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from game.match import Level, Seat, bot_seats
from game.match.match import Match
from game.match.record import new_record
from game.match.replay import play_out
from game.storage import load_kit


def new_match(game: str, seats: Sequence[Seat], seed: int, **options: str) -> Match:
    return Match(new_record(game, tuple(seats), options, load_kit()), Random(seed))


def share_won(
    game: str, levels: Sequence[Level], matches: int, prepare: Callable[[Match, int], None] | None = None
) -> float:
    """Return the share won by the first bot, which moves on a seat at every match. A shared win counts in part."""
    won = 0.0
    for seed in range(matches):
        seat = seed % len(levels)
        match = new_match(game, bot_seats([*levels[len(levels) - seat :], *levels[: len(levels) - seat]]), seed)
        if prepare:
            prepare(match, seat)
        winners = play_out(match).winners
        won += (seat in winners) / len(winners)
    return won / matches


def with_block(seat: Seat) -> Seat:
    return replace(seat, block=tuple((f"{seat.animal} {corner}", str(corner)) for corner in range(4)))
