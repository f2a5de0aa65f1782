"""The words for a puzzle, and the ways into and out of one."""

from collections.abc import Callable, Sequence
from functools import partial

from ....language import Texts
from ....match.puzzle_grower import DAILY, is_childs
from ....rules.puzzles import campaign
from ....rules.puzzles.endless import SERIES
from ....storage.own_garden import puzzle_after
from ....storage.progress import EDITED, Task, campaign_task, side_path_task
from ....storage.taught import has_practised
from ....storage.titles import number_title
from ...context import Context
from ...screens import Screen


def task_title(t: Texts, task: Task) -> str:
    if task.number:
        return number_title(t, task.number)
    if task.series in SERIES:
        return t(f"more.{SERIES[task.series][0]}")
    if task.series in campaign.SIDE_PATH:
        return t("puzzle.number", n=campaign.SIDE_PATH[task.series])
    return task.puzzle.title or t("more.daily" if task.series.startswith(DAILY) else "puzzle.other")


def setting_of(task: Task) -> str:
    """A puzzle from outside the campaign goes where its rule is at home."""
    if task.series in campaign.SIDE_PATH:
        return campaign.chapter_of(campaign.SIDE_PATH_FROM)
    return campaign.chapter_of(task.number) if task.number else task.puzzle.ideas[-1]


def topics_of(task: Task) -> Sequence[str]:
    return task.puzzle.ideas


def topic_of(task: Task) -> str:
    return topics_of(task)[0]


def open_task(app: Context, task: Task) -> None:
    puzzler = [app.profile.seat]
    topics = () if task.number in campaign.SPROUTS else topics_of(task)  # there the pointing hand is the whole lesson
    new = [topic for topic in topics if not has_practised(app.store, topic, puzzler)]
    app.scenes.go(Screen.PUZZLE, task, new)


def leave_task(app: Context, task: Task) -> None:
    if task.number:
        app.scenes.go(Screen.MAP, task.number)
    elif task.series.startswith(DAILY):
        app.scenes.go(Screen.CALENDAR, is_childs(task.series))
    elif task.series in campaign.SIDE_PATH:
        app.scenes.go(Screen.SIDE_PATH)
    elif task.series == EDITED:
        app.scenes.go(Screen.EDITOR)
    else:
        app.scenes.go(Screen.MORE)


def task_after(app: Context, task: Task) -> Callable[[], None] | None:
    if task.series in SERIES:
        return app.scenes.going(Screen.GROWING, task.series)
    if task.series in campaign.SIDE_PATH:
        return partial(open_task, app, _towards_the_paths_end(app))
    number = puzzle_after(app.store.profiles, app.profile, task.number) if task.number else None
    if (task.number, number) == (campaign.SIDE_PATH_FROM, campaign.SIDE_PATH_TO) and not app.store.profiles.todays:
        return app.scenes.going(Screen.SIDE_PATH)
    return None if number is None else lambda: open_task(app, campaign_task(number))


def _towards_the_paths_end(app: Context) -> Task:
    unsolved = (series for series in campaign.SIDE_PATH if series not in app.profile.path_stars)
    return next(map(side_path_task, unsolved), campaign_task(campaign.SIDE_PATH_TO))
