"""Measure how long Tonight takes, with the simulated people of each of its games."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import median
from types import SimpleNamespace
from typing import Any, cast

from game.match import ANIMALS, Age, Seat
from game.match.catalog import CATALOG
from game.match.match import Match
from game.rules import Event
from tools import targets
from tools.matches import new_match, with_block
from tools.people import REFLEXES_BY_AGE, Person, Table
from tools.planters import Planter, Solver
from tools.targets import Figure

_SLOWNESS = {Age.GROWN_UP: 1, Age.CHILD: 2, Age.SMALL_CHILD: 4}
_TABLES = {
    "four grown-ups": [Age.GROWN_UP] * 4,
    "a small child, a child and two grown-ups": [Age.SMALL_CHILD, Age.CHILD, Age.GROWN_UP, Age.GROWN_UP],
}


class _OneGame:
    """A series as it looks to somebody who knows only its present game."""

    def __init__(self, match: Match) -> None:
        self._match, self.rules = match, cast(Any, match.rules).games[match.view().round]
        self.game = CATALOG[self.rules.id]

    @property
    def history(self) -> Any:
        return SimpleNamespace(entries=self._match.history.entries, state=self._match.history.state.game)

    def view(self, seat: int | None = None) -> Any:
        return self._match.view(seat).game

    def __getattr__(self, name: str) -> Any:
        return getattr(self._match, name)


class Guest(Person):
    """For each game, and for the choice between them, it becomes the person who plays that."""

    def __init__(self, match: Match, seat: int, dice: Random) -> None:
        super().__init__(match, seat, dice)
        self._game = ""
        self._person: Person

    def _person_for(self, game: str) -> Person:
        age, seat = self.match.seats[self.seat].age, self.seat
        match = self.match if game == self.match.game.id else cast(Match, _OneGame(self.match))
        if CATALOG[game].family == "garden":
            return (Planter if CATALOG[game].together else Solver)(match, seat, self.dice, _SLOWNESS[age])
        return Person(match, seat, self.dice, REFLEXES_BY_AGE[age])

    def notice(self, events: list[Event]) -> None:
        if (game := self.match.hooks.rules.id) != self._game:
            self._game, self._person = game, self._person_for(game)
            self.plans = self._person.plans
        self._person.notice(events)


def evening(ages: Sequence[Age], seed: int) -> Table:
    seats = [with_block(Seat(animal).aged(age)) for animal, age in zip(ANIMALS, ages, strict=False)]
    match = new_match("tonight", seats, seed)
    return Table(match, [Guest(match, seat, Random(f"{seed} {seat}")) for seat in range(len(seats))])


def tonight(matches: int = 60) -> Iterator[Figure]:
    for name, ages in _TABLES.items():
        minutes = [evening(ages, targets.first_seed + seed).seconds / 60 for seed in range(matches)]
        measured = f"{median(minutes):.1f} minutes, and {max(minutes):.1f} at most"
        yield Figure(f"Tonight with {name}, four keys each", measured, "under 12", max(minutes) < 12)
