"""In class mode, some things need the teacher's PIN."""

from collections.abc import Callable

from ...storage._classes import is_pin
from ...storage.kiosk_file import LONGEST_PIN
from ...storage.store import Notice
from ..context import Context
from ..screens import Screen
from .text_entry import Entry

DIGITS, SHORTEST_PIN = "1234567890", 4


def as_teacher(app: Context, action: Callable[[], object]) -> Callable[[], None]:
    """The action that it gives asks for the PIN first, if class mode is on."""

    def check(typed: str) -> None:
        app.scenes.close()
        if is_pin(app.store.profiles, typed):
            action()
        else:
            app.store.notices.append(Notice("wrong_pin"))

    def guarded() -> None:
        if app.store.profiles.pin:
            app.scenes.open(Screen.TEACHERS_PIN, Entry("classes.pin", DIGITS, LONGEST_PIN, check, secret=True))
        else:
            action()

    return guarded
