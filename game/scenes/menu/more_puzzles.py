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
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.layout import grid, spread
from ...ui.widgets import Button, bar
from ..context import Context
from ..garden.tasks import open_task
from ..scene import Menu
from ..screens import Screen, State
from .text_entry import Entry

ENDLESS = FRect(24, 92, 880, 604)
PICTURES = {"plain": ("finish",), "neighbours": ("neighbours",), "bugs": ("bugs",), "both": ("neighbours", "bugs")}
SLICES_WHILE_WAITING = 8 * SLICES_PER_STEP


def _row(rule: str) -> FRect:
    return FRect(ENDLESS.x + 16, ENDLESS.y + 70 + 132 * RULES.index(rule), ENDLESS.width - 32, 118)


class MorePuzzles(Menu):
    def heading(self) -> str:
        return self.t("more.heading")

    def buttons(self) -> list[Button]:
        buttons = []
        for rule in RULES:
            places = grid(FRect(_row(rule).x + 220, _row(rule).y + 6, 624, 106), len(GRADES), len(GRADES), 12)
            for difficulty, rect in zip(GRADES, places, strict=True):
                series = f"{rule} {difficulty}"
                buttons.append(
                    Button(
                        series,
                        rect,
                        self.scenes.going(Screen.GROWING, series),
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
            offered, grid(FRect(928, 92, 328, 604), len(offered), 1, 20, (328, 136)), strict=True
        ):
            buttons.append(Button(name, rect, action, paint=partial(self._paint_door, name, art), radius=24))
        return [*buttons, self.back_button(self.scenes.going(Screen.MAP))]

    def _open_code(self, text: str) -> str | None:
        try:
            self.scenes.go(Screen.PUZZLE, Task(read_code(text)))
        except BadCode as error:
            return self.t(f"code.{error.kind}")
        return None

    def _paint_grade(self, difficulty: int, canvas: Canvas, rect: FRect) -> None:
        canvas.text(str(difficulty), (rect.centerx, rect.y + 38), 44)
        for centre in spread(FRect(rect.x + 6, rect.bottom - 38, rect.width - 12, 24), difficulty, 24, 0):
            canvas.art(flower("R"), centre, 24)

    def _paint_door(self, name: str, art: str, canvas: Canvas, rect: FRect) -> None:
        canvas.art(icon(art), (rect.centerx, rect.y + 48), 66)
        canvas.text(self.t(f"more.{name}"), (rect.centerx, rect.bottom - 30), 26, width=rect.width - 20)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(ENDLESS, theme.SAND, 26)
        canvas.text(self.t("more.endless"), (ENDLESS.centerx, ENDLESS.y + 38), 26, width=ENDLESS.width - 30)
        for rule, pictures in PICTURES.items():
            row = _row(rule)
            for index, name in enumerate(pictures):
                canvas.art(
                    rule_art(name),
                    (row.x + 104, row.y + 44 + 42 * index - 21 * (len(pictures) - 1)),
                    170 - 60 * (len(pictures) - 1),
                )
            canvas.text(self.t(f"more.{rule}"), (row.x + 104, row.bottom - 14), 20, width=204)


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
        for index, colour in enumerate("RYBW"):
            canvas.art(flower(colour), (460 + 120 * index, 280 + 14 * self.motion.sway(1, index / 4)), 100)
        canvas.text(self.t("more.growing"), (STAGE.centerx, 400), theme.HEADING)
        # Any try may be the one that succeeds, so this is the chance of having finished by now.
        bar(canvas, centred((STAGE.centerx, 460), 480, 22), 1 - 0.3**self.age, theme.SUN, theme.GRASS)
