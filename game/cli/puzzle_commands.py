"""The commands generate, print and code make things from puzzles."""

import sys
import time
from argparse import Namespace
from pathlib import Path
from random import Random

from ..language import LANGUAGES, Texts
from ..rules.puzzles.endless import grow
from ..rules.puzzles.symmetry import identity
from ..rules.search import Job, finish
from ..storage.codes import write_code
from ..storage.levels import level_text, load_level
from ..storage.titles import printed_title
from ..storage.writer import unused_path, write_atomically
from ..worksheet.page import ANSWER_SECONDS, worksheet
from .printing import named_puzzles
from .progress import progress
from .values import BadUsage, writing_to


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
        raise BadUsage(f"argument --out: {out}: that is a name for a level; name an .html file")
    with writing_to(out):
        if out.exists() and not (out.is_file() and _is_page_or_empty(out)):
            raise BadUsage(f"argument --out: {out}: it exists and is not a page; name a new .html file")


def _is_page_or_empty(path: Path) -> bool:
    """The content decides, since a level can have any name."""
    with path.open("rb") as file:
        start = file.read(256)
    return not start or start.lstrip().lower().startswith((b"<!doctype html", b"<html"))


def print_worksheet(arguments: Namespace) -> int:
    texts = Texts(arguments.lang or LANGUAGES[0])
    named = (found for word in arguments.levels for found in named_puzzles(str(word)))
    puzzles = [(printed_title(texts, task, file), task.puzzle) for task, file in named]
    _check_place_for_page(arguments.out)
    answers, seconds = not getattr(arguments, "no_answers", False), getattr(arguments, "timeout", ANSWER_SECONDS)
    unanswered: list[str] = []
    with writing_to(arguments.out), progress() as show:
        job = Job(worksheet(texts, puzzles, answers=answers, seconds=seconds, gave_up=unanswered.append))
        started = time.monotonic()
        while not job.work():
            show(f"making the pages and their answers, {time.monotonic() - started:.0f} s")
        write_atomically(arguments.out.absolute(), job.result.encode(errors="replace"))
    for title in unanswered:
        print(f"mosolykert: {title}: no answer was found in {seconds:g} s (see --timeout)", file=sys.stderr)
    return 0


def code(arguments: Namespace) -> int:
    print(write_code(load_level(arguments.level)))
    return 0
