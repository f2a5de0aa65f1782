"""The shape of the campaign: its groups, and which puzzles are open."""

from collections.abc import Collection

GROUPS = {"copy": range(1, 11), "finish": range(11, 21), "neighbours": range(21, 31), "bugs": range(31, 51)}
NUMBERS = range(1, 51)
TRACED = range(1, 4)  # the picture also shows faintly on the soil, to teach what copying means
EXTRA_STAR = range(43, 51)
OPENED_BY_SOLVING = 3


def is_open(number: int, solved: Collection[int]) -> bool:
    first = any(number == numbers[0] for numbers in GROUPS.values())
    return first or any(number - back in solved for back in range(OPENED_BY_SOLVING + 1))


def next_to_play(after: int, solved: Collection[int]) -> int | None:
    """The first open puzzle without stars, from this one on and round."""
    order = [*NUMBERS[after:], *NUMBERS[:after]]
    return next((number for number in order if number not in solved and is_open(number, solved)), None)
