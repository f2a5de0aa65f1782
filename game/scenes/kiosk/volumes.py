"""The operator sets the same three volumes here as the settings have."""

from collections.abc import Sequence

from pygame import FRect

from ...ui.layout import grid, placed
from ...ui.widgets import Button
from ..context import Context
from ..settings.settings import Settings
from .operator_menu import Desk


class Volumes(Settings):
    panel_size = 760, 390
    upright_height = 0

    def __init__(self, app: Context, desk: Desk) -> None:
        super().__init__(app)
        self._desk = desk

    @placed
    def _rows(self) -> dict[str, FRect]:
        names = self.app.store.settings.volumes
        return dict(zip(names, grid(self.parts.body, len(names), 1, 14), strict=True))

    def heading(self) -> str:
        return self.t("operator.volumes")

    def says(self) -> Sequence[str]:
        return (self.t("settings.voice"),)  # to hear how loud it is

    def buttons(self) -> list[Button]:
        return [*(self._step_button(name, step) for name in self._rows for step in (-1, 1)), self.close_button()]

    def _turn_up(self, name: str, step: int) -> None:
        super()._turn_up(name, step)
        kept = self._desk.kept
        kept.operator.choose_volumes(self._desk.file, self.app.store.settings.volumes.values())
        kept.save(kept.operator)
