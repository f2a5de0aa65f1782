"""Pictures are SVG. Tiles, beds and cards are put together from the drawings in assets/art."""

from .cards import (
    backs_art,
    blank_die_art,
    card_art,
    die_art,
    die_sides,
    direction_art,
    grimace_art,
    head_art,
    pip_die_art,
)
from .chapter_scenery import EASELS, FLAT, FOOT, HABITATS, SIZES, thing_art
from .covers import card, collage, die, door_art, tile
from .drawing import INK, Drawing, animal, circle, icon, load, mirrored, narrowed, rect, stroke
from .expressions import Eyes, expression, paw
from .figures import HEAD, HEAD_AT, SIDE, Pose, body_art, build_of, figure, open_paw
from .garden import (
    FRAME,
    bed_art,
    bug,
    bug_badge,
    butterfly,
    butterfly_wings,
    chapter_art,
    flower,
    outline,
    patch_art,
    picture_art,
    planted_bed_art,
    rule_art,
    silhouette,
    tile_art,
)
from .gate import bay, roof, table_of
from .props import RAIN, TROPHY
from .scenery_parts import CLOUD
