"""A seat's age and what it is played with are each chosen from three pictures, on its panel or in its menu."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from ...art.drawing import Drawing, icon, rect, stroke
from ...engine.intents import FINGER
from ...match.options import FOR_SMALL_CHILDREN
from ...match.seating import PANEL
from ...match.seats import Age, Device, Seat
from ...storage.seated_people import identified, remember, with_usual_keys
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns
from ...ui.widgets import Button
from ..context import Context
from ..host import seat_keys
from ..host.marks import AGE_ICONS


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
    """A key with no free square round it is given up for a spare block. It is None if there is none of those."""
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


def _paint_picture(art: Drawing, chosen: bool, offered: bool, canvas: Canvas, place: FRect) -> None:
    canvas.art(art, place.center, min(place.size) - 10, opacity=1 if chosen or offered else 0.55)
    if chosen:
        canvas.frame(place, theme.INK, 12, 3)
    if offered:
        canvas.art(icon("plus"), place.move(-8, 6).topright, 26)


def _picture(
    id: str, place: FRect, act: Callable[[], None], label: str, art: Drawing, chosen: bool, offered: bool = False
) -> Button:
    colour = theme.SUN if chosen else theme.MINT if offered else theme.CREAM
    return Button(id, place, act, label, colour=colour, radius=12, paint=partial(_paint_picture, art, chosen, offered))


def _thirds(area: FRect) -> list[FRect]:
    return columns(area, FILL, FILL, FILL, gap=5)


def age_buttons(app: Context, number: int, area: FRect) -> list[Button]:
    now, t = app.store.settings.seats[number].age, app.texts
    choose = partial(set_age, app, number)
    return [
        _picture(f"{age} {number}", place, partial(choose, age), t(f"age.{age}"), icon(AGE_ICONS[age]), age is now)
        for age, place in zip(Age, _thirds(area), strict=True)
    ]


def control_buttons(app: Context, number: int, area: FRect, refuse: Callable[[str], None]) -> list[Button]:
    seat, t, (left, middle, right) = app.store.settings.seats[number], app.texts, _thirds(area)
    on_keys, offered = seat.device is Device.KEYBOARD, is_offered_four_keys(app, number)
    four, one = partial(_take_four_keys, app, number, refuse), partial(_take_one_key, app, number)
    mouse = partial(_take_mouse, app, number)
    return [
        _picture(
            f"four keys {number}", left, four, t("seat.four_keys"), _FOUR_KEYS, on_keys and bool(seat.block), offered
        ),
        _picture(f"one key {number}", middle, one, t("seat.one_key"), _ONE_KEY, on_keys and not seat.block),
        _picture(f"mouse {number}", right, mouse, t("seat.mouse"), icon("hand"), seat.key == PANEL),
    ]
