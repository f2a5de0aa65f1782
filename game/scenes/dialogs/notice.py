from ...storage import Notice
from ...ui import theme
from ...ui.tree import Art, Column, Item, Node, Row, Words
from .. import FIT, Context, Dialog, Menu

READING_TIME = 0.5  # it comes unasked, perhaps in the middle of somebody's key press
_SECOND_COPY_STAYS = 4.0


class NoticeDialog(Dialog):
    panel_size = 900, FIT

    def __init__(self, app: Context, notice: Notice) -> None:
        super().__init__(app)
        self.notice = notice

    @property
    def must_be_seen_for(self) -> float | None:
        return READING_TIME

    def beside_heading(self) -> Node:
        return Row(Art("tick" if self.notice.good else "warning"), Node(size=42))

    def build(self) -> Node:
        text = self.t(f"notice.{self.notice.kind}", file=self.notice.file, cause=self.notice.cause)
        okay = Item("ok", self.t("word.ok"), self.back, "tick", theme.SUN)
        return Column(Column(Words(text, 26), pad=(12, 30)), Row(okay, width=240))


class AlreadyOpenNotice(Menu):
    """A second copy of the game shows only this notice. It goes by itself, since nobody may be there."""

    def back(self) -> None:
        self.app.quit()

    def build(self) -> Node:
        okay = Item("ok", self.t("word.ok"), self.back, "tick", theme.SUN, text_size=theme.HEADING)
        words = Words(self.t("notice.already_open"), 48, size=240)
        return Column(Art("screen", 260), words, Row(okay, width=300, size=84), pad=(24, 30))

    def update(self) -> None:
        if self.age > _SECOND_COPY_STAYS:
            self.app.quit()
