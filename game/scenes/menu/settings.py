from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...language import language_name
from ...ui import theme
from ...ui.canvas import Canvas, centred
from ...ui.layout import grid, placed
from ...ui.widgets import Button, bar, switch, tag
from ..scene import Dialog
from ..screens import Screen

LOUDEST = 10


class Settings(Dialog):
    panel_size = 760, 620

    @placed
    def _rows(self) -> list[FRect]:
        return grid(self.parts.body, 6, 1, 14)

    def heading(self) -> str:
        return self.t("settings.heading")

    def buttons(self) -> list[Button]:
        app, rows = self.app, self._rows

        def row(name: str, rect: FRect, action: Callable[[], None], value: bool | str) -> Button:
            return Button(name, rect, action, paint=partial(self._paint_row, name, value))

        square = FRect(0, rows[1].y + 8, 64, rows[1].height - 16)
        return [
            row("language", rows[0], app.choose_language, language_name(self.t.language)),
            Button(
                "quieter",
                square.move_to(x=rows[1].right - 380),
                partial(self._turn_up, -1),
                icon="minus",
                colour=theme.SAND,
            ),
            Button(
                "louder",
                square.move_to(right=rows[1].right - 16),
                partial(self._turn_up, 1),
                icon="plus",
                colour=theme.SAND,
            ),
            row("screen", rows[2], app.switch_fullscreen, app.window.fullscreen),
            row("motion", rows[3], self._switch_motion, app.store.settings.reduce_motion),
            row("keyboard", rows[4], self.scenes.opening(Screen.KEYS), ""),
            row("people", rows[5], self.scenes.opening(Screen.KEY_CHECK), ""),
            self.close_button(),
        ]

    def _turn_up(self, step: int) -> None:
        settings = self.app.store.settings
        settings.volume = min(LOUDEST, max(0, settings.volume + step))
        self.app.save_settings()

    def _switch_motion(self) -> None:
        self.app.store.settings.reduce_motion ^= True
        self.app.save_settings()

    def _paint_row(self, name: str, value: bool | str, canvas: Canvas, rect: FRect) -> None:
        canvas.art(icon(name), (rect.x + 42, rect.centery), 44)
        canvas.text(self.t(f"settings.{name}"), (rect.x + 80, rect.centery), 24, align="left")
        if isinstance(value, bool):
            switch(canvas, (rect.right - 70, rect.centery), value)
        elif value:
            tag(canvas, value, (rect.right - 70, rect.centery))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rect = self._rows[1]
        canvas.panel(rect, radius=18)
        self._paint_row("sound", "", canvas, rect)
        bar(
            canvas,
            centred((rect.right - 198, rect.centery), 200, 20),
            self.app.store.settings.volume / LOUDEST,
            theme.FOCUS,
            theme.STONE,
        )
