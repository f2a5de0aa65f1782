"""This dialog gives a command another shared key."""

from functools import partial

from pygame import FRect

from ...engine.intents import Command, Intent, KeyDown, is_deliberate
from ...engine.keyboard import ALSO_CONFIRM, SHARED_KEYS, SYSTEM_KEYS, key_label
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, placed, rows, tiled
from ...ui.widgets import Button, key_cap, key_width
from ..context import Context
from ..happenings import Accepted, Refused
from ..scene import Dialog


class Keys(Dialog):
    panel_size = 1160, 660
    upright_height = 900

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.keyboard = app.devices.keyboard
        self.waiting: Command | None = None
        self.refused = ""

    @placed
    def _halves(self) -> list[FRect]:
        return rows(self.parts.body, FILL, 60)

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
                self.app.save_settings()
            self._wait_for(None)
            self.refused = conflict
            self.tell(Refused(conflict) if conflict else Accepted())
        elif is_deliberate(intent):
            self._wait_for(None)

    def _reset(self) -> None:
        self.app.store.settings.keys = {}
        self.app.save_settings()

    def buttons(self) -> list[Button]:
        *places, last = tiled(self._halves[0], len(SHARED_KEYS) + 1, (4, 1))
        buttons = [
            Button(
                command,
                rect,
                partial(self._wait_for, command),
                paint=partial(self._paint_row, command),
                colour=theme.SUN if command is self.waiting else theme.CREAM,
            )
            for command, rect in zip(SHARED_KEYS, places, strict=True)
        ]
        return [*buttons, Button("reset", last, self._reset, self.t("keys.reset"), "undo"), self.close_button()]

    def _paint_row(self, command: Command, canvas: Canvas, rect: FRect) -> None:
        label = "…" if command is self.waiting else self.keyboard.label(command)
        key_cap(canvas, label, (rect.right - 16 - key_width(label) / 2, rect.centery))
        canvas.text(
            self.t(f"command.{command}"),
            (rect.x + 18, rect.centery),
            align="left",
            width=rect.width - 44 - key_width(label),
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        line = self.t.again(self.refused) or self.t("keys.press" if self.waiting else "keys.choose")
        canvas.paragraph(line, self._halves[1], 24, theme.ALARM if self.refused else theme.INK)
