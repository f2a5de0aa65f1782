"""The places in a garden that lead to a puzzle: the beds, the side path, and the day's two easels at the gate."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from ....art import EASELS, land
from ....match.puzzle_grower import daily_series
from ....storage import campaign_task, is_open, number_title, side_path_task
from ....ui import centred
from ... import Context, Screen
from ..puzzle.tasks import open_task


class Stop(NamedTuple):
    """Something on the land that can be chosen."""

    id: str
    place: FRect  # in the land's units
    stand: float  # where on the path the animal goes for it
    action: Callable[[], object]
    label: str = ""


def _play(app: Context, number: int) -> None:
    open_task(app, campaign_task(number))


def _take_step(app: Context, series: str) -> None:
    open_task(app, side_path_task(series))


def puzzle_stops(app: Context) -> Iterator[Stop]:
    t = app.texts
    for child, (x, y) in EASELS.items():
        play = app.scenes.going(Screen.GROWING, daily_series(date.today(), child=child))
        yield Stop("child's day" if child else "day", centred((x, y - 52), 96, 112), x, play, t("more.daily"))
    for number, spot in land.BEDS.items():
        if is_open(app.store.profiles, app.profile, number):
            play, title = partial(_play, app, number), number_title(t, number)
            yield Stop(str(number), centred(spot, *land.BED), land.standing_place(number), play, title)
    for series, spot in land.SIDE_BEDS.items():
        yield Stop(series, centred(spot, *land.SIDE_BED), spot[0], partial(_take_step, app, series), t("more.path"))
