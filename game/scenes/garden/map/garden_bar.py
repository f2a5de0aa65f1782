"""The buttons in the sky above a person's garden."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ....art import animal, icon, thing_art
from ....storage import purse
from ....ui import FILL, Button, Canvas, columns, is_tall, page_of, tag, theme
from ... import Context, Screen
from ..puzzle.tasks import open_task, task_on_the_way, task_title

_SMALL = 62


def _paint_person(app: Context, canvas: Canvas, rect: FRect) -> None:
    profile = app.profile
    canvas.art(animal(profile.look), (rect.x + 32, rect.centery), 46)
    canvas.text(app.texts.name(profile.seat), (rect.x + 60, rect.centery), align="left", width=rect.width - 142)
    canvas.art(icon("star"), (rect.right - 66, rect.centery), 28)
    canvas.text(str(profile.all_stars), (rect.right - 50, rect.centery), align="left")


def _paint_shop(stars: int, canvas: Canvas, rect: FRect) -> None:
    canvas.art(thing_art("wheelbarrow"), (rect.x + 36, rect.centery - 11), 64)
    tag(canvas, str(stars), (rect.right - 46, rect.centery), theme.WHITE, icon("star"))


def garden_bar(
    app: Context,
    next_number: int | None,
    nearest_bed: int,
    *,
    shop: Callable[[], None],
    to_the_gate: Callable[[], None],
    save_picture: Callable[[], None],
) -> list[Button]:
    t, scenes, page = app.texts, app.scenes, page_of(app.stage)
    small = _SMALL, _SMALL, _SMALL, 0 if app.is_kiosk else _SMALL
    if is_tall(app.stage):
        who, purse_place = columns(page.bar, FILL, 160, gap=12)
        onward, gate, plain, more, camera = columns(page.body.move_to(height=64), FILL, *small, gap=12)
    else:
        who, onward, purse_place, gate, plain, more, camera = columns(page.bar, 320, FILL, 160, *small, gap=10)
    if next_number:
        task = task_on_the_way(app, next_number)
        mark = "sun" if next_number in app.store.profiles.todays else "play"
        play = partial(open_task, app, task)
        first = Button("next", onward, play, task_title(t, task), mark, colour=theme.SUN, size=26)
    else:
        endless = scenes.going(Screen.MORE)
        first = Button("next", onward, endless, t("more.heading"), "play", colour=theme.SUN, size=20)
    buttons = [
        first,
        Button("shop", purse_place, shop, t("garden.shop"), paint=partial(_paint_shop, purse(app.profile)), terse=True),
        Button("gate", gate, to_the_gate, t("more.daily"), "sun", terse=True),
        Button("map", plain, scenes.going(Screen.MAP, nearest_bed), t("solved.map"), "map", terse=True),
        Button("more", more, scenes.going(Screen.MORE), t("more.heading"), "endless", terse=True),
        Button("picture", camera, save_picture, t("garden.save"), "camera", terse=True),
        Button(
            "profile", who, scenes.going(Screen.PROFILES), t.name(app.profile.seat), paint=partial(_paint_person, app)
        ),
    ]
    return [button for button in buttons if button.rect.width]
