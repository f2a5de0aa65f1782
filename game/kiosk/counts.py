"""The kiosk's counts as a table."""

from collections.abc import Sequence

from ..language import Texts
from ..scenes.context import Context
from ..scenes.scene import Menu
from ..storage.visits import Counts, Visits
from ..ui import theme
from ..ui.items import Label, Pages, Words
from ..ui.layout import FILL, Share
from ..ui.tree import Column, Node, table

_WIDTHS = [Share(share) for share in (1.25, 1.25, 0.95, 1.05, 1.05, 1.15, 0.75)]


def counts_header(t: Texts) -> Node:
    names = (Words(t(f"counts.{name}"), theme.SMALL, theme.FADED_INK) for name in Counts().figures)
    return table(_WIDTHS, Node(), *names, size=76)


def counts_line(label: str, counts: Counts) -> Node:
    figures = (
        Label(str(figure), 26, theme.FADED_INK if not figure else theme.ALARM if name == "errors" else theme.INK)
        for name, figure in counts.figures.items()
    )
    return table(_WIDTHS, Label(label), *figures, colour=theme.SAND, size=FILL)


class Days(Menu):
    def __init__(self, app: Context, visits: Visits) -> None:
        super().__init__(app)
        self._days = sorted(visits.days.items(), reverse=True)

    def heading(self) -> str:
        return self.t("operator.days")

    def says(self) -> Sequence[str]:
        return ()

    def build(self) -> Node:
        days = Pages(self._days, lambda day: counts_line(day[0].isoformat(), day[1]), 38, gap=4)
        return Column(counts_header(self.t), days, gap=0, pad=(4, 10), colour=theme.CREAM)
