"""The operator gets past the visitors' screens by a chord or a long touch on a corner, and then the PIN."""

from collections.abc import Callable
from hmac import compare_digest

from pygame import FRect

from ..engine import Intent, OperatorChord, Pointer, Touch
from ..scenes import Context, Screen
from ..scenes.dialogs.teachers_pin import pin_entry

CORNER = 60
HOLD = 5.0


class ExitGuard:
    def __init__(self, app: Context, pin: str, let_in: Callable[[], None]) -> None:
        self._app, self._pin, self._let_in = app, pin, let_in
        self._holding: dict[str, float] = {}  # by source: since when

    def takes(self, intent: Intent, window: FRect) -> bool:
        if isinstance(intent, OperatorChord):
            self._ask()
            return True
        if not isinstance(intent, Pointer) or not self._pin:
            return False
        inside = intent.position[0] > window.right - CORNER and intent.position[1] < window.top + CORNER
        if inside and intent.touch is Touch.DOWN:
            self._holding[intent.source] = intent.at
            return self._app.scenes.state is Screen.ATTRACT  # elsewhere a button may reach into the corner
        if not inside or intent.touch is Touch.UP:
            self._holding.pop(intent.source, None)
        return False

    def update(self) -> bool:
        """Return whether the keypad has just come up."""
        held = any(self._app.motion.now - since >= HOLD for since in self._holding.values())
        if held:
            self._holding.clear()
            self._ask()
        return held

    def _ask(self) -> None:
        if not self._pin:
            self._app.quit()
        elif all(screen is not Screen.PIN for screen, _ in self._app.scenes.stack):
            self._app.scenes.open(Screen.PIN, pin_entry(self._app, "kiosk.pin", self._is_right, self._let_in))

    def _is_right(self, typed: str) -> bool:
        return compare_digest(typed.encode(), self._pin.encode())
