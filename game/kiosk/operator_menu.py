"""The menu behind the PIN, with the counts and the volumes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ..language import Texts
from ..scenes import Context, Menu, Screen
from ..scenes.dialogs.question import Answer
from ..scenes.menu.settings.settings import SettingsDialog
from ..storage import DAYS_KEPT, Counts, Store, unused_path, write_atomically
from ..storage.tables import csv_text, visits_table
from ..ui import FILL, Share, theme
from ..ui.tree import Along, Column, Grid, Item, Label, Node, Pages, Words, table
from .choices import choose_volumes
from .config import KioskConfig

_WIDTHS = [Share(share) for share in (1.25, 1.25, 0.95, 1.05, 1.05, 1.15, 0.75)]


@dataclass(frozen=True)
class Desk:
    """What the operator's screens work on."""

    kept: Store
    file: KioskConfig
    back_to_demo: Callable[[], None]


class OperatorScreen(Menu):
    def __init__(self, app: Context, desk: Desk) -> None:
        super().__init__(app)
        self.desk = desk

    def says(self) -> Sequence[str]:
        return ()  # the voice has no clips for the operator


class OperatorMenu(OperatorScreen):
    _saved = ""  # how the last saving of the counts went

    def heading(self) -> str:
        return self.t("operator.heading")

    def _save_counts(self, folder: Path) -> None:
        t = self.t
        try:
            path = unused_path(folder, f"visits-{date.today()}-{{}}.csv")
            write_atomically(path, csv_text(visits_table(self.desk.kept.visits, t), t.language).encode())
        except OSError:
            self._saved = t("notice.not_saved_there", file=str(folder))
        else:
            self._saved = t("notice.table", file=str(path))

    def _ask_to_leave(self) -> None:
        """A kiosk with no keyboard may need a reboot to come back."""
        t = self.t
        answers = [
            Answer("stay", t("operator.stay"), "back"),
            Answer("leave", t("operator.leave"), "leave", self.app.quit, theme.ROSE),
        ]
        self.scenes.open(Screen.QUESTION, t("operator.leave_question"), t("operator.leave_means"), answers)

    def back(self) -> None:
        self.desk.back_to_demo()

    def build(self) -> Node:
        desk, opening = self.desk, self.scenes.opening
        choices: list[tuple[str, str, Callable[[], None]]] = [
            ("demo", "play", desk.back_to_demo),
            ("days", "clock", opening(Screen.DAYS, desk)),
            ("save", "folder", opening(Screen.FILES, self.t("operator.save"), (), self._save_counts)),
            ("volumes", "sound", opening(Screen.VOLUMES, desk)),
            ("games", "cup", opening(Screen.OFFER, desk)),
            ("buttons", "gamepad", opening(Screen.BUTTON_TEST)),
            ("leave", "leave", self._ask_to_leave),
        ]
        colours = {"demo": theme.SUN, "leave": theme.ROSE}
        items = (
            Item(id, self.t(f"operator.{id}"), action, art, colours.get(id, theme.CREAM), text_size=26)
            for id, art, action in choices
        )
        return Along(self._summary(), Grid(items, 1, size=580 if self.upright else 380), gap=28, pad=(0, 8))

    def _summary(self) -> Node:
        t, kept = self.t, self.desk.kept
        if self._saved:
            note = Words(t.again(self._saved))
        elif kept.failing or kept.folder is None or not kept.can_save:
            note = Words(t("operator.cannot_save"), colour=theme.ALARM)
        else:
            note = Words(t("operator.report", folder=kept.folder.absolute()), 20, theme.FADED_INK)
        spans = (
            _line(
                t("operator.last_days", n=days) if days > 1 else t("operator.today"),
                kept.visits.last(days, date.today()),
            )
            for days in (1, 7, 30, DAYS_KEPT)
        )
        return Column(_header(t), *spans, Column(note, pad=(12, 0), size=130), gap=8, pad=(4, 10), colour=theme.CREAM)


class Days(OperatorScreen):
    def heading(self) -> str:
        return self.t("operator.days")

    def build(self) -> Node:
        latest_first = sorted(self.desk.kept.visits.days.items(), reverse=True)
        days = Pages(latest_first, lambda day: _line(day[0].isoformat(), day[1]), 38, gap=4)
        return Column(_header(self.t), days, gap=0, pad=(4, 10), colour=theme.CREAM)


def _header(t: Texts) -> Node:
    names = (Words(t(f"counts.{name}"), theme.SMALL, theme.FADED_INK) for name in Counts().figures)
    return table(_WIDTHS, Node(), *names, size=76)


def _line(label: str, counts: Counts) -> Node:
    figures = (
        Label(str(figure), 26, theme.FADED_INK if not figure else theme.ALARM if name == "errors" else theme.INK)
        for name, figure in counts.figures.items()
    )
    return table(_WIDTHS, Label(label), *figures, colour=theme.SAND, size=FILL)


class Volumes(SettingsDialog):
    def __init__(self, app: Context, desk: Desk) -> None:
        super().__init__(app)
        self.desk = desk

    def heading(self) -> str:
        return self.t("operator.volumes")

    def says(self) -> Sequence[str]:
        return (self.t("settings.voice"),)  # to hear how loud it is

    def build(self) -> Node:
        return Column(*self.sliders())

    def turn_up(self, name: str, step: int) -> None:
        super().turn_up(name, step)
        choose_volumes(self.desk.kept.operator, self.desk.file, self.app.store.settings.volumes.values())
