"""Taking seats, and making a table out of whoever has."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..bots.bot import Level
from .seats import MOST_SEATS, Seat, free_animal, humans

PANEL = "panel"  # the key of a seat that was taken by pointer


def added(seats: Sequence[Seat], *, bot: Level | None = None, key: str = "", label: str = "") -> list[Seat]:
    animal = free_animal(seat.animal for seat in seats)
    return [*seats, Seat(animal, bot=bot, key=key, label=label)] if animal else list(seats)


def joined(seats: Sequence[Seat], key: str, label: str, places: int = MOST_SEATS) -> list[Seat]:
    """After somebody pressed a free key. A person who has no key yet gets it, and a bot makes room for a person."""
    table = list(seats)
    for number in humans(seats):
        if not seats[number].key:
            table[number] = replace(seats[number], key=key, label=label)
            return table
    bots = [number for number, seat in enumerate(seats[:places]) if seat.bot]
    if bots and len(seats) >= places:
        table[bots[-1]] = Seat(seats[bots[-1]].animal, key=key, label=label)
        return table
    return added(seats, key=key, label=label)


def playing(seats: Sequence[Seat], places: range) -> list[int]:
    """Who plays when there are too many: people before bots, and then in order. The others watch."""
    return sorted(sorted(range(len(seats)), key=lambda number: seats[number].bot is not None)[: places[-1]])


def completed(seats: Sequence[Seat], places: range, spare_keys: Mapping[str, str]) -> list[Seat]:
    """With a person if nobody has joined, bots up to the fewest seats, and a spare key for each person without one."""
    table = list(seats) or added([])
    while len(table) < places[0]:
        table = added(table, bot=Level.NORMAL)
    free = [key for key in spare_keys if all(seat.key != key for seat in table)]
    for number in humans(table):
        if not table[number].key and free:
            key = free.pop(0)
            table[number] = replace(table[number], key=key, label=spare_keys[key])
    return table
