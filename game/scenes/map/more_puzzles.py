"""The puzzles beyond the campaign: endless puzzles, the puzzle of the day, codes, level files and the editor."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from ...art._reasons import endless_art
from ...art.drawing import icon
from ...art.garden import flower
from ...play.puzzle_grower import daily_series
from ...play.timing import SLICES_PER_STEP
from ...rules.garden.endless import ALL_RULES, GRADES, SERIES
from ...storage.codes import ALPHABET, LONGEST_CODE, BadCode
from ...storage.progress import DAILY, Task, typed_task, unfinished_other_tasks
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, at_most, columns, grid, inset, placed, rows, spread, tiled
from ...ui.widgets import Button, bar, tag
from ..context import Context
from ..dialogs.text_entry import Entry
from ..puzzle.tasks import open_task, task_title
from ..scene import Menu
from ..screens import Screen, State

SLICES_WHILE_WAITING = 8 * SLICES_PER_STEP


class MorePuzzles(Menu):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._unfinished = unfinished_other_tasks(app.profile)
        played = [*(task.series for task in self._unfinished), *reversed(app.profile.endless), "plain 1"]
        series = next(series for series in played if series in SERIES)
        self._rule = SERIES[series][0]
        self.focus.id = "continue" if self._unfinished else series

    @placed
    def _halves(self) -> list[FRect]:
        """The endless puzzles, and the doors to the others."""
        return along(inset(self.parts.body, 0, 2, 8), FILL, 330 if self.upright else 328, gap=24)

    @placed
    def _endless(self) -> list[FRect]:
        """The heading of the endless puzzles, their rules and their difficulties each have a row."""
        return rows(inset(self._halves[0], 18, 10, 18), 48, FILL, 116, gap=16)

    def heading(self) -> str:
        return self.t("more.heading")

    def buttons(self) -> list[Button]:
        _, rules, grades = self._endless
        buttons = [
            Button(
                rule,
                rect,
                partial(self._choose_rule, rule),
                self.t(f"more.{rule}"),
                colour=theme.SUN if rule == self._rule else theme.CREAM,
                paint=partial(self._paint_rule, rule),
            )
            for rule, rect in zip(ALL_RULES, grid(rules, len(ALL_RULES), 3, 14), strict=True)
        ]
        for difficulty, rect in zip(GRADES, grid(inset(grades, 0, 6, 0), len(GRADES), len(GRADES), 14), strict=True):
            series = f"{self._rule} {difficulty}"
            buttons.append(
                Button(
                    series,
                    rect,
                    self.scenes.going(Screen.GROWING, series),
                    self.t(f"more.level_{difficulty}"),
                    colour=theme.WHITE,
                    paint=partial(self._paint_grade, series, difficulty),
                )
            )
        others: list[tuple[State[...], str, str, Callable[[], None]]] = [
            (Screen.CALENDAR, "daily", "sun", self.scenes.going(Screen.CALENDAR)),
            (Screen.SIDE_PATH, "path", "flag", self.scenes.going(Screen.SIDE_PATH)),
            (
                Screen.TYPING,
                "code",
                "code",
                self.scenes.opening(Screen.TYPING, Entry("more.code", ALPHABET, LONGEST_CODE, self._open_code)),
            ),
            (Screen.LEVELS, "levels", "folder", self.scenes.going(Screen.LEVELS)),
            (Screen.EDITOR, "editor", "pencil", self.scenes.going(Screen.EDITOR)),
        ]
        offered = [other for other in others if self.scenes.offers(other[0])]
        onward, doors = rows(self._halves[1], 68 * bool(self._unfinished), FILL, gap=18)
        if self._unfinished[1:]:
            if self.upright:
                onward, listed = columns(onward, FILL, FILL, gap=18)
            else:
                listed, doors = rows(doors, 60, FILL, gap=18)
            label = self.t("more.unfinished_count", n=len(self._unfinished))
            buttons.append(Button("unfinished", listed, self.scenes.opening(Screen.UNFINISHED), label, "map", size=20))
        for task in self._unfinished[:1]:
            label = self.t("title.continue", what=task_title(self.t, task))
            buttons.append(
                Button(
                    "continue", onward, self.scenes.going(Screen.PUZZLE, task), label, "play", colour=theme.SUN, size=20
                )
            )
        for (_, name, art, action), rect in zip(
            offered, tiled(doors, len(offered), (328, 136), 18, (340, 190)), strict=True
        ):
            buttons.append(
                Button(
                    name, rect, action, self.t(f"more.{name}"), paint=partial(self._paint_door, name, art), radius=24
                )
            )
        return [*buttons, self.back_button(self.scenes.going(Screen.GARDEN, "more"))]

    def _choose_rule(self, rule: str) -> None:
        self._rule, self.focus.id = rule, f"{rule} 1"

    def _paint_rule(self, rule: str, canvas: Canvas, rect: FRect) -> None:
        picture, name = rows(at_most(inset(rect, 12, 8), rect.width, 110), FILL, 28, gap=2)
        canvas.art_in(endless_art(rule), at_most(picture, 170))
        canvas.text(self.t(f"more.{rule}"), name.center, width=name.width)
        self._paint_count(canvas, rect, sum(self.app.profile.endless.get(f"{rule} {n}", 0) for n in GRADES))
        if rule == self._rule:
            canvas.art(icon("tick"), rect.move(20, 20).topleft, 28)

    def _open_code(self, text: str) -> str | None:
        try:
            task = typed_task(text)
        except BadCode as error:
            return self.t(f"code.{error.kind}")
        open_task(self.app, task)
        return None

    def _paint_grade(self, series: str, difficulty: int, canvas: Canvas, rect: FRect) -> None:
        canvas.text(str(difficulty), (rect.centerx, rect.centery - 15), 44)
        for centre in spread(FRect(rect.x + 6, rect.centery + 15, rect.width - 12, 24), difficulty, 24, 0):
            canvas.art(flower("R"), centre, 24)
        self._paint_count(canvas, rect, self.app.profile.endless.get(series, 0))

    def _paint_count(self, canvas: Canvas, rect: FRect, solved: int) -> None:
        if solved:
            tag(canvas, str(solved), (rect.right + 4, rect.y + 8), theme.LEAF, from_right=True)

    def _paint_door(self, name: str, art: str, canvas: Canvas, rect: FRect) -> None:
        picture, words = rows(at_most(inset(rect, 10, 8), rect.width, 106), FILL, 34, gap=2)
        canvas.art_in(icon(art), picture)
        canvas.text(self.t(f"more.{name}"), words.center, 26, width=words.width)
        profile = self.app.profile
        days, path = len(profile.days | profile.childs_days), len(profile.path_stars)
        self._paint_count(canvas, rect, {"daily": days, "path": path, "code": len(profile.solved_codes)}.get(name, 0))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(self._halves[0], theme.SAND, 26)
        canvas.text(self.t("more.endless"), self._endless[0].center, 26, width=self._endless[0].width)


class Growing(Menu):
    """Shows progress until a puzzle is ready, which after the first it already is."""

    def __init__(self, app: Context, series: str) -> None:
        super().__init__(app)
        self.series = daily_series(date.today()) if series == DAILY else series
        self._task: Task | None = None

    @property
    def moving(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        return [self.back_button(self.scenes.going(Screen.MORE))]

    def update(self) -> None:
        if self._task:  # back from How to play
            self.scenes.go(Screen.PUZZLE, self._task)
        elif self.app.puzzle_grower.tend(self.series, self.app.dice, SLICES_WHILE_WAITING):
            self._task = Task(self.app.puzzle_grower.pick(), series=self.series)
            open_task(self.app, self._task)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        flowers, words, progress = rows(self.stage, 130, 60, 22, gap=24)
        for index, (colour, place) in enumerate(zip("RYBW", columns(flowers, *[104] * 4), strict=True)):
            canvas.art(flower(colour), place.move(0, 14 * self.motion.sway(1, index / 4)).center, 100)
        canvas.text(self.t("more.growing"), words.center, theme.HEADING, width=words.width)
        # Any try may be the one that succeeds, so this is the chance of having finished by now.
        bar(canvas, at_most(progress, 480), 1 - 0.3**self.age, theme.SUN, theme.GRASS)
