from pygame import FRect

from ...art.drawing import icon
from ...engine.intents import Intent
from ...storage.store import Notice
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog

READING_TIME = 0.5  # it comes unasked, perhaps in the middle of somebody's key press


class NoticeDialog(Dialog):
    panel = centred(STAGE.center, 900, 440)

    def __init__(self, app: Context, notice: Notice) -> None:
        super().__init__(app)
        self.notice = notice

    def handle(self, intent: Intent) -> None:
        if self.age > READING_TIME:
            super().handle(intent)

    def buttons(self) -> list[Button]:
        place = centred((self.panel.centerx, self.panel.bottom - 58), 240, 64)
        return [
            Button("ok", place, self.scenes.close, self.t("word.ok"), "tick", colour=theme.SUN),
            self.close_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        notice = self.notice
        canvas.art(icon("tick" if notice.good else "warning"), (self.panel.centerx, self.panel.y + 62), 76)
        text = self.t(f"notice.{notice.kind}", file=notice.file, cause=notice.cause)
        canvas.paragraph(text, FRect(self.panel.x + 40, self.panel.y + 112, 820, 220), 26)
