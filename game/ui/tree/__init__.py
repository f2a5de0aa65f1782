"""A menu is described once, as a tree. Laying it out gives its buttons, its drawing and what it says."""

from .items import (
    Art,
    Badge,
    Item,
    Label,
    OnChoose,
    Pages,
    Words,
    can_be_drawn,
    chosen_colour,
    fitted,
    gauge,
    line,
    poster,
    setting,
    shown_value,
    sign,
    small_print,
)
from .nodes import Along, Column, Grid, Layout, Node, Painted, Row, table
