"""The settings that make the game easier to see and to work. A kiosk's visitors have them too."""

from functools import partial

from ....ui import theme
from ....ui.tree import Column, Item, Label, Node, Row, Words, line, setting, sign
from ... import FIT, Context, Dialog

SWITCH_SECONDS = 0.6, 0.9, 1.2, 1.6, 2.0, 3.0, 4.0, 6.0


class Aids(Dialog):
    panel_size = 820, FIT

    def __init__(self, app: Context, focus: str = "") -> None:
        super().__init__(app)
        self.focus.id = focus

    def heading(self) -> str:
        return self.t("settings.aids")

    def _set(self, field: str, value: object) -> None:
        setattr(self.app.store.settings, field, value)
        self.app.apply_settings()

    def _switch(self, id: str, field: str) -> Item:
        is_on = getattr(self.app.store.settings, field)
        return setting(id, self.t(f"settings.{id}"), partial(self._set, field, not is_on), is_on)

    def _speed(self) -> Node:
        t, now = self.t, self.app.store.settings.switch_seconds
        quicker = max((one for one in SWITCH_SECONDS if one < now), default=now)
        slower = min((one for one in SWITCH_SECONDS if one > now), default=now)
        less, more = (
            sign(id, t(f"settings.{id}"), partial(self._set, "switch_seconds", seconds), art, theme.SAND)
            for id, seconds, art in (("quicker", quicker, "minus"), ("slower", slower, "plus"))
        )
        steps = Row(less, Label(t.seconds(now)), more, pad=(0, 4), gap=4, size=260)
        return Column(line(t("settings.step"), "clock", steps), colour=theme.CREAM)

    def build(self) -> Node:
        return Column(
            self._switch("large-text", "large_text"),
            self._switch("contrast", "contrast"),
            self._switch("motion", "reduce_motion"),
            self._switch("one-switch", "one_switch"),
            self._speed(),
            Words(self.t("aids.one_switch"), 20),
            gap=10,
        )
