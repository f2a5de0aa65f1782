"""Changes a seat's age, and what it is played with."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ...art import Drawing, rect, stroke
from ...engine import FINGER
from ...match import FOR_SMALL_CHILDREN, Age, Device, Seat
from ...match.seating import PANEL
from ...storage import identified, remember, with_usual_keys
from ...ui import theme
from ...ui.tree import Badge, Item, OnChoose, chosen_colour, poster
from .. import Context
from ..host import seat_keys


def _key_caps(*places: tuple[float, float]) -> Drawing:
    caps = "".join(rect(x, y, 40, 40, 9, theme.WHITE) for x, y in places)
    return Drawing(f"<g {stroke(theme.INK, 6)}>{caps}</g>")


_FOUR_KEYS, _ONE_KEY = _key_caps((6, 6), (54, 6), (6, 54), (54, 54)), _key_caps((30, 30))


def put_seat(app: Context, number: int, seat: Seat) -> None:
    seats = app.store.settings.seats
    seats[number] = seat
    remember(app.store.profiles, [identified(app.store.profiles, seat)])
    app.store.seat(seats)


def set_age(app: Context, number: int, age: Age) -> None:
    settings = app.store.settings
    if settings.seats[number].age is age:
        return
    # Who is small decides these options and the delays, so what was chosen for another table is dropped.
    for chosen in settings.options.values():
        for option in FOR_SMALL_CHILDREN:
            chosen.pop(option.id, None)
    settings.seats = [replace(seat, delay=None) for seat in settings.seats]
    put_seat(app, number, settings.seats[number].aged(age))


def _on_keyboard(app: Context, number: int, *, one_key: bool) -> tuple[Seat, list[Seat]]:
    """Return the seat with its own key, its usual key or none, and the other seats."""
    others = list(app.store.settings.seats)
    seat = replace(others.pop(number), one_key=one_key, block=())
    if seat.device is not Device.KEYBOARD:
        seat = with_usual_keys(app.store.profiles, [*others, replace(seat, key="", label="")])[-1]
    return seat, others


def with_four_keys(app: Context, number: int) -> Seat | None:
    """Give up a key with no free square round it for a spare block. Return None if there is none of those."""
    seat, others = _on_keyboard(app, number, one_key=False)
    seat = seat_keys.with_block(app, seat, others)
    return seat if seat.block else seat_keys.with_spare_block(app, seat, others)


def is_offered_four_keys(app: Context, number: int) -> bool:
    seat = app.store.settings.seats[number]
    has_one = seat.device is Device.KEYBOARD and not (seat.bot or seat.block or seat.one_key)
    return has_one and with_four_keys(app, number) is not None


def _take_four_keys(app: Context, number: int, refuse: Callable[[str], None]) -> None:
    if app.store.settings.seats[number].block and app.store.settings.seats[number].device is Device.KEYBOARD:
        return
    if seat := with_four_keys(app, number):
        put_seat(app, number, seat)
    else:
        refuse(app.texts("keys.no_square"))


def _take_one_key(app: Context, number: int) -> None:
    seat, others = _on_keyboard(app, number, one_key=True)
    put_seat(app, number, seat if seat.key else seat_keys.with_spare_key(app, seat, others))


def _take_mouse(app: Context, number: int) -> None:
    """A mouse has one owner, so whoever had it waits for keys. A touch screen has room for everybody."""
    seats = app.store.settings.seats
    if app.devices.in_use != FINGER:
        seats[:] = [replace(seat, key="") if seat.key == PANEL else seat for seat in seats]
    put_seat(app, number, replace(seats[number], key=PANEL, label="", block=()))


def controls(app: Context, number: int, refuse: Callable[[str], None]) -> list[Item]:
    seat = app.store.settings.seats[number]
    on_keys = seat.device is Device.KEYBOARD

    def picture(id: str, art: str | Drawing, action: OnChoose, chosen: bool) -> Item:
        label, tick = app.texts(f"seat.{id.replace(' ', '_')}"), Badge("tick") if chosen else None
        return poster(id, label, action, art, tick, colour=chosen_colour(chosen), text_size=theme.SMALL)

    return [
        picture("four keys", _FOUR_KEYS, partial(_take_four_keys, app, number, refuse), on_keys and bool(seat.block)),
        picture("one key", _ONE_KEY, partial(_take_one_key, app, number), on_keys and not seat.block),
        picture("mouse", "hand", partial(_take_mouse, app, number), seat.key == PANEL),
    ]
