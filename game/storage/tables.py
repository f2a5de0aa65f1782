"""How everybody is getting on, for the grown-ups' corner, and tables as files that a spreadsheet opens."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from ..language import Language, Texts
from ..match import alphabet_order
from ..match.catalog import CATALOG
from ..match.sums_tally import OPERATIONS
from ..rules.puzzles import campaign
from .documents import Profile, Profiles
from .efforts import struggles, stuck_at
from .visits import Visits

_BYTE_ORDER_MARK = "\ufeff"
_FORMULA_SIGNS = "=", "+", "-", "@"
# Operators' sheets count on the order of the columns, so these stay first, and anything newer goes after them.
_FIRST_GAMES = "elves school lucky lucky-solo smart smart-solo quick find mine shout domino ultimo rainbow cup"


class Standing(NamedTuple):
    stars: list[int]  # by chapter
    hints: int
    sums: list[tuple[int, int]]  # made and missed, by operation


def standing(person: Profile) -> Standing:
    stars = [
        sum(person.stars.get(number, 0) + (number in person.extra_stars) for number in numbers)
        for numbers in campaign.CHAPTERS.values()
    ]
    # Before hints were counted, each missing star was at least one.
    hints = sum(max(person.hints.get(number, 0), 3 - count) for number, count in person.stars.items())
    hints += sum(len(attempt.hinted) for attempt in person.attempts.values())
    return Standing(stars, hints, [person.sums.get(operation, (0, 0)) for operation in OPERATIONS])


def in_order(profiles: Profiles, t: Texts) -> list[Profile]:
    order = alphabet_order(t("language.alphabet"))
    return sorted(profiles.profiles, key=lambda person: order(person.name or t.name(person.seat)))


def look_name(person: Profile, t: Texts) -> str:
    animal = t(f"animal.{person.animal}")
    return t(f"animal.{person.outfit}", animal=animal) if person.outfit else animal


def _listed(numbers: Iterable[int]) -> str:
    """A Hungarian spreadsheet would read "12 100" and "12,100" as numbers, and "12. 10." as a date."""
    return " · ".join(map(campaign.label, numbers))


def people_table(profiles: Profiles, t: Texts) -> Iterator[list[object]]:
    """A new column goes at the end, so that a sheet that refers to the others goes on working."""
    later = "class", "date", "todays", "todays_solved", "todays_left", "unfinished", "habit"
    yield [
        *(t(f"corner.{column}") for column in ("name", "animal", "stars", "solved", "hints", "stuck", "crowns")),
        *(t(f"group.{chapter}") for chapter in campaign.CHAPTERS),
        *(t(f"corner.{how}", what=name) for name in t("corner.operations").split(", ") for how in ("made", "missed")),
        *(t(f"corner.{column}") for column in later),
    ]
    for person in in_order(profiles, t):
        (stars, hints, sums), stuck, look = standing(person), stuck_at(person), look_name(person, t)
        todays = profiles.set_for(person)
        left = [number for number in todays if number not in person.stars]
        yield [
            *(person.name or look, look, person.all_stars, len(person.stars), hints),
            *(_listed(one.number for one in stuck), person.crowns, *stars),
            *(count for pair in sums for count in pair),
            *(profiles.class_name, date.today().isoformat(), _listed(todays), len(todays) - len(left), _listed(left)),
            _listed(one.number for one in struggles(person)),
            next((t(f"refusal.{one.habit}") for one in stuck if one.habit), ""),
        ]


def visits_table(visits: Visits, t: Texts) -> Iterator[list[object]]:
    """Yield a header, and a row for each day on which the kiosk was on."""
    first = "visits", "minutes", "matches", "puzzles", "errors", *_FIRST_GAMES.split(), "begun"
    columns = list(dict.fromkeys((*first, *CATALOG)))
    yield [t("counts.day"), *(t(f"game.{id}" if id in CATALOG else f"counts.{id}") for id in columns)]
    for day, counts in sorted(visits.days.items()):
        figures = counts.matches | counts.figures
        yield [day.isoformat(), *(figures.get(id, 0) for id in columns)]


def csv_text(rows: Iterable[Iterable[object]], language: Language) -> str:
    """To be written as UTF-8. Where the comma is the decimal mark, spreadsheets expect semicolons between cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if Texts(language)("unit.decimal_mark") == "," else ",")
    writer.writerows(map(_cell, row) for row in rows)
    return _BYTE_ORDER_MARK + text.getvalue()


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS) else value
