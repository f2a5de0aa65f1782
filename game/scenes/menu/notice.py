from pygame import FRect

from ...art.drawing import icon
from ...storage.store import Notice
from ...ui import theme
from ...ui.canvas import STAGE, Canvas, centred
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog, Menu

READING_TIME = 0.5  # it comes unasked, perhaps in the middle of somebody's key press
_SECOND_COPY_STAYS = 4.0


class NoticeDialog(Dialog):
    panel = centred(STAGE.center, 900, 440)

    def __init__(self, app: Context, notice: Notice) -> None:
        super().__init__(app)
        self.notice = notice

    @property
    def must_be_seen_for(self) -> float | None:
        return READING_TIME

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


class AlreadyOpenNotice(Menu):
    """All that a second copy of the game shows. It goes by itself, since nobody may be there."""

    def buttons(self) -> list[Button]:
        place = centred((STAGE.centerx, 590), 300, 84)
        leave = Button("ok", place, self.app.quit, self.t("word.ok"), "tick", colour=theme.SUN, size=theme.HEADING)
        return [leave, self.back_button(self.app.quit)]

    def update(self) -> None:
        if self.age > _SECOND_COPY_STAYS:
            self.app.quit()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.art(icon("screen"), (STAGE.centerx, 190), 180)
        canvas.paragraph(self.t("notice.already_open"), centred((STAGE.centerx, 410), 1100, 200), 48)
