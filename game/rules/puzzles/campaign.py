"""The shape of the campaign: its chapters, and which puzzles are open."""

import re
from collections.abc import Collection

# The box's chapters; the others are ours.
GROUPS = {"copy": range(1, 11), "finish": range(11, 21), "neighbours": range(21, 31), "bugs": range(31, 51)}
SPROUTS = range(101, 111)  # they come first, and are called S1 to S10
CHAPTERS = {
    "sprouts": SPROUTS,
    **GROUPS,
    "butterflies": range(51, 61),
    "shapes": range(61, 71),
    "spare": range(71, 81),
    "mirrors": range(81, 91),
    "large": range(91, 101),
}
ALL = tuple(number for numbers in CHAPTERS.values() for number in numbers)
TRACED = range(1, 4)  # the picture also shows faintly on the soil, to teach what copying means
EXTRA_STAR = range(43, 51)
FINALES = 50, 100
OPENED_BY_SOLVING = 3
SIDE_PATH = {f"path {letter}": f"98{letter}" for letter in "abcde"}  # by series, the labels of the steps up to 99
SIDE_PATH_FROM, SIDE_PATH_TO = 98, 99


def label(number: int) -> str:
    return f"S{SPROUTS.index(number) + 1}" if number in SPROUTS else str(number)


def number_of(text: str) -> int | None:
    """Return the number of the puzzle whose label somebody has typed, or None."""
    word = "".join(text.split()).upper().rstrip(".")
    word = "S" + word[1:].lstrip("0") if word.startswith("S") else word.lstrip("0")
    return next((number for number in ALL if label(number) == word), None)


def chapter_of(number: int) -> str:
    return next(name for name, numbers in CHAPTERS.items() if number in numbers)


def finished_chapters(solved: Collection[int]) -> list[str]:
    has_all = set(solved).issuperset
    return [name for name, numbers in CHAPTERS.items() if has_all(numbers)]


def is_open(number: int, solved: Collection[int]) -> bool:
    if number not in ALL:
        return False
    first = any(number == numbers[0] for numbers in CHAPTERS.values())
    return first or any(earlier in solved for earlier in ALL[: ALL.index(number) + 1][-1 - OPENED_BY_SOLVING :])


def numbers_in(text: str) -> list[int] | None:
    """Return the numbers in labels and ranges such as "S3, 12 21-25", or None if a part is neither."""
    numbers: list[int] = []
    for part in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", text)):
        first, dash, last = part.partition("-")
        start, end = number_of(first), number_of(last if dash else first)
        if start in SPROUTS and end not in SPROUTS:  # "S1-5" is five sprouts
            end = number_of(f"S{last}")
        if not (start and end and (span := ALL[ALL.index(start) : ALL.index(end) + 1])):
            return None
        numbers += span
    return list(dict.fromkeys(numbers))
