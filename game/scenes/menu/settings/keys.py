"""Gives a command another shared key."""

from functools import partial

from ....engine import ALSO_CONFIRM, SHARED_KEYS, SYSTEM_KEYS, Command, Intent, KeyDown, is_deliberate, key_label
from ....ui import key_cap, key_width, theme
from ....ui.tree import Column, Grid, Item, Label, Node, Painted, Row, Words, chosen_colour
from ... import Accepted, Context, Dialog, Refused


class Keys(Dialog):
    panel_size = 1160, 660

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.keyboard = app.devices.keyboard
        self.waiting: Command | None = None
        self.refused = ""

    def heading(self) -> str:
        return self.t("settings.keyboard")

    def cover(self) -> None:
        super().cover()
        self._wait_for(None)

    def _wait_for(self, command: Command | None) -> None:
        self.waiting, self.keyboard.raw, self.refused = command, command is not None, ""

    def _conflict(self, key: KeyDown) -> str:
        label, bound = key_label(key.name), self.keyboard.command_of(key.name)
        if key.button in SYSTEM_KEYS or not key.name:
            return self.t("keys.unusable", key=label)
        if bound and (bound is not self.waiting or key.name in ALSO_CONFIRM):
            return self.t("keys.taken", key=label, by=self.t(f"command.{bound}"))
        seats = (seat for seat in self.app.store.settings.seats if key.button in seat.buttons)
        return next((self.t("keys.taken", key=label, by=self.t.name(seat)) for seat in seats), "")

    def handle(self, intent: Intent) -> None:
        if self.waiting is None:
            super().handle(intent)
        elif isinstance(intent, KeyDown):
            if not (conflict := self._conflict(intent)):
                self.app.store.settings.keys[self.waiting.value] = intent.name
                self.app.apply_settings()
            self._wait_for(None)
            self.refused = conflict
            self.tell(Refused(conflict) if conflict else Accepted())
        elif is_deliberate(intent):
            self._wait_for(None)

    def _reset(self) -> None:
        self.app.store.settings.keys = {}
        self.app.apply_settings()

    def _command(self, command: Command) -> Item:
        key, label = "…" if command is self.waiting else self.keyboard.label(command), self.t(f"command.{command}")
        cap = Painted(lambda canvas, area: key_cap(canvas, key, area.center), size=key_width(key))
        face = Row(Label(label, align="left"), cap, pad=(16, 0), gap=8)
        return Item(
            command, label, partial(self._wait_for, command), None, chosen_colour(command is self.waiting), face=face
        )

    def build(self) -> Node:
        reset = Item("reset", self.t("keys.reset"), self._reset, "undo")
        advice = self.t.again(self.refused) or self.t("keys.press" if self.waiting else "keys.choose")
        return Column(
            Grid([*map(self._command, SHARED_KEYS), reset], shape=(4, 1)),
            Words(advice, 24, theme.ALARM if self.refused else theme.INK, size=62),
        )
