"""Merges two computers' files of one person. Each rule keeps the best of both, so a second merge changes nothing."""

from collections.abc import Callable, Mapping
from operator import or_
from typing import Any

from ..match.history import BadRecord
from ..match.puzzle_session import Attempt
from .documents import Effort, Ornament, OtherPuzzle, Profile
from .own_garden import PRICES
from .progress import has_solved, keep_other, other_puzzles, saved_puzzle

_Rule = Callable[[Any, Any], Any]


def _ours(ours: Any, theirs: Any) -> Any:
    return ours


def _by_key(rule: _Rule) -> _Rule:
    def merged(ours: Mapping[Any, Any], theirs: Mapping[Any, Any]) -> dict[Any, Any]:
        return {**ours, **{key: rule(ours[key], value) if key in ours else value for key, value in theirs.items()}}

    return merged


def _by_first(rule: _Rule) -> _Rule:
    """The field is a tuple of pairs that stands for a dict."""
    return lambda ours, theirs: tuple(_by_key(rule)(dict(ours), dict(theirs)).items())


def _work_in(attempt: Attempt) -> int:
    try:
        return len(attempt.moves)
    except BadRecord:
        return -1


def _further(ours: Attempt, theirs: Attempt) -> Attempt:
    return ours if ours == theirs else max(ours, theirs, key=lambda one: (_work_in(one), len(one.hinted)))


def _harder(ours: Effort, theirs: Effort) -> Effort:
    refusals = _by_first(max)(ours.refusals, theirs.refusals)
    return Effort(max(ours.seconds, theirs.seconds), max(ours.take_backs, theirs.take_backs), refusals)


def _richer(ours: list[Ornament], theirs: list[Ornament]) -> list[Ornament]:
    """One garden stays whole, since two layouts together would overlap and cost more than was earned."""
    return max(ours, theirs, key=lambda garden: sum(PRICES.get(ornament.kind, 0) for ornament in garden))


# A count takes the higher of the two, since a sum would count twice what both had before they parted.
RULES: dict[str, _Rule] = {
    **dict.fromkeys(
        ("version", "id", "animal", "outfit", "age", "key", "block", "one_key", "name", "shown_name"), _ours
    ),
    **dict.fromkeys(
        ("extra_stars", "practised", "welcomed", "days", "childs_days", "solved_codes", "other_names"), or_
    ),
    **dict.fromkeys(("stars", "hints", "endless", "path_stars"), _by_key(max)),
    **dict.fromkeys(("other_puzzle", "earlier_puzzles"), _ours),  # `merge` takes these two together
    "times": _by_first(lambda ours, theirs: max(ours, theirs, key=len)),
    "crowns": max,
    "garden_games": max,
    "game_stars": max,
    "ornaments": _richer,
    "sums": _by_key(lambda ours, theirs: (max(ours[0], theirs[0]), max(ours[1], theirs[1]))),
    "attempts": _by_key(_further),
    "efforts": _by_key(_harder),
    "last_puzzle": lambda ours, theirs: ours or theirs,
    "best": _by_key(min),
    "day_times": _by_key(min),
    "with_ease": or_,
    "flowers": _by_key(_ours),
    "has_turned": max,
}


def merge(ours: Profile, theirs: Profile) -> None:
    """Ours keeps its name and its look."""
    solved_before, begun_here = set(ours.stars), set(ours.attempts)
    for field, rule in RULES.items():
        setattr(ours, field, rule(getattr(ours, field), getattr(theirs, field)))
    if not ours.name:
        ours.name, ours.shown_name = theirs.name, theirs.shown_name
    ours.other_names |= {theirs.name, theirs.seat.name} - {"", ours.name, ours.seat.name}
    for number in ours.stars:
        ours.efforts.pop(number, None)
        if not (number in solved_before and number in begun_here):  # unless it is being played again here
            ours.attempts.pop(number, None)
    _merge_other_puzzles(ours, theirs)


def _merge_other_puzzles(ours: Profile, theirs: Profile) -> None:
    kept: dict[str, OtherPuzzle] = {saved.level: saved for saved in other_puzzles(ours)}
    for saved in other_puzzles(theirs):
        if here := kept.get(saved.level):
            kept[saved.level] = OtherPuzzle(here.level, here.series, _further(here.attempt, saved.attempt))
        elif not ((puzzle := saved_puzzle(saved)) and has_solved(ours, puzzle)):
            kept[saved.level] = saved
    ours.other_puzzle, ours.earlier_puzzles = None, list(kept.values())
    keep_other(ours, None, instead_of=set())
