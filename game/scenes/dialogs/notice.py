from pygame import FRect

from ...art.drawing import icon
from ...storage.store import Notice
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, inset, placed, rows
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog, Menu

READING_TIME = 0.5  # it comes unasked, perhaps in the middle of somebody's key press
_SECOND_COPY_STAYS = 4.0


class NoticeDialog(Dialog):
    panel_size = 900, 440
    upright_height = 560

    def __init__(self, app: Context, notice: Notice) -> None:
        super().__init__(app)
        self.notice = notice

    @property
    def must_be_seen_for(self) -> float | None:
        return READING_TIME

    @placed
    def _halves(self) -> list[FRect]:
        return rows(self.parts.body, FILL, 64)

    def buttons(self) -> list[Button]:
        place = at_most(self._halves[1], 240)
        return [
            Button("ok", place, self.scenes.close, self.t("word.ok"), "tick", colour=theme.SUN),
            self.close_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        notice = self.notice
        canvas.art(icon("tick" if notice.good else "warning"), self.parts.heading.move(0, 14).center, 76)
        text = self.t(f"notice.{notice.kind}", file=notice.file, cause=notice.cause)
        canvas.paragraph(text, inset(self._halves[0], 12), 26)


class AlreadyOpenNotice(Menu):
    """A second copy of the game shows only this notice. It goes by itself, since nobody may be there."""

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(inset(self.parts.body, 24, 0, 60), FILL, 240, 84)

    def buttons(self) -> list[Button]:
        place = at_most(self._thirds[2], 300)
        leave = Button("ok", place, self.app.quit, self.t("word.ok"), "tick", colour=theme.SUN, size=theme.HEADING)
        return [leave, self.back_button(self.app.quit)]

    def update(self) -> None:
        if self.age > _SECOND_COPY_STAYS:
            self.app.quit()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.art_in(icon("screen"), at_most(self._thirds[0], 260))
        canvas.paragraph(self.t("notice.already_open"), self._thirds[1], 48)
