from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.layout import grid
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog
from ..screens import Screen


class Pause(Dialog):
    panel = centred(STAGE.center, 600, 520)

    def __init__(self, app: Context, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.leave = leave

    def heading(self) -> str:
        return self.t("pause.heading")

    def buttons(self) -> list[Button]:
        t = self.t
        rows: list[tuple[str, str, Callable[[], None]]] = [
            ("play", t("pause.resume"), self.scenes.close),
            ("settings", t("settings.heading"), partial(self.scenes.open, Screen.SETTINGS)),
            ("leave", t("pause.leave"), self.leave),
        ]
        places = grid(FRect(self.panel.x, self.panel.y + 100, self.panel.width, 350), len(rows), 1, 16, (420, 74))
        buttons = [
            Button(id, rect, action, label, id, colour=theme.SUN if id == "play" else theme.CREAM, size=theme.LARGE)
            for (id, label, action), rect in zip(rows, places, strict=True)
        ]
        return [*buttons, self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(self.t("pause.kept"), (self.panel.centerx, self.panel.bottom - 36), 20, theme.FADED_INK, width=560)
