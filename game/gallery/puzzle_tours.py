"""The tours of the puzzles and the editor."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from ..match import ANIMALS, Attempt, Level, bot_seats
from ..match.catalog import CATALOG
from ..match.match import Match
from ..match.puzzle_grower import daily_series
from ..match.puzzle_session import PLACE, WHERE
from ..match.replay import play_out
from ..rules.garden.planting import Put, TakeOut
from ..rules.puzzles.endless import SERIES
from ..rules.puzzles.examples import RECIPES
from ..rules.puzzles.hints import PlantNext
from ..rules.puzzles.sketch import Sketch
from ..scenes import Screen
from ..scenes.garden.puzzle.puzzle import PuzzleScene
from ..scenes.host import match_setup
from ..storage import OtherPuzzle, Store, campaign_task, level_text, load_kit
from ..storage.own_levels import save_level
from .rig import Rig
from .staging import GLANCE, choose, once_each, show, show_above, table


def solve_by_hints(rig: Rig) -> Iterator[str]:
    scene = rig.scenes.top
    assert isinstance(scene, PuzzleScene)
    session = scene.session
    while not session.solved:
        rig.tap("h")
        rig.wait_until(lambda: session.hint)
        while isinstance(hint := session.hint, PlantNext) and hint.reason and session.hint_stage < PLACE:
            rig.wait(GLANCE)
            yield f"look-{hint.reason.idea}" if session.hint_stage == WHERE else f"why-{hint.reason.kind}"
            rig.tap("h")
        rig.wait(GLANCE)
        yield "hint"
        if hint := session.hint:
            session.play(Put(0, hint.planting) if isinstance(hint, PlantNext) else TakeOut(0, hint.tiles))


def puzzlers_aids(rig: Rig) -> Iterator[str]:
    show(rig, Screen.PUZZLE, campaign_task(10))
    choose(rig, "photo")
    yield "enlarged"
    show(rig, Screen.PUZZLE, campaign_task(100))
    choose(rig, "pencil", "cell (0, 0)", "cell (1, 2)", "cell (1, 2)", *["cell (2, 1)"] * 3, "tile 3")
    yield "notes"
    choose(rig, "rules")
    yield "rules"
    profile, last = rig.app.profile, date.today().replace(day=1) - timedelta(1)
    profile.days = {last - timedelta(days) for days in range(31) if days % 4 != 3}
    profile.day_times = {daily_series(day): 95 + 41 * day.day for day in profile.days}
    show(rig, Screen.CALENDAR, False, last)
    yield "month"
    rig.app.store.settings.sketch = Sketch.of(
        campaign_task(29).puzzle.with_bed(neighbours=False), load_kit().plot().tiles
    )
    show(rig, Screen.EDITOR)
    yield "second-answer"


def puzzles(rig: Rig) -> Iterator[str]:
    for number in 101, 109, 1, 10, 16, 28, 50, 58, 63, 72, 85, 100:
        show(rig, Screen.PUZZLE, campaign_task(number))
        yield str(number)
    show(rig, Screen.PUZZLE, campaign_task(60))
    yield from once_each(solve_by_hints(rig))
    show(rig, Screen.PUZZLE, campaign_task(31), ["bugs"])
    yield "lesson"
    show(rig, Screen.PUZZLE, campaign_task(43))
    rig.tap("return", "left", "left", "return", "h")
    rig.wait(0.5)
    yield "carrying"
    rig.tap("backspace")
    for _ in solve_by_hints(rig):
        pass
    rig.wait(4)
    yield "solved"
    yield from puzzlers_aids(rig)


def extras(rig: Rig) -> Iterator[str]:
    rig.app.profile.endless = {"plain 1": 12, "bugs 3": 1}
    rig.app.profile.days = {date.today() - timedelta(days) for days in (1, 2, 5)}
    show(rig, Screen.CALENDAR)
    yield "calendar"
    show(rig, Screen.SIDE_PATH)
    yield "side-path"
    show(rig, Screen.MORE)
    rig.scenes.go(Screen.GROWING, "both 5")
    rig.app.store.settings.taught += RECIPES
    rig.wait_until(lambda: rig.scenes.state is Screen.PUZZLE)
    rig.wait(1)
    yield "endless"
    rig.tap("h")
    rig.wait(1)
    for number, series in zip(range(11, 100, 8), [f"daily {date.today()}", "", *[*SERIES][::3]], strict=False):
        rig.app.profile.earlier_puzzles.append(OtherPuzzle(level_text(campaign_task(number).puzzle), series, Attempt()))
    show(rig, Screen.MORE)
    yield "more"
    choose(rig, "unfinished")
    yield "unfinished"
    choose(rig, "back")
    choose(rig, "continue")
    rig.tap("escape")
    show_above(rig, Screen.SHARE, campaign_task(45))
    yield "share"
    show(rig, Screen.EDITOR)
    yield "new-sketch"
    rig.app.store.settings.sketch = Sketch(
        ("#######", "#..R..#", "#.....#", "#.B...#", "##...##", "#######"), (11, 8, 6, 4)
    )
    for name, screen in ("editor", Screen.EDITOR), ("levels", Screen.LEVELS):
        show(rig, screen)
        yield name
    show(rig, Screen.TITLE)
    yield "title"
    rig.app.store.settings.seats = table(rig, CATALOG["quick"], len(ANIMALS))
    show_above(rig, Screen.SETTINGS)
    for name, screen in ("keys", Screen.KEYS), ("key-check", Screen.KEY_CHECK):
        show_above(rig, screen)
        yield name
        rig.tap("escape")
    match = Match(match_setup.record_for(rig.app, "school", bot_seats([Level.EASY] * 2), {}), rig.app.dice)
    play_out(match)
    show(rig, Screen.REPLAY, match.record)
    rig.wait(5)
    yield "replay"


def editor(rig: Rig) -> Iterator[str]:
    """Show the screens that use level files, and so need a folder."""
    with TemporaryDirectory() as folder:
        rig.app.store = Store(Path(folder))
        for number in 53, 88, 12, 40:
            save_level(rig.app.store, campaign_task(number).puzzle)
        show(rig, Screen.EDITOR)
        choose(rig, "map", "delete puzzle-004.toml")
        yield "open"
        for number in 1, 2, 3:
            choose(rig, f"level puzzle-00{number}.toml")
            yield f"level-{number}"
            choose(rig, "map")
        choose(rig, "back", "brush plant", "tile 6", "tile 6", "cell (0, 0)")
        yield "refusal"
        choose(rig, "bin")
        yield "planting"
        choose(rig, "undo")
        choose(rig, "folder")
        yield "replace"
        rig.app.store.flush()
        rig.app.store = Store(None)
