"""Hands out keys. A person gets a block of four in a square, or one key where no square is free."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from ...engine import SPARE_KEYS, SQUARES, USUAL_SQUARES, lean
from ...match import Device, Seat, humans
from ...storage import person_at
from .. import Context


def free_keys(app: Context, seats: Sequence[Seat]) -> dict[str, str]:
    """Return the label of each key that is neither a command nor one of these seats'."""
    taken = {button for seat in seats for button in seat.buttons}
    return {key: label for key, label in app.devices.keyboard.seat_keys().items() if key not in taken}


def _others(seats: Sequence[Seat], number: int) -> list[Seat]:
    return [*seats[:number], *seats[number + 1 :]]


def _usual_keys(app: Context, seat: Seat) -> set[str]:
    """Return the keys that people other than this one usually join with."""
    profiles = app.store.profiles
    own = person_at(profiles, seat)
    return {person.key[0] for person in profiles.profiles if person is not own}


def _square_at(app: Context, seat: Seat, free: Collection[str]) -> tuple[str, ...]:
    """The person's own square is best. Otherwise it is the one that leaves most room for those who come later."""
    person, usual_keys = person_at(app.store.profiles, seat), _usual_keys(app, seat)
    still_free = [square for square in USUAL_SQUARES.values() if all(key in free for key in square)]

    def cost(square: tuple[str, ...]) -> tuple[float, ...]:
        return (
            not (person and square == person.block),
            len(usual_keys.intersection(square) - {seat.key}),
            square not in still_free,
            sum(not set(square).isdisjoint(other) for other in still_free),
            lean(square),
        )

    fitting = (square for square in SQUARES if seat.key in square and all(key in free for key in square))
    return min(fitting, key=cost, default=())


def with_block(app: Context, seat: Seat, others: Sequence[Seat]) -> Seat:
    """The seat's key brings three neighbours, if they are free and the person has not chosen one key."""
    if seat.device is Device.CABINET:
        return replace(seat, block=tuple((seat.key, label) for label in app.devices.cabinet.corner_labels(seat.key)))
    if seat.one_key or seat.device is not Device.KEYBOARD:
        return replace(seat, block=())
    free = free_keys(app, others) | {seat.key: seat.label}
    return replace(seat, block=tuple((key, free[key]) for key in _square_at(app, seat, free)))


def joined_with_block(app: Context, seats: Sequence[Seat], key: str) -> list[Seat]:
    return [with_block(app, seat, _others(seats, n)) if seat.key == key else seat for n, seat in enumerate(seats)]


def with_spare_block(app: Context, seat: Seat, others: Sequence[Seat]) -> Seat | None:
    """The seat moves to one of the usual squares. One with somebody's usual key in it goes last."""
    free, usual_keys = free_keys(app, others), _usual_keys(app, seat)
    keys = sorted(USUAL_SQUARES, key=lambda key: not usual_keys.isdisjoint(USUAL_SQUARES[key]))
    moved = (with_block(app, replace(seat, key=key, label=free[key]), others) for key in keys if key in free)
    return next((one for one in moved if one.block), None)


def with_spare_key(app: Context, seat: Seat, others: Sequence[Seat]) -> Seat:
    free, usual_keys = free_keys(app, others), _usual_keys(app, seat)
    key = min((key for key in (*SPARE_KEYS, *free) if key in free), key=usual_keys.__contains__)
    return replace(seat, key=key, label=free[key], block=())


def handed_out(app: Context, seats: Sequence[Seat], waiting: Collection[int]) -> list[Seat]:
    """The seats in `waiting` get their keys. Those with their usual key go first, and those who want one key last."""
    table = list(seats)
    for number in sorted(waiting, key=lambda number: (not seats[number].key, seats[number].one_key)):
        seat, others = table[number], _others(table, number)
        if seat.key:
            table[number] = with_block(app, seat, others)
        else:
            table[number] = with_spare_block(app, seat, others) or with_spare_key(app, seat, others)
    return table


def without_clashes(app: Context, seats: Sequence[Seat]) -> list[Seat]:
    """A stored key may have become a command since, by rebinding or on another layout. Its seat then gives it up."""
    table, keyboard = list(seats), app.devices.keyboard
    for number in reversed(humans(seats)):
        seat, others = table[number], _others(table, number)
        square = tuple(key for key, _ in seat.block)
        if seat.device is Device.KEYBOARD and keyboard.is_shared(seat.key):
            table[number] = replace(seat, key="", label="", block=())
        elif seat.device is Device.CABINET or (
            square and not (seat.key in square and square in SQUARES and free_keys(app, others).keys() >= set(square))
        ):
            table[number] = with_block(app, seat, others)
    return table
