"""Names the button that has the ring, if it shows only its picture."""

from collections.abc import Sequence

from . import theme
from .canvas import Canvas
from .widgets import Button, tag, tag_width


def name_marked_button(canvas: Canvas, buttons: Sequence[Button], marked: str) -> None:
    """The name goes on the side of the button that is nearer the stage's middle."""
    stage = canvas.stage
    for button in buttons:
        if button.id == marked and button.terse:
            rect, half = button.rect, tag_width(button.label) / 2 + 8
            y = rect.bottom + 24 if rect.centery < stage.centery else rect.top - 24
            tag(canvas, button.label, (min(max(rect.centerx, stage.left + half), stage.right - half), y), theme.WHITE)
