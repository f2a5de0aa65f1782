"""A profile's way through the puzzles: what is being played, and what solving it earns."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..folders import LEVELS
from ..match import Attempt, BadRecord
from ..match.puzzle_grower import DAILY, day_of, is_childs
from ..rules.garden.bed import write_picture
from ..rules.garden.plot import Planting
from ..rules.puzzles.campaign import ALL, EXTRA_STAR, SIDE_PATH, number_of
from ..rules.puzzles.endless import SERIES
from ..rules.puzzles.puzzle import Puzzle
from ..rules.puzzles.way import is_quick
from .codes import read_code, write_code
from .documents import OtherPuzzle, Profile
from .files import Notice, encode
from .levels import campaign_path, level_text, load_level, parse_level
from .store import Store
from .toml_file import BadFile

if TYPE_CHECKING:
    from ..match.puzzle_session import PuzzleSession

EDITED = "editor"
_TITLE = re.compile(r"\Atitle = (.*)\n")  # as `level_text` writes it


@dataclass(frozen=True)
class Task:
    """A puzzle, and where it comes from."""

    puzzle: Puzzle
    number: int = 0  # in the campaign; 0 outside it
    series: str = ""  # outside the campaign: a day's, the side path's, EDITED, or an endless one such as "bugs 3"


@cache
def _campaign_puzzle(number: int) -> Puzzle:
    return load_level(campaign_path(number))


def campaign_task(number: int) -> Task:
    return Task(_campaign_puzzle(number), number)


@cache
def side_path_task(series: str) -> Task:
    return Task(load_level(LEVELS / "path" / f"{SIDE_PATH[series]}.toml"), series=series)


def typed_task(text: str) -> Task:
    """The text is a puzzle's number or a code. A campaign puzzle's code is that puzzle. Others raise BadCode."""
    if number := number_of(text):
        return campaign_task(number)
    puzzle = read_code(text)
    code = write_code(puzzle)
    number = next((number for number in ALL if write_code(_campaign_puzzle(number)) == code), None)
    return campaign_task(number) if number else Task(puzzle)


def _saved_puzzle(saved: OtherPuzzle) -> Puzzle | None:
    try:
        return parse_level(saved.level.replace("\x7f", " "))  # an older save can have a DEL in its title
    except BadFile:
        return None  # edited by hand; it stays in the profile


def _is_attempt_at(saved: OtherPuzzle, level: str) -> bool:
    """An older save can spell the same level in another way, and erasing can have taken its title."""
    puzzle = _saved_puzzle(saved)
    return (level_text(puzzle) if puzzle else saved.level) in (level, _TITLE.sub("", level))


def drop_titles(profile: Profile, unwanted: Callable[[str], bool]) -> None:
    def untitled(saved: OtherPuzzle) -> OtherPuzzle:
        return replace(saved, level=_TITLE.sub(lambda line: "" if unwanted(line[1]) else line[0], saved.level))

    profile.other_puzzle = profile.other_puzzle and untitled(profile.other_puzzle)
    profile.earlier_puzzles = list(map(untitled, profile.earlier_puzzles))


def other_puzzles(profile: Profile) -> list[OtherPuzzle]:
    return [saved for saved in (profile.other_puzzle, *profile.earlier_puzzles) if saved]


def unfinished_other_tasks(profile: Profile) -> list[Task]:
    """Return their unfinished puzzles from outside the campaign, the latest first."""
    return [Task(puzzle, series=saved.series) for saved in other_puzzles(profile) if (puzzle := _saved_puzzle(saved))]


def unfinished_task(profile: Profile) -> Task | None:
    if profile.last_puzzle in profile.attempts and profile.last_puzzle in ALL:
        return campaign_task(profile.last_puzzle)
    for saved in other_puzzles(profile):
        if puzzle := _saved_puzzle(saved):
            return Task(puzzle, series=saved.series)
    return next((campaign_task(number) for number in reversed(profile.attempts) if number in ALL), None)


def take_up(store: Store, profile: Profile, task: Task) -> "PuzzleSession":
    """Let the person go on with a task from where they stopped. Each move is noted in them."""
    from ..match.puzzle_session import PuzzleSession  # it loads the hints' search, which the title does without

    level = "" if task.number else level_text(task.puzzle)
    begun = next((saved for saved in other_puzzles(profile) if level and _is_attempt_at(saved, level)), None)

    def save(session: PuzzleSession) -> None:
        profile.last_puzzle = task.number
        profile.has_turned |= any(planting.pose for planting in session.position.placed)
        if not task.number:
            now = None if session.solved else OtherPuzzle(level, task.series, session.attempt)
            keep_other(profile, now, instead_of={level, begun.level if begun else level})
        elif session.solved:
            profile.attempts.pop(task.number, None)
        else:
            profile.attempts[task.number] = session.attempt
        if session.solved:
            _note_solved(profile, task, session)

    attempt = begun.attempt if begun else profile.attempts.get(task.number, Attempt())
    try:
        return PuzzleSession(task.puzzle, attempt, save)
    except BadRecord as error:
        store.log(f"puzzle {task.number}: {error}: {encode(attempt).decode()}")
        store.notices.append(Notice("puzzle_restarted"))
        return PuzzleSession(task.puzzle, None, save)


def keep_other(profile: Profile, latest: OtherPuzzle | None, instead_of: set[str]) -> None:
    kept = [saved for saved in other_puzzles(profile) if saved.level not in instead_of]
    if latest:
        # Each try in the editor is another level, and they would soon bury everything else.
        kept = [latest, *(saved for saved in kept if not saved.series == latest.series == EDITED)]
    profile.other_puzzle, profile.earlier_puzzles = next(iter(kept), None), kept[1:]


def _note_solved(profile: Profile, task: Task, session: "PuzzleSession") -> None:
    seconds = session.unaided_seconds
    if number := task.number:
        if seconds and number not in profile.stars and is_quick(number, seconds):
            profile.with_ease.add(number)
        profile.stars[number] = max(session.stars, profile.stars.get(number, 0))
        profile.efforts.pop(number, None)
        profile.hints[number] = profile.hints.get(number, 0) + len(session.attempt.hinted)
        profile.flowers[number] = picture_of(task.puzzle, session.position.placed)
        if earns_extra_star(task, session):
            profile.extra_stars.add(number)
    elif task.series in SERIES:
        profile.endless[task.series] = profile.endless.get(task.series, 0) + 1
    elif day := day_of(task.series):
        (profile.childs_days if is_childs(task.series) else profile.days).add(day)
        if seconds:
            profile.day_times[task.series] = min(seconds, profile.day_times.get(task.series, seconds))
    elif task.series in SIDE_PATH:
        profile.path_stars[task.series] = max(session.stars, profile.path_stars.get(task.series, 0))
    elif task.series != DAILY:
        profile.solved_codes.add(write_code(task.puzzle))


def picture_of(puzzle: Puzzle, placed: Sequence[Planting]) -> str:
    bed = puzzle.plot.bed
    return "/".join(write_picture(puzzle.plot.flowers(*puzzle.fixed, *placed), bed.rows, bed.columns))


def has_solved(profile: Profile, puzzle: Puzzle) -> bool:
    """The puzzle comes from a level file or a code."""
    return write_code(puzzle) in profile.solved_codes


def earns_extra_star(task: Task, session: "PuzzleSession") -> bool:
    return task.number in EXTRA_STAR and session.solved and session.obeys_neighbour_rule
