"""Pictures of a hint's ideas, of the very rule that a flower breaks, and of a case."""

from functools import cache, lru_cache

from ..rules.garden.bed import Bed, Cell
from ..rules.garden.tile import Tile
from .drawing import Drawing, icon, rect, stroke
from .garden import bug, butterfly, chapter_art, far_flower, flower, outline, tile_art

_WIDTH, _HEIGHT = 260, 100


def _soil(picture: str, x: float, cell: float = 30) -> str:
    """Draw bare cells (.), planted ones (#) and marked ones (!), centred on x."""
    rows = picture.split("/")
    left, top = x - cell * len(rows[0]) / 2, (_HEIGHT - cell * len(rows)) / 2
    body = rect(left - 4, top - 4, cell * len(rows[0]) + 8, cell * len(rows) + 8, 9, "#b97f47")
    for r, row in enumerate(rows):
        for c, mark in enumerate(row):
            fill = {".": "#6b4630", "#": "#6fbf57", "!": "#ffe04a"}[mark]
            body += rect(left + c * cell + 1, top + r * cell + 1, cell - 2, cell - 2, 5, fill, stroke("#4a2e1f", 2))
    return body


def _tile(text: str, x: float, cell: float = 30) -> str:
    art = tile_art(Tile.read(text))
    return art.at(x, 50, cell * art.width / 100)


def _sign(name: str, x: float, size: float = 52) -> str:
    return icon(name).at(x, 50, size)


@cache
def idea_art(idea: str, colour: str = "", *, butterflies: bool = True) -> Drawing:
    bloom, arrow = flower(colour or "R"), _sign("arrow", 130, 36)
    wish = butterfly(colour or "R").at(196, 48, 96) if butterflies else _soil("!", 196, 70) + bloom.at(196, 50, 56)
    bodies = {
        "corner": _soil("!../.../...", 90) + _sign("look", 196, 76),
        "spot": _soil(".#./.!./...", 90) + _sign("look", 196, 76),
        "wish": bloom.at(66, 50, 76) + arrow + wish,
        "pocket": _soil("!!#/!##/##.", 58) + arrow + _tile("RY/B.", 200, 42),
        "awkward": _tile("R.W/YBR/..Y", 58) + arrow + _sign("help", 196, 72),
        "colour": bloom.at(66, 50, 76) + arrow + _sign("help", 196, 72),
        "turn": _tile("RY/B.", 48, 38) + _sign("turn", 130, 62) + _tile(".B/YR", 212, 38),
        "try": _tile("RY/B.", 48, 38) + _sign("help", 130, 62) + _tile("BR/.Y", 212, 38),
    }
    return Drawing(bodies[idea], _WIDTH, _HEIGHT)


@cache
def endless_art(rule: str) -> Drawing:
    """Show a rule of the endless and daily puzzles."""
    if rule == "both":
        bloom = flower("R")
        body = bloom.at(34, 50, 64) + bloom.at(96, 50, 64) + bug("R").at(168, 48, 80) + _sign("cross", 234)
        return Drawing(body, _WIDTH, _HEIGHT)
    return chapter_art("finish" if rule == "plain" else rule)


@cache
def breach_art(rule: str, colour: str, wanted: str = "") -> Drawing:
    """Show a flower of this colour breaking a rule. `wanted` is the colour of the butterfly, or of the picture."""
    bloom, ban = flower(colour), _sign("cross", 230, 56)
    if rule == "neighbours":
        return Drawing(bloom.at(56, 50, 80) + bloom.at(136, 50, 80) + ban, _WIDTH, _HEIGHT)
    if rule == "copy":
        there = rect(120, 10, 80, 80, 8, "#fff", stroke("#cbbb9b", 3)) + flower(wanted).at(160, 50, 66)
    else:
        there = (bug(colour) if rule == "bugs" else butterfly(wanted)).at(160, 48, 90)
    return Drawing(bloom.at(40, 50, 72) + _sign("arrow", 98, 36) + there + ban, _WIDTH, _HEIGHT)


@cache
def cause_art(cause: str, colour: str = "") -> Drawing:
    """Show a dead end that comes of a butterfly's colour, or of the shape or size of a gap."""
    ban = _sign("cross", 230, 56)
    if colour:
        return Drawing(butterfly(colour).at(56, 48, 96) + flower(colour).at(150, 50, 80) + ban, _WIDTH, _HEIGHT)
    gap = {"small": "###/#.#/###", "pocket": "..#/..#/.##", "shape": "#.#/#.#/#.#"}[cause]
    return Drawing(_soil(gap, 56) + _tile("RY/B.", 154, 36) + ban, _WIDTH, _HEIGHT)


@lru_cache(maxsize=32)
def case_art(bed: Bed, bare: frozenset[Cell], flowers: tuple[tuple[Cell, str], ...]) -> Drawing:
    """Show a bed from afar, with one tile on its bare soil."""
    layers = (bed.soil, "#dccdab"), (bare, "#6b4630"), (dict(flowers), "#3f9a4a")
    body = "".join(f'<path d="{outline(cells, 0, 15)}" fill="{fill}"/>' for cells, fill in layers)
    body += "".join(far_flower(colour).at(100 * c + 50, 100 * r + 50, 92) for (r, c), colour in flowers)
    return Drawing(body, 100 * bed.columns, 100 * bed.rows)
