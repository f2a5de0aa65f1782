"""The solve command finds a level's answer, or counts its answers."""

import time
from argparse import Namespace
from collections.abc import Sequence
from string import ascii_letters
from typing import TypeVar

from ..language.errors import ENGLISH, at, cause_of
from ..rules import Job, OutOfBudget, Search
from ..rules.garden.bed import write_picture
from ..rules.garden.plot import Planting, Plot
from ..rules.garden.solver import count_fillings, find_filling
from ..storage import load_level
from .console import complain, progress
from .users_language import translated

T = TypeVar("T")
NO_ANSWER, OUT_OF_BUDGET = 1, 3


def in_time(search: Search[T], seconds: float) -> T:
    job, started = Job(search), time.monotonic()
    with progress() as show:
        while not job.work():
            if (spent := time.monotonic() - started) > seconds:
                raise OutOfBudget(ENGLISH("bad_level.timeout", seconds=f"{seconds:g}"))
            show(f"searching, {spent:.0f} s")
    return job.result


def picture(plot: Plot, planted: Sequence[Planting]) -> str:
    """Show the flowers, and beside them a letter for each tile."""
    in_order = sorted(planted, key=lambda planting: min(plot.flowers(planting)))
    owners = {cell: letter for letter, one in zip(ascii_letters, in_order, strict=False) for cell in plot.flowers(one)}
    sides = (write_picture(marks, plot.bed.rows, plot.bed.columns, "#") for marks in (plot.flowers(*planted), owners))
    return "\n".join("   ".join(row) for row in zip(*sides, strict=True))


def run(arguments: Namespace) -> int:
    puzzle = load_level(arguments.level)
    position = puzzle.plot, puzzle.fixed, puzzle.given
    try:
        if arguments.count:
            print(in_time(count_fillings(*position), arguments.timeout))
            return 0
        filling = in_time(find_filling(*position), arguments.timeout)
    except OutOfBudget as error:
        complain(translated(at(arguments.level, ENGLISH("bad_level.unfinished", cause=cause_of(error))), arguments))
        return OUT_OF_BUDGET
    if filling is None:
        complain(translated(at(arguments.level, ENGLISH("bad_level.no_answer")), arguments))
        return NO_ANSWER
    print(picture(puzzle.plot, puzzle.fixed + filling))
    return 0
