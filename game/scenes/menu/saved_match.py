"""Asks before a new match takes the place of a saved one."""

from collections.abc import Callable
from functools import partial

from ...art import animal
from ...match.record import Record
from ...storage import looked_up
from ...ui import theme
from ...ui.tree import Art, Column, Item, Node, Row, Words
from .. import FIT, Context, Dialog
from ..host import match_setup


class SavedMatch(Dialog):
    panel_size = 900, FIT

    def __init__(self, app: Context, saved: Record, start_anew: Callable[[], None]) -> None:
        super().__init__(app)
        self._saved, self._start_anew = saved, start_anew

    @property
    def must_be_seen_for(self) -> float | None:
        return 0

    def heading(self) -> str:
        return self.t("saved.heading")

    def build(self) -> Node:
        t, seats = self.t, looked_up(self.app.store.profiles, self._saved.seats)
        resume = Item(
            "continue", t("seats.continue"), partial(match_setup.resume, self.app, self._saved), "step", theme.SUN
        )
        return Column(
            Row(*(Art(animal(seat.look)) for seat in seats), gap=4, width=92 * len(seats), size=92),
            Words(t("saved.about"), 24),
            Row(resume, Item("anew", t("saved.anew"), self._start_anew, "turn"), gap=20, size=76),
            gap=22,
        )
