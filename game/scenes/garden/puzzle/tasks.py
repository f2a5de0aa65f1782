"""The words for a puzzle, and the ways into and out of one."""

from collections.abc import Callable
from functools import partial

from ....language import Texts
from ....match.puzzle_grower import DAILY, day_of, is_childs
from ....rules.puzzles import campaign
from ....rules.puzzles.endless import SERIES
from ....storage import EDITED, Task, campaign_task, has_practised, number_title, puzzle_after, side_path_task
from ... import Context, Screen


def task_title(t: Texts, task: Task) -> str:
    if task.number:
        return number_title(t, task.number)
    if task.series in SERIES:
        return t(f"more.{SERIES[task.series][0]}")
    if task.series in campaign.SIDE_PATH:
        return t("puzzle.number", n=campaign.SIDE_PATH[task.series])
    return task.puzzle.title or t("more.daily" if task.series.startswith(DAILY) else "puzzle.other")


def chapter_behind(task: Task) -> str:
    """A puzzle from outside the campaign goes where its rule is at home."""
    if task.series in campaign.SIDE_PATH:
        return campaign.chapter_of(campaign.SIDE_PATH_FROM)
    return campaign.chapter_of(task.number) if task.number else task.puzzle.ideas[-1]


def open_task(app: Context, task: Task) -> None:
    puzzler = [app.profile.seat]
    topics = () if task.number in campaign.SPROUTS else task.puzzle.ideas  # there the hand is the whole lesson
    new = [topic for topic in topics if not has_practised(app.store, topic, puzzler)]
    app.scenes.go(Screen.PUZZLE, task, new)


def opened_from(app: Context) -> Screen | None:
    """Return the screen from which the person came to the puzzles. One puzzle hands it on to the next."""
    return next((getattr(scene, "origin", screen) for screen, scene in app.scenes.stack), None)


def list_of(task: Task) -> Screen:
    """Return the screen that lists puzzles of this kind."""
    if task.number:
        return Screen.MAP
    if task.series in campaign.SIDE_PATH:
        return Screen.SIDE_PATH
    if task.series.startswith(DAILY):
        return Screen.CALENDAR
    return Screen.EDITOR if task.series == EDITED else Screen.MORE


def go_back(app: Context, screen: Screen | None, number: int, series: str) -> bool:
    """Go to a screen at the place of this puzzle. Say whether it is one that puzzles are opened from."""
    day = day_of(series)
    stop = ("child's day" if is_childs(series) else "day") if day else str(number or series)
    places: dict[Screen, tuple[object, ...]] = {
        Screen.TITLE: ("puzzles",),
        Screen.GARDEN: (f"at {stop}",),
        Screen.MAP: (number,),
        Screen.CALENDAR: (is_childs(series), day),
        **dict.fromkeys((Screen.MORE, Screen.SIDE_PATH, Screen.LEVELS, Screen.EDITOR), ()),
    }
    if screen in places:
        app.scenes.go(screen, *places[screen])
    return screen in places


def leave_task(app: Context, task: Task) -> None:
    if not go_back(app, opened_from(app), task.number, task.series):
        go_back(app, list_of(task), task.number, task.series)


def task_on_the_way(app: Context, number: int) -> Task:
    """Return that puzzle, or the next step of the side path that climbs up to it."""
    is_set_or_begun = number in app.store.profiles.todays or number in app.profile.attempts
    steps = campaign.SIDE_PATH if number == campaign.SIDE_PATH_TO and not is_set_or_begun else ()
    return next((side_path_task(step) for step in steps if step not in app.profile.path_stars), campaign_task(number))


def task_after(app: Context, task: Task) -> Callable[[], None] | None:
    if task.series in SERIES:
        return app.scenes.going(Screen.GROWING, task.series)
    if task.series in campaign.SIDE_PATH:
        return partial(open_task, app, task_on_the_way(app, campaign.SIDE_PATH_TO))
    number = puzzle_after(app.store.profiles, app.profile, task.number) if task.number else None
    return None if number is None else partial(open_task, app, task_on_the_way(app, number))


def clock_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def star_icons(stars: int, number: int = 0, has_extra: bool = False) -> list[str]:
    """Name the icons of a puzzle's three stars, and of the extra one if the campaign's puzzle of that number has it."""
    extra = ["extra-star" if has_extra else "no-extra-star"] if number in campaign.EXTRA_STAR else []
    return ["star" if count < stars else "no-star" for count in range(3)] + extra
