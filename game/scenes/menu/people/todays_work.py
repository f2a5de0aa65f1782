"""The teacher sets today's puzzles here, by pointing at them."""

from collections.abc import Sequence
from datetime import date
from functools import cache, partial

from ....art.drawing import Drawing
from ....art.garden import planted_bed_art
from ....rules.puzzles import campaign
from ....storage.progress import campaign_task
from ....storage.titles import printed_title
from ....ui import theme
from ....ui.items import Art, Item, Label, Words
from ....ui.layout import FILL
from ....ui.tree import Along, Column, Node, Painted, Row
from ...context import Context
from ...dialogs.text_entry import Entry
from ...scene import Dialog
from ...screens import Screen

_ACROSS = 10


@cache
def _bed(number: int) -> Drawing:
    puzzle = campaign_task(number).puzzle
    return planted_bed_art(puzzle.plot, puzzle.fixed)


class TodaysWork(Dialog):
    panel_size = 1248, 704

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._profiles = app.store.profiles
        self._last = next(iter(self._profiles.todays), campaign.ALL[0])  # that was pointed at
        self.focus.id = str(self._last)

    def heading(self) -> str:
        return self.t("corner.today", n=len(self._profiles.todays))

    def _set(self, numbers: Sequence[int]) -> None:
        self._profiles.set_puzzles, self._profiles.set_on = list(numbers), date.today()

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

    def _puzzle(self, number: int) -> Item:
        chosen = number in self._profiles.todays
        rim = Painted(lambda canvas, area: canvas.frame(area, theme.INK, 10, 3), floats=True) if chosen else None
        face = Column(Label(campaign.label(number)), rim)
        return Item(
            str(number), "", partial(self._switch, number), None, theme.SUN if chosen else theme.WHITE, face=face
        )

    def _line(self, first: int) -> Node:
        numbers = campaign.ALL[first : first + _ACROSS]
        name = Words(self.t(f"group.{campaign.chapter_of(numbers[0])}"), theme.SMALL, align="left", size=190)
        return Row(None if self.upright else name, *map(self._puzzle, numbers), gap=8, size=FILL)

    def build(self) -> Node:
        t, marked = self.t, self.focus.hovered or self.focus.id
        number = int(marked) if marked.isdecimal() else self._last
        tools = (Row if self.upright else Column)(
            Item("type", t("corner.type_numbers"), self._type, "pencil"),
            Item("clear", t("corner.none"), partial(self._set, ()), "rake", enabled=bool(self._profiles.todays)),
            Item("done", t("word.done"), self.back, "tick", theme.SUN),
        )
        title = Words(printed_title(t, campaign_task(number)), size=56)
        side = Column(title, Art(_bed(number)), tools, size=400 if self.upright else 300)
        return Along(Column(*map(self._line, range(0, len(campaign.ALL), _ACROSS)), gap=8), side, gap=20)
