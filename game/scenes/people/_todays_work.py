"""The teacher sets today's puzzles here, by pointing at them."""

from collections.abc import Sequence
from datetime import date
from functools import cache, partial

from pygame import FRect

from ...art.drawing import Drawing
from ...art.garden import planted_bed_art
from ...rules.garden import campaign
from ...storage.progress import campaign_task
from ...storage.titles import printed_title
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, columns, grid, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..dialogs.text_entry import Entry
from ..scene import Dialog
from ..screens import Screen

_ACROSS = 10


@cache
def _bed(number: int) -> Drawing:
    puzzle = campaign_task(number).puzzle
    return planted_bed_art(puzzle.plot, puzzle.fixed)


class TodaysWork(Dialog):
    panel_size = 1248, 704
    upright_height = 1240

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._profiles = app.store.profiles
        self._last = next(iter(self._profiles.todays), campaign.ALL[0])  # that was pointed at
        self.focus.id = str(self._last)

    @placed
    def _halves(self) -> list[FRect]:
        return along(self.parts.body, FILL, 400 if self.upright else 300, gap=20)

    @placed
    def _lines(self) -> list[list[FRect]]:
        """Each has the place of a chapter's name, and those of ten puzzles."""
        lines = rows(self._halves[0], *[FILL] * (len(campaign.ALL) // _ACROSS), gap=8)
        return [columns(line, 0 if self.upright else 190, *[FILL] * _ACROSS, gap=8) for line in lines]

    @placed
    def _side(self) -> list[FRect]:
        """These are the places of a puzzle's title, its bed, and the buttons."""
        return rows(self._halves[1], 56, FILL, 60 if self.upright else 200, gap=10)

    def heading(self) -> str:
        return self.t("corner.today", n=len(self._profiles.todays))

    def _set(self, numbers: Sequence[int]) -> None:
        self._profiles.set_puzzles, self._profiles.set_on = list(numbers), date.today()
        self.app.save_people()

    def _switch(self, number: int) -> None:
        chosen, self._last = set(self._profiles.todays) ^ {number}, number
        self._set([one for one in campaign.ALL if one in chosen])

    def _type(self) -> None:
        def keep(text: str) -> str | None:
            if (numbers := campaign.numbers_in(text)) is None:
                return self.t("corner.bad_numbers")
            self._set(numbers)
            self.scenes.close()
            return None

        now = " ".join(map(campaign.label, self._profiles.todays))
        self.scenes.open(Screen.TYPING, Entry("corner.which", "1234567890S- ", 400, keep, now))

    def buttons(self) -> list[Button]:
        t, todays = self.t, self._profiles.todays
        buttons = []
        for number, place in zip(campaign.ALL, (cell for line in self._lines for cell in line[1:]), strict=True):
            colour, paint = theme.SUN if number in todays else theme.WHITE, partial(self._paint_number, number)
            buttons.append(
                Button(str(number), place, partial(self._switch, number), colour=colour, paint=paint, radius=10)
            )
        type_in, clear, done = grid(self._side[2], 3, 3 if self.upright else 1, 12)
        return [
            *buttons,
            Button("type", type_in, self._type, t("corner.type_numbers"), "pencil"),
            Button("clear", clear, partial(self._set, ()), t("corner.none"), "rake", enabled=bool(todays)),
            Button("done", done, self.scenes.close, t("word.done"), "tick", colour=theme.SUN),
            self.close_button(),
        ]

    def _paint_number(self, number: int, canvas: Canvas, rect: FRect) -> None:
        canvas.text(campaign.label(number), rect.center, width=rect.width)
        if number in self._profiles.todays:
            canvas.frame(rect, theme.INK, 10, 3)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for (name, *_), first in zip(self._lines, campaign.ALL[::_ACROSS], strict=True):
            if name.width:
                canvas.paragraph(self.t(f"group.{campaign.chapter_of(first)}"), name, theme.SMALL, align="left")
        marked = self.focus.hovered or self.focus.id
        number = int(marked) if marked.isdecimal() else self._last
        canvas.paragraph(printed_title(self.t, campaign_task(number)), self._side[0])
        canvas.art_in(_bed(number), self._side[1])
