"""The operator gets past the visitors' screens by a chord or a long touch on a corner, and then the PIN."""

from collections.abc import Callable
from hmac import compare_digest
from math import ceil

from pygame import FRect

from ..engine.intents import Intent, OperatorChord, Pointer, Touch
from ..scenes.context import Context
from ..scenes.dialogs.text_entry import Entry
from ..scenes.screens import Screen
from ..storage.kiosk_file import LONGEST_PIN

CORNER = 60
HOLD = 5.0
LONGEST_WAIT = 300


class ExitGuard:
    def __init__(self, app: Context, pin: str, let_in: Callable[[], None] | None = None) -> None:
        """The right PIN calls `let_in`. With no `let_in`, it quits."""
        self._app, self._pin, self._let_in = app, pin, let_in or app.quit
        self._holding: dict[str, float] = {}  # by source: since when
        self._wrong_tries = 0
        self._locked_until = 0.0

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
        """It returns whether the keypad has just come up."""
        held = any(self._app.motion.now - since >= HOLD for since in self._holding.values())
        if held:
            self._holding.clear()
            self._ask()
        return held

    def _ask(self) -> None:
        if not self._pin:
            self._app.quit()
        elif all(screen is not Screen.PIN for screen, _ in self._app.scenes.stack):
            self._app.scenes.open(Screen.PIN, Entry("kiosk.pin", "1234567890", LONGEST_PIN, self._try, secret=True))

    def _try(self, text: str) -> str | None:
        now = self._app.motion.now
        if now < self._locked_until:
            return self._app.texts("kiosk.wait", n=ceil(self._locked_until - now))
        if compare_digest(text.encode(), self._pin.encode()):
            self._wrong_tries = 0
            self._let_in()
            return None
        self._wrong_tries += 1
        wait = min(LONGEST_WAIT, 2 ** min(self._wrong_tries, 10))
        self._locked_until = now + wait
        return self._app.texts("kiosk.wrong_pin", n=wait)

    def forgive(self) -> None:
        """Children's guesses of long ago must not keep the operator waiting."""
        if self._app.motion.now > self._locked_until + 2 * LONGEST_WAIT:
            self._wrong_tries = 0
