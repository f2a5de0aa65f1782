"""The words after `print` name puzzles by number, range, file or code."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..rules.puzzles.campaign import ALL, number_of
from ..storage.codes import BadCode
from ..storage.levels import load_level
from ..storage.progress import Task, campaign_task, typed_task
from .values import BadUsage, files

_LABEL = r"s?\s*[0-9]{1,4}"
_RANGE = re.compile(rf"\s*({_LABEL})\s*(?:(?:[-–—−]|\.\.)\s*({_LABEL}))?\.?\s*", re.IGNORECASE)
_LONGEST_WORD = 14  # anything longer was meant as a code


def named_puzzles(word: str) -> Iterator[tuple[Task, Path | None]]:
    """Yield each puzzle with its file, or with None if it has no file."""
    ranges = [_RANGE.fullmatch(part) for part in word.split(",") if part.strip()]
    if _is_file(word):
        yield _from_file(Path(word))
    elif ranges and all(ranges):
        for found in filter(None, ranges):
            yield from ((campaign_task(number), None) for number in _numbers(found[1], found[2]))
    else:
        try:
            yield typed_task(word), None
        except BadCode as error:
            if not re.search(r"\.\w|[/\\]", word):
                what = "it is not a puzzle's number, a range such as 21-30, a level file or a code"
                raise BadUsage(f"{word[:80]!r}: {what if len(word) <= _LONGEST_WORD else error}") from error
            yield from map(_from_file, files(word))  # which says what is wrong with it


def _is_file(word: str) -> bool:
    with suppress(OSError):  # a code can be too long for a file's name
        return Path(word).exists() and not Path(word).is_dir()
    return False


@cache
def _campaign() -> dict[object, int]:
    return {campaign_task(number).puzzle: number for number in ALL}


def _from_file(path: Path) -> tuple[Task, Path]:
    task = Task(load_level(path))
    return replace(task, number=_campaign().get(task.puzzle, 0)) if path.stem.isdecimal() else task, path


def _number(text: str) -> int:
    if number := number_of(text):
        return number
    raise BadUsage(f"there is no puzzle {text}: they run from 1 to 100, and from S1 to S10")


def _numbers(first: str, last: str | None) -> tuple[int, ...]:
    """S1-5 is the first five sprouts."""
    last = last or first
    if first[0] in "sS" and last[0] not in "sS":
        last = f"S{last}"
    start, end = ALL.index(_number(first)), ALL.index(_number(last))
    if start > end:
        raise BadUsage(f"the range {first}-{last} runs backwards")
    return ALL[start : end + 1]
