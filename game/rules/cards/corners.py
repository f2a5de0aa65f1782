"""The table's four corners. They count in reading order: top left, top right, bottom left, bottom right."""

CLOCKWISE = (0, 1, 3, 2)
_SIDE, _PLOT = 6, 3  # cards in a row of the table, and of one corner's plot


def corner_of_place(place: int) -> int:
    row, column = divmod(place, _SIDE)
    return 2 * (row // _PLOT) + column // _PLOT


def corner_of_seat(seat: int, seats: int) -> int:
    """Seats go up the left side and down the right. Where a side has an odd number, the lower corner has more."""
    on_left = (seats + 1) // 2
    row = on_left - 1 - seat if seat < on_left else seat - on_left
    return 2 * (row >= on_left // 2) + (seat >= on_left)


def seats_in(corner: int, seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(seats) if corner_of_seat(seat, seats) == corner)
