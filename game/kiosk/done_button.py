"""For a pointer, the kiosk puts I'm done into the corner of every screen, beside the way back or the pause."""

from ..art.drawing import icon
from ..engine.intents import Intent, touched
from ..scenes.context import Context
from ..scenes.dialogs.question import ask_if_done
from ..scenes.scene import CORNER_BUTTON
from ..scenes.screens import OPERATOR_ONLY
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, columns, inset
from ..ui.widgets import Button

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
