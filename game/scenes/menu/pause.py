from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from ...engine.intents import Command, Intent, Order, Replugged
from ...storage.progress import Task
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.layout import grid
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog
from ..screens import Screen


@dataclass(frozen=True)
class Paused:
    topic: str
    leave: Callable[[], None]
    unplugged: str = ""  # the gamepad whose loss caused it
    task: Task | None = None
    missing: Callable[[], list[str]] = list  # the seats' gamepads that are unplugged now


class Pause(Dialog):
    panel = centred(STAGE.center, 620, 600)

    def __init__(self, app: Context, paused: Paused) -> None:
        super().__init__(app)
        self.paused = paused

    def heading(self) -> str:
        return self.t("pause.heading")

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Replugged) and self.paused.unplugged and not self.paused.missing():
            self.scenes.close()
        elif isinstance(intent, Order) and intent.command is Command.HELP:
            self.scenes.open(Screen.HELP, self.paused.topic)
        else:
            super().handle(intent)

    def buttons(self) -> list[Button]:
        t, paused = self.t, self.paused
        rows: list[tuple[str, str, Callable[[], None]]] = [
            ("play", t("pause.resume"), self.scenes.close),
            ("help", t("help.heading"), self.scenes.opening(Screen.HELP, paused.topic)),
        ]
        if self.app.is_kiosk:
            rows.append(("language", self.app.language_label, self.app.choose_language))
        else:
            rows += (
                [("print", t("share.heading"), self.scenes.opening(Screen.SHARE, paused.task))] if paused.task else []
            )
            rows.append(("settings", t("settings.heading"), self.scenes.opening(Screen.SETTINGS)))
        rows.append(("leave", t("pause.leave"), paused.leave))
        places = grid(FRect(self.panel.x, self.panel.y + 96, self.panel.width, 420), len(rows), 1, 16, (460, 76))
        buttons = [
            Button(id, rect, action, label, id, colour=theme.SUN if id == "play" else theme.CREAM, size=26)
            for (id, label, action), rect in zip(rows, places, strict=True)
        ]
        return [*buttons, self.close_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        pads = [pad.partition(":")[2] for pad in self.paused.missing()]
        line, colour = (
            (self.t("pause.unplugged", pad=", ".join(pads), n=len(pads)), theme.ALARM)
            if pads
            else (self.t("pause.kept"), theme.FADED_INK)
        )
        canvas.paragraph(line, centred((self.panel.centerx, self.panel.bottom - 42), 570, 56), 20, colour)
