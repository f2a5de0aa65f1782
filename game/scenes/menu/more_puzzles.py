"""Beyond the campaign: endless puzzles, the puzzle of the day, codes, level files and the editor."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...art.garden import flower, rule_art
from ...play.timing import SLICES_PER_STEP
from ...rules.garden.endless import GRADES, RULES
from ...storage.codes import ALPHABET, LONGEST_CODE, BadCode, read_code
from ...storage.progress import DAILY, Task
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, at_most, columns, grid, inset, placed, rows, spread, tiled
from ...ui.widgets import Button, bar
from ..context import Context
from ..garden.tasks import open_task
from ..scene import Menu
from ..screens import Screen, State
from .text_entry import Entry

PICTURES = {"plain": ("finish",), "neighbours": ("neighbours",), "bugs": ("bugs",), "both": ("neighbours", "bugs")}
SLICES_WHILE_WAITING = 8 * SLICES_PER_STEP


class MorePuzzles(Menu):
    @placed
    def _halves(self) -> list[FRect]:
        """The endless puzzles, and the doors to the others."""
        return along(inset(self.parts.body, 0, 2, 8), FILL, 300 if self.upright else 328, gap=24)

    @placed
    def _rules(self) -> dict[str, list[FRect]]:
        """For each rule, its label and its difficulties."""
        bands = rows(inset(self._halves[0], 16, 76, 18), *[FILL] * len(RULES), gap=20)
        label = 150 if self.upright else 204
        return {rule: columns(band, label, FILL, gap=12) for rule, band in zip(RULES, bands, strict=True)}

    def heading(self) -> str:
        return self.t("more.heading")

    def buttons(self) -> list[Button]:
        buttons = []
        for rule in RULES:
            places = grid(self._rules[rule][1], len(GRADES), len(GRADES), 12, (190, 140))
            for difficulty, rect in zip(GRADES, places, strict=True):
                series = f"{rule} {difficulty}"
                buttons.append(
                    Button(
                        series,
                        rect,
                        self.scenes.going(Screen.GROWING, series),
                        self.t("more.level", n=difficulty),
                        paint=partial(self._paint_grade, difficulty),
                    )
                )
        others: list[tuple[State[...], str, str, Callable[[], None]]] = [
            (Screen.GROWING, "daily", "sun", self.scenes.going(Screen.GROWING, DAILY)),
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
        for (_, name, art, action), rect in zip(
            offered, tiled(self._halves[1], len(offered), (328, 136), 20, (340, 190)), strict=True
        ):
            buttons.append(
                Button(
                    name, rect, action, self.t(f"more.{name}"), paint=partial(self._paint_door, name, art), radius=24
                )
            )
        return [*buttons, self.back_button(self.scenes.going(Screen.MAP))]

    def _open_code(self, text: str) -> str | None:
        try:
            self.scenes.go(Screen.PUZZLE, Task(read_code(text)))
        except BadCode as error:
            return self.t(f"code.{error.kind}")
        return None

    def _paint_grade(self, difficulty: int, canvas: Canvas, rect: FRect) -> None:
        canvas.text(str(difficulty), (rect.centerx, rect.centery - 15), 44)
        for centre in spread(FRect(rect.x + 6, rect.centery + 15, rect.width - 12, 24), difficulty, 24, 0):
            canvas.art(flower("R"), centre, 24)

    def _paint_door(self, name: str, art: str, canvas: Canvas, rect: FRect) -> None:
        canvas.art(icon(art), (rect.centerx, rect.centery - 20), 66)
        canvas.text(self.t(f"more.{name}"), (rect.centerx, rect.centery + 38), 26, width=rect.width - 20)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        endless = self._halves[0]
        canvas.panel(endless, theme.SAND, 26)
        canvas.text(self.t("more.endless"), (endless.centerx, endless.y + 38), 26, width=endless.width - 30)
        for rule, pictures in PICTURES.items():
            above, name = rows(self._rules[rule][0], 80, 28, gap=2)
            for picture, place in zip(pictures, grid(above, len(pictures), 1, 0, (170, 80)), strict=True):
                canvas.art_in(rule_art(picture), place)
            canvas.text(self.t(f"more.{rule}"), name.center, 20, width=name.width)


class Growing(Menu):
    """Shows progress until a puzzle is ready, which after the first it already is."""

    def __init__(self, app: Context, series: str) -> None:
        super().__init__(app)
        self.series = series
        self._task: Task | None = None

    @property
    def moving(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        return [self.back_button(self.scenes.going(Screen.MORE))]

    def update(self) -> None:
        if self._task:  # back from How to play
            self.scenes.go(Screen.PUZZLE, self._task)
        elif self.app.nursery.tend(self.series, self.app.dice, SLICES_WHILE_WAITING):
            self._task = Task(self.app.nursery.pick(), series=self.series)
            open_task(self.app, self._task)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        flowers, words, progress = rows(self.stage, 130, 60, 22, gap=24)
        for index, (colour, place) in enumerate(zip("RYBW", columns(flowers, *[104] * 4), strict=True)):
            canvas.art(flower(colour), place.move(0, 14 * self.motion.sway(1, index / 4)).center, 100)
        canvas.text(self.t("more.growing"), words.center, theme.HEADING, width=words.width)
        # Any try may be the one that succeeds, so this is the chance of having finished by now.
        bar(canvas, at_most(progress, 480), 1 - 0.3**self.age, theme.SUN, theme.GRASS)
