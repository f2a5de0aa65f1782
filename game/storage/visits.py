"""How much the kiosk is used, by day. Nothing here is about any person."""

from collections import Counter
from datetime import date

import msgspec

from .documents import Document

DAYS_KEPT = 400


class Counts(msgspec.Struct, omit_defaults=True):
    visits: int = 0
    seconds: int = 0
    matches: dict[str, int] = {}  # those that were played to the end, by game
    puzzles: int = 0  # solved
    errors: int = 0
    begun: dict[str, int] = {}  # matches, by game

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.visits + other.visits,
            self.seconds + other.seconds,
            dict(Counter(self.matches) + Counter(other.matches)),
            self.puzzles + other.puzzles,
            self.errors + other.errors,
            dict(Counter(self.begun) + Counter(other.begun)),
        )

    @property
    def figures(self) -> dict[str, int]:
        """The figures are keyed by the names of their texts."""
        return {
            "visits": self.visits,
            "minutes": round(self.seconds / 60),
            "begun": sum(self.begun.values()),
            "matches": sum(self.matches.values()),
            "puzzles": self.puzzles,
            "errors": self.errors,
        }


class Visits(Document):
    version: int = 2
    days: dict[date, Counts] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        self.version = max(2, self.version)  # version 1 lacks only the matches that were begun

    def add(self, today: date, counts: Counts) -> None:
        """Days go by their number and not by their age, so a clock that jumps ahead erases nothing."""
        so_far = self.days.pop(today, Counts())
        self.days = dict(sorted(self.days.items())[1 - DAYS_KEPT :]) | {today: so_far + counts}

    def last(self, days: int, today: date) -> Counts:
        """Return the sum of so many days, today included."""
        return sum((counts for day, counts in self.days.items() if 0 <= (today - day).days < days), Counts())
