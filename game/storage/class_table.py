"""How everybody is getting on, for the grown-ups' corner and for a spreadsheet."""

from collections.abc import Iterator
from typing import NamedTuple

from ..language import Texts
from ..play.sums_tally import OPERATIONS
from ..rules.garden import campaign
from .documents import Profile, Profiles


class Standing(NamedTuple):
    stars: list[int]  # by chapter
    hints: int
    stuck: list[str]  # the puzzles that they have begun and never solved, the latest first
    sums: list[tuple[int, int]]  # made and missed, by operation


def standing(person: Profile) -> Standing:
    stars = [
        sum(person.stars.get(number, 0) + (number in person.extra_stars) for number in numbers)
        for numbers in campaign.CHAPTERS.values()
    ]
    # Before hints were counted, each missing star was at least one.
    hints = sum(max(person.hints.get(number, 0), 3 - count) for number, count in person.stars.items())
    hints += sum(len(attempt.hinted) for attempt in person.attempts.values())
    begun = sorted(person.attempts, key=lambda number: number == person.last_puzzle)[::-1]
    stuck = [campaign.label(number) for number in begun if number not in person.stars]
    return Standing(stars, hints, stuck, [person.sums.get(operation, (0, 0)) for operation in OPERATIONS])


def people_table(profiles: Profiles, t: Texts) -> Iterator[list[object]]:
    yield [
        *(t(f"corner.{column}") for column in ("name", "animal", "stars", "solved", "hints", "stuck", "crowns")),
        *(t(f"group.{chapter}") for chapter in campaign.CHAPTERS),
        *(t(f"corner.{how}", what=name) for name in t("corner.operations").split(", ") for how in ("made", "missed")),
    ]
    for person in profiles.profiles:
        stars, hints, stuck, sums = standing(person)
        animal = t(f"animal.{person.animal}")
        dressed = t(f"animal.{person.outfit}", animal=animal) if person.outfit else animal
        totals = person.all_stars, len(person.stars), hints, " ".join(stuck), person.crowns
        yield [person.name or dressed, dressed, *totals, *stars, *(count for pair in sums for count in pair)]
