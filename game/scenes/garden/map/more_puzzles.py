"""The puzzles beyond the campaign: endless puzzles, the puzzle of the day, codes, level files and the editor."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from ....art import flower, table_of
from ....art.reasons import endless_art
from ....match.catalog import CATALOG, PUZZLES
from ....match.timing import SLICES_PER_STEP
from ....rules.puzzles.endless import ALL_RULES, GRADES, SERIES
from ....storage import ALPHABET, LONGEST_CODE, BadCode, Task, typed_task, unfinished_other_tasks
from ....ui import Canvas, columns, theme
from ....ui.tree import (
    Along,
    Art,
    Badge,
    Column,
    Grid,
    Item,
    Label,
    Node,
    OnChoose,
    Painted,
    Row,
    Words,
    chosen_colour,
    gauge,
    poster,
)
from ... import Context, Screen
from ...dialogs.text_entry import TextField
from ...host.match_setup import listed_under
from ...host.outdoors import Outdoors
from ..puzzle.tasks import go_back, open_task, opened_from, task_title

SLICES_WHILE_WAITING = 8 * SLICES_PER_STEP


def _count(solved: int) -> Badge | None:
    return Badge(None, str(solved), theme.LEAF) if solved else None


class MorePuzzles(Outdoors):
    def __init__(self, app: Context, focus: str = "") -> None:
        super().__init__(app)
        self._unfinished = unfinished_other_tasks(app.profile)
        played = [*(task.series for task in self._unfinished), *reversed(app.profile.endless), "plain 1"]
        series = next(series for series in played if series in SERIES)
        self._rule = SERIES[series][0]
        self.focus.id = focus or ("continue" if self._unfinished else series)

    def heading(self) -> str:
        return self.t("more.heading")

    def back(self) -> None:
        self.scenes.go(Screen.GARDEN, "more")

    def _rule_item(self, rule: str) -> Item:
        solved = _count(sum(self.app.profile.endless.get(f"{rule} {n}", 0) for n in GRADES))
        tick, choose = Badge("tick", at="topleft") if rule == self._rule else None, partial(self._choose_rule, rule)
        return poster(
            rule, self.t(f"more.{rule}"), choose, Art(endless_art(rule), 150), solved, tick, colour=chosen_colour(tick)
        )

    def _grade(self, difficulty: int) -> Item:
        series = f"{self._rule} {difficulty}"
        flowers = Row(*[Art(flower("R"))] * difficulty, gap=0, width=24 * difficulty, size=24)
        solved = _count(self.app.profile.endless.get(series, 0))
        face = Column(Label(str(difficulty), 44), flowers, solved, gap=0, pad=(6, 14))
        grow = self.scenes.going(Screen.GROWING, series)
        return Item(series, self.t(f"more.level_{difficulty}"), grow, None, theme.WHITE, face=face)

    def _doors(self) -> list[Node]:
        profile, going = self.app.profile, self.scenes.going

        def door(name: str, art: str, action: OnChoose, solved: int = 0) -> Item:
            return poster(name, self.t(f"more.{name}"), action, Art(art, 64), _count(solved), text_size=26)

        doors: list[Node] = [
            door("daily", "sun", going(Screen.CALENDAR), len(profile.days | profile.childs_days)),
            door("path", "flag", going(Screen.SIDE_PATH), len(profile.path_stars)),
        ]
        if not self.app.is_kiosk:
            typing = self.scenes.opening(Screen.TYPING, TextField("more.code", ALPHABET, LONGEST_CODE, self._open_code))
            doors.append(door("code", "code", typing, len(profile.solved_codes)))
            doors += [door("levels", "folder", going(Screen.LEVELS)), door("editor", "pencil", going(Screen.EDITOR))]
        return doors

    def _solo_game(self, game: str) -> Item:
        name = self.t(f"game.{game}")
        face = Row(Art(table_of(CATALOG[game].cover, *CATALOG[game].place), size=150), Words(name), gap=6, pad=8)
        return Item(game, name, self.scenes.going(Screen.SEATS, game), face=face)

    def _ways_on(self) -> Iterator[Item]:
        for task in self._unfinished[:1]:
            label = self.t("title.continue", what=task_title(self.t, task))
            yield Item("continue", label, self.scenes.going(Screen.PUZZLE, task), "play", theme.SUN, text_size=20)
        if self._unfinished[1:]:
            label = self.t("more.unfinished_count", n=len(self._unfinished))
            yield Item("unfinished", label, self.scenes.opening(Screen.UNFINISHED), "map", text_size=20)

    def build(self) -> Node:
        rules, grades = Grid(map(self._rule_item, ALL_RULES), 3), Row(*map(self._grade, GRADES))
        endless = Column(Label(self.t("more.endless"), 26), rules, grades, gap=18, pad=18, colour=theme.SAND)
        onward = (Row if self.upright else Column)(*self._ways_on()) if self._unfinished else None
        others = Column(onward, Grid(self._doors(), shape=(328, 136), most=(340, 190)), size=330)
        solo = [self._solo_game(game.id) for game in listed_under(self.app, PUZZLES)]
        return Along(Column(endless, Row(*solo, size=104) if solo else None), others, gap=24, pad=(0, 4))

    def _choose_rule(self, rule: str) -> None:
        self._rule, self.focus.id = rule, f"{rule} 1"

    def _open_code(self, text: str) -> str | None:
        try:
            task = typed_task(text)
        except BadCode as error:
            return self.t(f"code.{error.kind}")
        open_task(self.app, task)
        return None


class Growing(Outdoors):
    """Shows progress until a puzzle is ready, which after the first it already is."""

    def __init__(self, app: Context, series: str) -> None:
        super().__init__(app)
        self.series, self.origin = series, opened_from(app)

    @property
    def moving(self) -> bool:
        return True

    def back(self) -> None:
        if not go_back(self.app, self.origin, 0, self.series):
            self.scenes.go(Screen.MORE)

    def _paint_flowers(self, canvas: Canvas, area: FRect) -> None:
        for index, (colour, place) in enumerate(zip("RYBW", columns(area, *[104] * 4), strict=True)):
            canvas.art(flower(colour), place.move(0, 14 * self.motion.sway(1, index / 4)).center, 100)

    def build(self) -> Node:
        # Any try may be the one that succeeds, so this is the chance of having finished by now.
        progress = gauge(1 - 0.3**self.age, 22, theme.SUN, theme.GRASS)
        return Column(
            Painted(self._paint_flowers, size=130), Label(self.t("more.growing"), theme.HEADING), progress, gap=24
        )

    def update(self) -> None:
        if self.app.puzzle_grower.tend(self.series, self.app.dice, SLICES_WHILE_WAITING):
            open_task(self.app, Task(self.app.puzzle_grower.pick(), series=self.series))
