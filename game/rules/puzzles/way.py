"""The way through the campaign, which follows the puzzles' measured effort and a person's own results."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from .campaign import ALL, CHAPTERS, SPROUTS, chapter_of, is_open

# What `difficulty.measure` and `reasoner.tier_of` find, a chapter to a line. A test measures them again.
_MEASURED = """
    2 2 4 3 3 3 4 2 3 5
    4 4 5 5 7 7 7 8 9 10
    2 3 4 4 5 6 7 8 9 13
    3 4 6 8 11 15 19 25 27 43
    4 5 7 10 12 16 19 24 28 32 36 43 49 55 61 72 85 93 114 149
    4 4 6 7 10 18 25 26 37 39
    13 11 11 31 22 40 51 64 38 47
    2 5 5 8 8 10 26 33 54 135
    3 5 6 9 18 17 27 19 37 50
    20 35 48 55 79 82 78 41 779 1098
"""
EFFORT = dict(zip(ALL, map(int, _MEASURED.split()), strict=True))
GUESSING = frozenset((24, *range(27, 31), 33, *range(36, 51)))
_PAIRS = (47, 48), (49, 50)  # too few others are that hard to come between them all

_GENTLE, _GENTLER = 13, 7  # puzzles up to this effort come chapter by chapter, and all others by their effort
_STRUGGLING = 2.25  # stars, on average
_LEAP = 2.5  # so many times a puzzle's effort is within reach of whoever solved it with ease
_OUTGROWN = 4  # a puzzle that is so many times easier than one solved unaided has nothing left to teach
_FIRSTS = {numbers[0] for numbers in CHAPTERS.values() if EFFORT[numbers[0]] <= _GENTLE}  # each brings a new rule


def is_quick(number: int, seconds: float) -> bool:
    return number not in SPROUTS and seconds <= 10 + 5 * EFFORT[number]


def passed_over(stars: Mapping[int, int], with_ease: Collection[int]) -> frozenset[int]:
    """Return the gentle puzzles that somebody has shown that they do not need."""
    return _passed_over(tuple(stars.items()), frozenset(with_ease))


@lru_cache(maxsize=4)
def _passed_over(results: tuple[tuple[int, int], ...], with_ease: frozenset[int]) -> frozenset[int]:
    stars, passed = dict(results), set[int]()
    outgrown = max((EFFORT.get(number, 0) for number in stars if stars[number] == 3), default=0) / _OUTGROWN
    for numbers in CHAPTERS.values():
        gentle = [number for number in numbers if EFFORT[number] <= _GENTLE and number not in SPROUTS]
        if all(stars.get(number, 3) == 3 for number in gentle):
            leaps = [_LEAP * EFFORT[number] for number in gentle if number in with_ease and len(with_ease) > 1]
            passed.update(number for number in gentle[1:] if EFFORT[number] <= max([outgrown, *leaps]))
    return frozenset(passed - stars.keys())


def next_on_the_way(after: int, stars: Mapping[int, int], with_ease: Collection[int] = ()) -> int | None:
    """Choose an open puzzle without stars. There is none if it could only lengthen a run of those that need a guess.

    Puzzles that were passed over come last, and so do earlier chapters that the person has chosen not to begin.
    """
    passed = passed_over(stars, with_ease)
    done, begun = passed.union(stars), {chapter_of(number) for number in ALL if number in stars}
    gentle = _GENTLER if stars and sum(stars.values()) / len(stars) < _STRUGGLING else _GENTLE

    def rank(number: int) -> tuple[bool, int, int]:
        left_behind = number < after and after not in SPROUTS and chapter_of(number) not in begun
        effort = gentle if number in _FIRSTS else max(gentle, EFFORT[number])
        return number in passed or left_behind, effort, ALL.index(number)

    choices = (
        number
        for number in ALL
        if number not in stars
        and is_open(number, done)
        and (number not in SPROUTS or (after in SPROUTS and number > after))
        and (not GUESSING.issuperset((after, number)) or (after, number) in _PAIRS)
    )
    return min(choices, key=rank, default=None)
