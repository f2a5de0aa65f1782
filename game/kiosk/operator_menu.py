"""The PIN opens this menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ..scenes.context import Context
from ..scenes.dialogs.question import Answer
from ..scenes.menu.settings.settings import Settings
from ..scenes.scene import Menu
from ..scenes.screens import Screen
from ..storage.spreadsheet import csv_text
from ..storage.store import Store
from ..storage.visits import DAYS_KEPT, visits_table
from ..storage.writer import unused_path, write_atomically
from ..ui import theme
from ..ui.items import Item, Words
from ..ui.tree import Along, Column, Grid, Node
from .choices import choose_volumes
from .config import KioskConfig
from .counts import counts_header, counts_line


@dataclass(frozen=True)
class Desk:
    """What the operator's screens work on."""

    kept: Store
    file: KioskConfig
    back_to_demo: Callable[[], None]
    read_only: bool = False  # the data folder could not be locked


class OperatorMenu(Menu):
    def __init__(self, app: Context, desk: Desk) -> None:
        super().__init__(app)
        self._desk = desk
        self._saved = ""  # how the last saving of the counts went

    def heading(self) -> str:
        return self.t("operator.heading")

    def says(self) -> Sequence[str]:
        return ()

    def _save_counts(self, folder: Path) -> None:
        t = self.t
        try:
            path = unused_path(folder, f"visits-{date.today()}-{{}}.csv")
            write_atomically(path, csv_text(visits_table(self._desk.kept.visits, t), t.language).encode())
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
        self._desk.back_to_demo()

    def build(self) -> Node:
        desk, opening = self._desk, self.scenes.opening
        choices: list[tuple[str, str, Callable[[], None]]] = [
            ("demo", "play", desk.back_to_demo),
            ("days", "clock", opening(Screen.DAYS, desk.kept.visits)),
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
        t, kept = self.t, self._desk.kept
        if self._saved:
            note = Words(t.again(self._saved))
        elif kept.failing or kept.folder is None or self._desk.read_only:
            note = Words(t("operator.cannot_save"), colour=theme.ALARM)
        else:
            note = Words(t("operator.report", folder=kept.folder.absolute()), 20, theme.FADED_INK)
        spans = (
            counts_line(
                t("operator.last_days", n=days) if days > 1 else t("operator.today"),
                kept.visits.last(days, date.today()),
            )
            for days in (1, 7, 30, DAYS_KEPT)
        )
        return Column(
            counts_header(t), *spans, Column(note, pad=(12, 0), size=130), gap=8, pad=(4, 10), colour=theme.CREAM
        )


class Volumes(Settings):
    def __init__(self, app: Context, desk: Desk) -> None:
        super().__init__(app)
        self._desk = desk

    def heading(self) -> str:
        return self.t("operator.volumes")

    def says(self) -> Sequence[str]:
        return (self.t("settings.voice"),)  # to hear how loud it is

    def build(self) -> Node:
        return Column(*self.sliders())

    def turn_up(self, name: str, step: int) -> None:
        super().turn_up(name, step)
        choose_volumes(self._desk.kept.operator, self._desk.file, self.app.store.settings.volumes.values())
