"""The commands generate, print and code make things from puzzles."""

import time
from argparse import Namespace
from pathlib import Path
from random import Random

from ..language import LANGUAGES, Texts
from ..language.errors import ENGLISH, at
from ..rules import Job, finish
from ..rules.puzzles.endless import grow
from ..rules.puzzles.symmetry import identity
from ..storage import level_text, load_level, printed_title, unused_path, write_atomically, write_code
from ..worksheet.page import worksheet
from .console import progress, warn
from .puzzle_names import named_puzzles
from .users_language import translated
from .values import bad_flag, writing_to


def generate(arguments: Namespace) -> int:
    dice, made = Random(arguments.seed), set[object]()
    with writing_to(arguments.out), progress() as show:
        arguments.out.mkdir(parents=True, exist_ok=True)
        while len(made) < arguments.count:
            show(f"puzzle {len(made) + 1} of {arguments.count}")
            puzzle = finish(grow(arguments.rule, arguments.difficulty, dice))
            if identity(puzzle) not in made:
                made.add(identity(puzzle))
                path = unused_path(arguments.out, f"{arguments.rule}-{arguments.difficulty}-{{:03}}.toml")
                write_atomically(path, level_text(puzzle).encode())
                print(path)
    return 0


def _check_place_for_page(out: Path) -> None:
    if out.suffix.lower() == ".toml":
        raise bad_flag("--out", "levels_name", file=out)
    with writing_to(out):
        if out.exists() and not (out.is_file() and _is_page_or_empty(out)):
            raise bad_flag("--out", "no_page", file=out)


def _is_page_or_empty(path: Path) -> bool:
    """The content decides, since a level can have any name."""
    with path.open("rb") as file:
        start = file.read(256)
    return not start or start.lstrip().lower().startswith((b"<!doctype html", b"<html"))


def print_worksheet(arguments: Namespace) -> int:
    texts = Texts(arguments.lang or LANGUAGES[0])
    named = (found for word in arguments.levels for found in named_puzzles(word))
    puzzles = [(printed_title(texts, task, file), task.puzzle) for task, file in named]
    _check_place_for_page(arguments.out)
    answers, seconds = not arguments.no_answers, arguments.timeout
    unanswered: list[str] = []
    with writing_to(arguments.out), progress() as show:
        job = Job(worksheet(texts, puzzles, answers=answers, seconds=seconds, gave_up=unanswered.append))
        started = time.monotonic()
        while not job.work():
            show(f"making the pages and their answers, {time.monotonic() - started:.0f} s")
        write_atomically(arguments.out.absolute(), job.result.encode(errors="replace"))
    for title in unanswered:
        warn(translated(at(title, ENGLISH("bad_level.not_found", seconds=f"{seconds:g}")), arguments))
    return 0


def code(arguments: Namespace) -> int:
    print(write_code(load_level(arguments.level)))
    return 0
