from collections.abc import Callable
from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...language import language_name
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, at_most, columns, grid, inset, placed
from ...ui.widgets import Button, bar, switch, tag
from ..happenings import AskedAgain
from ..scene import Dialog
from ..screens import Screen

LOUDEST = 10
_VOLUMES = "sound", "music", "voice"


class Settings(Dialog):
    panel_size = 760, 700
    upright_height = 800

    @placed
    def _rows(self) -> dict[str, FRect]:
        names = "language", *_VOLUMES, "screen", "motion", "keyboard", "people"
        return dict(zip(names, grid(self.parts.body, len(names), 1, 12), strict=True))

    def _slider(self, name: str) -> list[FRect]:
        """A slider is a button for quieter, a bar, and a button for louder."""
        return columns(inset(self._rows[name], 16, 7), FILL, 64, 200, 64, gap=18)[1:]

    def heading(self) -> str:
        return self.t("settings.heading")

    def buttons(self) -> list[Button]:
        app = self.app

        def row(name: str, action: Callable[[], None], value: bool | str) -> Button:
            paint = partial(self._paint_row, name, value)
            return Button(name, self._rows[name], action, self.t(f"settings.{name}"), paint=paint)

        return [
            row("language", app.choose_language, language_name(self.t.language)),
            *(self._step_button(name, step) for name in _VOLUMES for step in (-1, 1)),
            row("screen", app.switch_fullscreen, app.window.fullscreen),
            row("motion", self._switch_motion, app.store.settings.reduce_motion),
            row("keyboard", self.scenes.opening(Screen.KEYS), ""),
            row("people", self.scenes.opening(Screen.KEY_CHECK), ""),
            self.close_button(),
        ]

    def _step_button(self, name: str, step: int) -> Button:
        word, sign = ("louder", "plus") if step > 0 else ("quieter", "minus")
        return Button(
            word if name == "sound" else f"{name} {word}",
            self._slider(name)[step + 1],
            partial(self._turn_up, name, step),
            self.t("word.both", first=self.t(f"settings.{name}"), second=self.t(f"settings.{word}")),
            colour=theme.SAND,
            paint=lambda canvas, rect: canvas.art(icon(sign), rect.center, 32),
        )

    def _turn_up(self, name: str, step: int) -> None:
        settings = self.app.store.settings
        volumes = settings.volumes | {name: min(LOUDEST, max(0, settings.volumes[name] + step))}
        settings.volume, settings.music_volume, settings.voice_volume = volumes.values()
        self.app.save_settings()
        if name == "voice":
            self.tell(AskedAgain())  # to hear how loud it is now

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
        for name, volume in self.app.store.settings.volumes.items():
            canvas.panel(self._rows[name], radius=18)
            self._paint_row(name, "", canvas, self._rows[name])
            bar(canvas, at_most(self._slider(name)[1], height=20), volume / LOUDEST, theme.FOCUS, theme.STONE)
