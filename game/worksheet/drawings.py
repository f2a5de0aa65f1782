"""Beds and tiles are line drawings on paper. Flowers differ in shape, so they work in black and white."""

from collections.abc import Mapping, Sequence

from ..art import Drawing, bug, butterfly_wings, circle, flower, outline, rect, stroke
from ..rules.garden.bed import COLOURS, Bed, Cell
from ..rules.garden.plot import Planting, Plot
from ..rules.garden.tile import TURNS, Tile

_FOLD_GAP = 16  # between a tile's two sides


def symbols() -> str:
    """Each picture is in the page once, and is used from there."""
    groups = ""
    for colour in COLOURS:
        drawn = {
            "flower": flower(colour).at(50, 50, 80),
            "bug": bug(colour).at(50, 49, 88),
            "butterfly": _butterfly(colour),
            "small-bug": bug(colour).at(70, 68, 58),
            "small-butterfly": f'<use href="#butterfly-{colour}" transform="scale(0.62)"/>',
        }
        groups += "".join(f'<g id="{kind}-{colour}">{body}</g>' for kind, body in drawn.items())
    return f'<svg width="0" height="0" style="position: absolute"><defs>{groups}</defs></svg>'


def _butterfly(colour: str) -> str:
    """A page may be printed without colour, so its flower is large and its wings are grey."""
    disc = circle(50, 57, 24, "#fff", stroke("#000", 2))
    return butterfly_wings(colour, "#d0d0d0").body + disc + flower(colour).at(50, 57, 47)


def _marks(kind: str, colours: Mapping[Cell, str]) -> str:
    return "".join(f'<use href="#{kind}-{colour}" x="{100 * c}" y="{100 * r}"/>' for (r, c), colour in colours.items())


def _tile(flowers: Mapping[Cell, str], fill: str = "#fff") -> str:
    return f'<path d="{outline(flowers, 3, 10)}" fill="{fill}" {stroke("#000", 5)}/>' + _marks("flower", flowers)


def bed_drawing(plot: Plot, planted: Sequence[Planting], fixed: Sequence[Planting]) -> Drawing:
    bed = plot.bed
    body = "".join(rect(100 * c, 100 * r, 100, 100, 0, "none", stroke("#555", 1.5)) for r, c in sorted(bed.soil))
    body += f'<path d="{outline(bed.soil, -3, 4)}" fill="none" {stroke("#000", 7)}/>'
    shared, bare = bed.bug_at.keys() & bed.butterfly_at.keys(), plot.bare(planted)
    for kind, colours in ("bug", bed.bug_at), ("butterfly", bed.butterfly_at):
        for cell in sorted(bare & colours.keys()):
            body += _marks(f"small-{kind}" if cell in shared else kind, {cell: colours[cell]})
    body += "".join(_tile(plot.flowers(one), "#d4d4d4" if one in fixed else "#fff") for one in planted)
    return Drawing(body, 100 * bed.columns, 100 * bed.rows)


def picture_drawing(bed: Bed) -> Drawing:
    """The picture is framed, so that nobody takes it for a tile."""
    width, height = 100 * bed.columns + 60, 100 * bed.rows + 60
    frame = rect(0, 0, width, height, 0, "none", stroke("#000", 4)) + rect(
        16, 16, width - 32, height - 32, 0, "none", stroke("#000", 4)
    )
    return Drawing(f'{frame}<g transform="translate(30 30)">{_marks("flower", bed.wanted_at)}</g>', width, height)


def needs_a_back(plot: Plot, tile: int) -> bool:
    """A tile needs a back if flipping it over gives anything that turning does not."""
    poses = plot.tiles[tile].poses
    return plot.flip and poses[TURNS] not in poses[:TURNS]


def cut_outs(plot: Plot, tile: int) -> list[Drawing]:
    """The tile is drawn both lying and standing, so that the page can use whichever fits."""
    draw = _folded if needs_a_back(plot, tile) else _single
    return [draw(pose) for pose in plot.tiles[tile].poses[:2]]


def _single(tile: Tile) -> Drawing:
    return Drawing(_tile(dict(tile.flowers)), 100 * tile.columns, 100 * tile.rows)


def _folded(tile: Tile) -> Drawing:
    """Paper has nothing on its back, so the other side is beside it, across a fold."""
    front, back = _single(tile), _single(tile.poses[TURNS])
    width, middle = 2 * front.width + _FOLD_GAP, front.width + _FOLD_GAP / 2
    fold = f'<path d="M{middle:g} -4V{front.height + 4:g}" {stroke("#000", 4)} stroke-dasharray="1 10"/>'
    sheet = rect(-5, -5, width + 10, front.height + 10, 6, "none", stroke("#777", 1.5))
    moved = f'<g transform="translate({front.width + _FOLD_GAP:g} 0)">{back.body}</g>'
    return Drawing(sheet + front.body + fold + moved, width, front.height)
