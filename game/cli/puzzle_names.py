"""The words after `play` and `print` name puzzles by number, range, file or code."""

import os.path
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..language.errors import ENGLISH, at, cause_of
from ..match.catalog import CATALOG
from ..rules.puzzles.campaign import ALL, number_of
from ..storage import BadCode, Task, campaign_task, load_level, typed_task
from .values import BadUsage, files, one_file

_LABEL = r"s?\s*[0-9]{1,4}"
_RANGE = re.compile(rf"\s*({_LABEL})\s*(?:(?:[-–—−]|\.\.)\s*({_LABEL}))?\.?\s*", re.IGNORECASE)
_LONGEST_WORD = 14  # anything longer was meant as a code


def find_task(word: str) -> Task:
    """Return the one puzzle that a word after `play` names."""
    if re.fullmatch(_LABEL, word.strip(), re.IGNORECASE):
        return campaign_task(_number(word))
    return _from_code(word, "no_game") or Task(load_level(one_file(word)))


def named_puzzles(word: str) -> Iterator[tuple[Task, Path | None]]:
    """Yield each puzzle that a word after `print` names, with its file if it has one."""
    ranges = [_RANGE.fullmatch(part) for part in word.split(",") if part.strip()]
    if os.path.exists(word) and not os.path.isdir(word):  # noqa: PTH110, PTH112 (pathlib raises for a long code)
        yield _from_file(Path(word))
    elif ranges and all(ranges):
        for found in filter(None, ranges):
            yield from ((campaign_task(number), None) for number in _numbers(found[1], found[2]))
    elif task := _from_code(word, "no_puzzles"):
        yield task, None
    else:
        yield from map(_from_file, files(word))


def _from_code(word: str, refusal: str) -> Task | None:
    """Return None for a file's name. A code checks itself, so it is tried first."""
    try:
        return typed_task(word)
    except BadCode as error:
        if re.search(r"\.\w|[/\\]", word):  # a full stop at the end does not make a file's name
            return None
        if len(word) > _LONGEST_WORD:
            raise BadUsage(at(word[:80], cause_of(error))) from error
        raise BadUsage(ENGLISH(f"bad_flag.{refusal}", word=repr(word), games=", ".join(CATALOG))) from error


@cache
def _campaign() -> dict[object, int]:
    return {campaign_task(number).puzzle: number for number in ALL}


def _from_file(path: Path) -> tuple[Task, Path]:
    task = Task(load_level(path))
    return replace(task, number=_campaign().get(task.puzzle, 0)) if path.stem.isdecimal() else task, path


def _number(text: str) -> int:
    if number := number_of(text):
        return number
    raise BadUsage(ENGLISH("bad_flag.no_number", word=text))


def _numbers(first: str, last: str | None) -> tuple[int, ...]:
    """S1-5 is the first five sprouts."""
    last = last or first
    if first[0] in "sS" and last[0] not in "sS":
        last = f"S{last}"
    start, end = ALL.index(_number(first)), ALL.index(_number(last))
    if start > end:
        raise BadUsage(ENGLISH("bad_flag.backwards", first=first, last=last))
    return ALL[start : end + 1]
