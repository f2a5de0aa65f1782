"""A profile's way through the puzzles: what is being played, and what solving it earns."""

from dataclasses import dataclass

from ..play.history import BadRecord
from ..play.puzzle_grower import DAILY as DAILY
from ..play.puzzle_session import Attempt, PuzzleSession
from ..rules.garden.campaign import ALL, EXTRA_STAR
from ..rules.garden.puzzle import Puzzle
from .documents import OtherPuzzle, Profile
from .levels import campaign_path, level_text, load_level, parse_level
from .store import Notice, Store
from .toml_file import BadFile

EDITED = "editor"


@dataclass(frozen=True)
class Task:
    """A puzzle, and where it comes from."""

    puzzle: Puzzle
    number: int = 0  # in the campaign; 0 outside it
    series: str = ""  # outside the campaign: DAILY, EDITED, or a rule and a difficulty such as "bugs 3"


def campaign_task(number: int) -> Task:
    return Task(load_level(campaign_path(number)), number)


def _saved_puzzle(saved: OtherPuzzle) -> Puzzle | None:
    try:
        return parse_level(saved.level.replace("\x7f", " "))  # an older save can have a DEL in its title
    except BadFile:
        return None  # edited by hand; it stays in the profile


def _is_attempt_at(saved: OtherPuzzle, level: str) -> bool:
    """An older save can spell the same level in another way."""
    puzzle = _saved_puzzle(saved)
    return level == (level_text(puzzle) if puzzle else saved.level)


def unfinished_task(profile: Profile) -> Task | None:
    if profile.last_puzzle in profile.attempts and profile.last_puzzle in ALL:
        return campaign_task(profile.last_puzzle)
    if profile.other_puzzle:
        puzzle = _saved_puzzle(profile.other_puzzle)
        return Task(puzzle, series=profile.other_puzzle.series) if puzzle else None
    return next((campaign_task(number) for number in reversed(profile.attempts) if number in ALL), None)


def take_up(store: Store, profile: Profile, task: Task) -> PuzzleSession:
    """The profile's go at a task, from where it stopped. Every change is saved."""
    level = "" if task.number else level_text(task.puzzle)

    def save(puzzling: PuzzleSession) -> None:
        profile.last_puzzle = task.number
        if not task.number:
            profile.other_puzzle = None if puzzling.solved else OtherPuzzle(level, task.series, puzzling.attempt)
        elif puzzling.solved:
            profile.attempts.pop(task.number, None)
            profile.stars[task.number] = max(puzzling.stars, profile.stars.get(task.number, 0))
            if earns_extra_star(task, puzzling):
                profile.extra_stars.add(task.number)
        else:
            profile.attempts[task.number] = puzzling.attempt
        store.save(store.profiles)

    other = profile.other_puzzle
    attempt = other.attempt if other and _is_attempt_at(other, level) else profile.attempts.get(task.number, Attempt())
    try:
        return PuzzleSession(task.puzzle, attempt, save)
    except BadRecord as error:
        store.log(f"puzzle {task.number}: {error}: {attempt}")
        store.notices.append(Notice("puzzle_restarted"))
        return PuzzleSession(task.puzzle, None, save)


def earns_extra_star(task: Task, puzzling: PuzzleSession) -> bool:
    return task.number in EXTRA_STAR and puzzling.solved and puzzling.obeys_neighbour_rule
