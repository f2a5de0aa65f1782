"""Drawing in logical units, with the widgets, the focus and motion."""

from .canvas import LINE_HEIGHT, STAGE, Align, Canvas, centred, text_width, wrap
from .focus import Chosen, Focus, FocusMoved, Hovered, nearest
from .layout import (
    FILL,
    Page,
    Share,
    along,
    at_most,
    columns,
    grid,
    inset,
    is_tall,
    packed,
    page_of,
    placed,
    rows,
    shaped,
    spread,
    tiled,
)
from .motion import LONG_AGO, Flights, Motion, arc, confetti, tumble
from .pointing_hand import point_at, show_drag
from .puppets import Mood, Puppets
from .sprites import has_glyph, rasterise
from .widgets import (
    Button,
    bar,
    bubble,
    countdown,
    draw_button,
    draw_light,
    key_cap,
    key_width,
    lawn,
    name_marked_button,
    natural_width,
    ring,
    switch,
    tag,
    tag_width,
    thinking,
)
