"""What lasts from one match to the next: the evening's crowns, the table's records, and the trophies."""

import time
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..match import Seat, humans
from ..match.catalog import CATALOG
from ..match.record import Record
from .documents import Settings, TableRecord, Trophy

_EVENING_ENDS = 5 * 3600  # seconds after its last match


class RecordHeld(NamedTuple):
    what: str  # "quickest" or "score"
    by: TableRecord
    new: bool


def crowns_tonight(settings: Settings) -> dict[str, int]:
    return settings.crowns if abs(time.time() - settings.crowned_at) < _EVENING_ENDS else {}


def _wearer(seat: Seat) -> str:
    """A guest may get the animal that a bot had, but not its crowns."""
    return f"{seat.look} bot" if seat.bot else seat.person or seat.look


def crowns_of(settings: Settings, seat: Seat) -> int:
    return crowns_tonight(settings).get(_wearer(seat), 0)


def crown_winners(settings: Settings, record: Record) -> None:
    crowns = dict(crowns_tonight(settings))
    for seat in record.result.winners if record.result and record.seats[1:] else ():
        crowns[_wearer(record.seats[seat])] = crowns_of(settings, record.seats[seat]) + 1
    settings.crowns, settings.crowned_at = crowns, time.time()


def keep_trophies(settings: Settings, record: Record) -> None:
    """A Cup that a person wins goes on the shelf. A bot's does not."""
    if not CATALOG[record.game].picks_games or not record.result:
        return
    for number in record.result.winners:
        seat, points = record.seats[number], record.result.scores[number]
        if not seat.bot:
            trophy = Trophy(seat.animal, seat.name, points, seat.outfit, seat.person, day=date.today())
            settings.trophies = [*settings.trophies, trophy]


def keep_records(settings: Settings, record: Record, quickest: Mapping[int, float]) -> list[RecordHeld]:
    """Return this game's records after this match. No bot holds one, and each number of seats has a best score."""
    people, held = humans(record.seats), []
    scores = dict(enumerate(record.result.scores)) if record.result and CATALOG[record.game].has_high_score else {}
    for what, key, values, sign in (
        ("quickest", f"{record.game} quickest", quickest, -1),
        ("score", f"{record.game} score {len(record.seats)}", scores, 1),
    ):
        before = settings.records.get(key)
        for number in people:
            value, standing = round(values.get(number, 0), 2), settings.records.get(key)
            if value and (not standing or sign * value > sign * standing.value):
                seat = record.seats[number]
                settings.records[key] = TableRecord(seat.animal, seat.name, value, seat.outfit, seat.person)
        if now := settings.records.get(key):
            held.append(RecordHeld(what, now, new=bool(before) and now != before))
    return held
