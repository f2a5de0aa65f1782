"""Asking for a PIN: the teacher's in class mode, or the operator's in a kiosk."""

from collections.abc import Callable
from functools import partial
from math import ceil

from ...storage import LONGEST_PIN
from ...storage.classes import is_pin
from .. import Context, Screen
from .text_entry import TextField

DIGITS = "1234567890"


def pin_entry(app: Context, heading: str, is_right: Callable[[str], bool], then: Callable[[], object]) -> TextField:
    """After a wrong try even the right PIN has to wait, also if the keypad was closed meanwhile."""

    def check(typed: str) -> str | None:
        now, tries = app.motion.now, app.wrong_pins
        if now < tries.locked_until:
            return app.texts("kiosk.wait", n=ceil(tries.locked_until - now))
        if not is_right(typed):
            return app.texts("kiosk.wrong_pin", n=tries.add(now))
        tries.forget()
        app.scenes.close()
        then()
        return None

    return TextField(heading, DIGITS, LONGEST_PIN, check, secret=True)


def as_teacher(app: Context, action: Callable[[], object]) -> Callable[[], None]:
    """Return the action, made to ask for the PIN first if class mode is on."""

    def guarded() -> None:
        profiles = app.store.profiles
        if profiles.pin:
            app.scenes.open(Screen.TEACHERS_PIN, pin_entry(app, "classes.pin", partial(is_pin, profiles), action))
        else:
            action()

    return guarded
