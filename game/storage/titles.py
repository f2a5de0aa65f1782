"""What puzzles are called, in words."""

import re
from pathlib import Path

from ..language import Texts
from ..rules.puzzles import campaign
from ..rules.puzzles.endless import SERIES
from .progress import Task


def number_title(t: Texts, number: int) -> str:
    if number in campaign.SPROUTS:
        return t("puzzle.sprout", n=campaign.SPROUTS.index(number) + 1)
    return t("puzzle.number", n=number)


def printed_title(t: Texts, task: Task, file: Path | None = None) -> str:
    """A file's name is used only if a person gave it."""
    if task.puzzle.title:
        return task.puzzle.title
    if task.number in campaign.SPROUTS:
        return number_title(t, task.number)
    if task.number:
        chapter = t(f"group.{campaign.chapter_of(task.number)}")
        return t("word.headed", first=number_title(t, task.number), second=chapter)
    if task.series in campaign.SIDE_PATH:
        return t("puzzle.number", n=campaign.SIDE_PATH[task.series])
    if task.series in SERIES:
        return _series_title(t, task.series)
    if file is None:
        ideas = ", ".join(t(f"group.{idea}") for idea in task.puzzle.ideas)
        return t("word.headed", first=t("puzzle.other"), second=ideas)
    if numbered := re.fullmatch(r"(?:puzzle-|([a-z]+)-([0-9])-)?([0-9]{1,9})", file.stem):
        title, series = t("puzzle.number", n=int(numbered[3])), f"{numbered[1]} {numbered[2]}"
        if series in SERIES:
            return t("word.headed", first=title, second=_series_title(t, series))
        if not numbered[1]:
            return title
    return file.stem


def _series_title(t: Texts, series: str) -> str:
    rule, difficulty = SERIES[series]
    return t("sheet.series", rule=t(f"more.{rule}"), n=difficulty)
