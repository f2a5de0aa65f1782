"""For a pointer, the kiosk puts I'm done into the corner of every screen, beside the way back or the pause."""

from ..art import icon
from ..engine import Intent, touched
from ..scenes import CORNER_BUTTON, OPERATOR_ONLY, Context
from ..scenes.dialogs.question import ask_if_done
from ..ui import FILL, Button, Canvas, columns, inset, theme

_OWN, _DONE = columns(CORNER_BUTTON, 60, FILL, gap=0)


def _corner_button(app: Context) -> Button | None:
    """A pointer needs no key cap on this button, which leaves room for two pictures."""
    if not app.devices.pointing or app.scenes.stack[0][0] in OPERATOR_ONLY:
        return None
    return next((button for button in app.scenes.top.buttons() if button.rect == CORNER_BUTTON), None)


def takes_done(app: Context, intent: Intent) -> bool:
    asked = bool((point := touched(intent)) and _DONE.collidepoint(point) and _corner_button(app))
    if asked:
        ask_if_done(app)
    return asked


def paint_done(app: Context, canvas: Canvas) -> None:
    if (button := _corner_button(app)) and isinstance(button.icon, str):
        canvas.box(CORNER_BUTTON, theme.CREAM)
        canvas.art(icon(button.icon), _OWN.center, 34)
        canvas.box(inset(_DONE, 3), theme.SUN, 15)
        canvas.art(icon("done"), _DONE.center, 34)
