"""`KeyRefusals` says why a key cannot be a seat's own."""

from ...engine import KEYBOARD, SPACE, SYSTEM_KEYS, Command, Intent, Order, Release
from ...match import timing
from ...ui import LONG_AGO
from .. import Context, Refused


class KeyRefusals:
    def __init__(self, app: Context) -> None:
        self._app = app
        self._reason, self._since = "", LONG_AGO
        self._last_order_at = LONG_AGO

    @property
    def reason(self) -> str:
        """Return the last refusal's reason, for as long as that shows."""
        return self._reason if self._app.motion.now - self._since < 2 * timing.COMPLAINT else ""

    def refuse(self, reason: str) -> None:
        self._reason, self._since = reason, self._app.motion.now
        self._app.happenings.tell(Refused(reason))

    def swallows(self, intent: Intent) -> bool:
        """Refuse a key that somebody may have meant to take, and return whether it was one."""
        t, keyboard = self._app.texts, self._app.devices.keyboard
        match intent:
            case Order(Command.CONFIRM, button) if button == SPACE:
                self.refuse(t("keys.space"))
            case Order(Command.TURN | Command.FLIP | Command.HINT as command) if intent.source == KEYBOARD:
                self.refuse(t("keys.shared", key=keyboard.label(command), by=t(f"command.{command}")))
            # Shift and its like give no intent until they are let go, and may have been part of Shift+Tab.
            case Release(button) if button in SYSTEM_KEYS and intent.at - self._last_order_at > 1:
                self.refuse(t("keys.system"))
            case Order():
                self._last_order_at, self._since = intent.at, LONG_AGO
                return False
            case _:
                return False
        return True

    def forget(self) -> None:
        self._since = LONG_AGO
