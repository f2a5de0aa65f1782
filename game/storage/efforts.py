"""Measures how hard somebody finds a puzzle that they have not solved, and judges who needs help."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ..match import Attempt
from ..rules import Refusal
from ..rules.garden.plot import Planting
from ..rules.puzzles.campaign import ALL
from .documents import Effort, Profile
from .progress import campaign_task

_LONGEST_THOUGHT = 60  # seconds; after a longer gap between two inputs, nobody was there
_SECONDS_PER_TILE, _LEAST_SECONDS = 90, 240
_TAKE_BACKS_PER_TILE, _LEAST_TAKE_BACKS = 3, 8
_REFUSALS, _HINTS = 10, 3
_HABIT = 3  # refusals for one reason
_RULES = "outside", "overlap", "picture", "butterfly", "bug", "neighbour"


class _Complaint(Protocol):
    @property
    def refusal(self) -> Refusal: ...

    @property
    def tried(self) -> Planting | None: ...


class EffortMeter:
    """Counts into the person at each move, refusal and pause. At every input, a drag would keep the disk busy."""

    def __init__(self, person: Profile | None, number: int, placed: Sequence[Planting]) -> None:
        self._person, self._number, self._placed = person, number, placed
        self._seen_at: float | None = None
        self._seconds = 0.0  # that the person's count lacks
        self._counted: _Complaint | None = None

    def note(self, now: float, placed: Sequence[Planting], complaint: _Complaint | None) -> None:
        """Note an input. `complaint` is the latest, which may have been counted already."""
        person, number = self._person, self._number
        if not person or not number or number in person.stars:
            return
        refusal = complaint.refusal.reason if complaint and complaint.tried and complaint is not self._counted else ""
        if refusal == "picture" and campaign_task(number).puzzle.plot.bed.butterfly_at:
            refusal = "butterfly"
        self._seconds += 0 if self._seen_at is None else min(now - self._seen_at, _LONGEST_THOUGHT)
        taken_back = not set(self._placed) <= set(placed)
        if refusal or set(placed) != set(self._placed):
            self._count(person, taken_back, refusal)
        self._seen_at, self._placed, self._counted = now, placed, complaint
        if refusal or taken_back:
            person.last_puzzle = number

    def pause(self) -> None:
        if self._person and self._seen_at is not None and self._number not in self._person.stars:
            self._count(self._person)
        self._seen_at = None

    def _count(self, person: Profile, taken_back: bool = False, refusal: str = "") -> None:
        before = person.efforts.get(self._number, Effort())
        refusals = Counter(dict(before.refusals)) + Counter([refusal] if refusal else [])
        person.efforts[self._number] = Effort(
            before.seconds + self._seconds, before.take_backs + taken_back, tuple(refusals.items())
        )
        self._seconds = 0


class Struggle(NamedTuple):
    """Somebody's work so far on a puzzle that they have never solved."""

    number: int
    seconds: float
    refusals: int
    take_backs: int
    hints: int
    habit: str  # the reason for most refusals, if they keep meeting it
    habit_count: int

    @property
    def shares(self) -> dict[str, float]:
        """Each sign of trouble is a share of its limit. A puzzle with more tiles allows more time and take-backs."""
        tiles = len(campaign_task(self.number).puzzle.given)
        return {
            "time": self.seconds / max(_LEAST_SECONDS, _SECONDS_PER_TILE * tiles),
            "refusals": self.refusals / _REFUSALS,
            "take_backs": self.take_backs / max(_LEAST_TAKE_BACKS, _TAKE_BACKS_PER_TILE * tiles),
            "hints": self.hints / _HINTS,
        }

    @property
    def needs_help(self) -> bool:
        """One sign has reached its limit, or two have reached half of it."""
        *_, second, first = sorted(self.shares.values())
        return first >= 1 or second >= 0.5


def struggles(person: Profile) -> list[Struggle]:
    """The latest comes first. A puzzle that was only looked at is left out."""
    numbers = sorted({**person.attempts, **person.efforts}, key=lambda number: number == person.last_puzzle)[::-1]
    found = []
    for number in (number for number in numbers if number in ALL and number not in person.stars):
        effort, hints = person.efforts.get(number, Effort()), len(person.attempts.get(number, Attempt()).hinted)
        refusals = Counter(dict(effort.refusals))
        habits = ((reason, count) for reason, count in refusals.most_common(1) if count >= _HABIT and reason in _RULES)
        habit, count = next(habits, ("", 0))
        if number in person.attempts or refusals or effort.seconds > _LONGEST_THOUGHT:
            found.append(Struggle(number, effort.seconds, refusals.total(), effort.take_backs, hints, habit, count))
    return found


def stuck_at(person: Profile) -> list[Struggle]:
    return [struggle for struggle in struggles(person) if struggle.needs_help]
