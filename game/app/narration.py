"""Narration tells the listeners what the top scene has to say, and lets the player ask to hear it again."""

import pygame

from ..art import icon
from ..engine import KEYBOARD, Intent, OwnButton, touched
from ..scenes import AskedAgain, Context, Prompted
from ..scenes.host.listeners.voice import Voice
from ..ui import Canvas, tag, theme

_AGAIN, _AGAIN_LABEL = f"key:{pygame.KSCAN_F3}", "F3"
_LOOK_EVERY = 0.1


class Narration:
    def __init__(self, app: Context, voice: Voice) -> None:
        self._app, self._voice = app, voice
        self._lines: tuple[str, ...] | None = None
        self._looked_at = 0.0

    def begin_screen(self) -> None:
        self._lines = None

    def update(self) -> None:
        app, scene = self._app, self._app.scenes.top
        if app.motion.now - self._looked_at < _LOOK_EVERY:
            return
        self._looked_at, lines = app.motion.now, tuple(filter(None, scene.says()))
        if lines != self._lines:
            buttons = scene.buttons() if self._lines is None else []
            ringed = scene.focus.marked(buttons, pointing=app.devices.pointing)
            self._lines = lines
            app.happenings.tell(Prompted(lines, next((button.label for button in buttons if button.id == ringed), "")))

    @property
    def _offered(self) -> bool:
        return bool(self._lines) and self._voice.audible

    def takes(self, intent: Intent) -> bool:
        """Return whether the intent asked to hear the screen again. A seat that has F3 as its key keeps it."""
        app, point = self._app, touched(intent)
        if isinstance(intent, OwnButton):
            seats = (
                *app.store.settings.seats,
                *(seat for record in app.store.unfinished.matches for seat in record.seats),
            )
            asked = intent.button == _AGAIN and all(seat.key != _AGAIN for seat in seats)
        else:
            asked = bool(point and self._offered and app.scenes.top.parts.speaker.collidepoint(point))
        if asked:
            app.happenings.tell(AskedAgain())
        return asked

    def paint(self, canvas: Canvas) -> None:
        if self._offered:
            place = self._app.scenes.top.parts.speaker
            canvas.panel(place, theme.CREAM, 18)
            with_key = self._app.devices.in_use == KEYBOARD
            canvas.art(icon("sound"), place.move(0, -6 * with_key).center, 36)
            if with_key:
                tag(canvas, _AGAIN_LABEL, place.move(0, -2).midbottom, theme.WHITE)
