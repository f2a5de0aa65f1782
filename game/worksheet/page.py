"""A worksheet: one self-contained HTML page for A4. Flowers differ in shape, so it works in black and white."""

from collections.abc import Mapping, Sequence
from html import escape

from ..art.drawing import Drawing, rect, stroke
from ..art.garden import bug, flower, outline
from ..language import Texts
from ..rules.garden.bed import COLOURS, Cell
from ..rules.garden.plot import Planting, Plot
from ..rules.garden.puzzle import Puzzle
from ..rules.garden.solver import find_filling
from ..rules.search import OutOfBudget, Search, within
from ..storage.codes import write_code

WIDTH, HEIGHT = 180, 190  # millimetres that a bed or a tile may take
LARGEST_CELL = 22
SMALL_BED = 80  # a picture to copy, or an answer
EDGE = 8  # around a drawing, in hundredths of a cell
LONGEST_TITLE = 200
ANSWER_SLICES = 30_000
STYLE = """
@page { size: A4; margin: 12mm }
body { font: 11pt/1.35 sans-serif; color: #000; background: #fff; max-width: 186mm; margin: auto }
h1, h2, p { overflow-wrap: anywhere }
section + section { break-before: page }
h1 { font-size: 18pt; margin: 0 0 2mm }
h2 { font-size: 11pt; margin: 4mm 0 2mm; break-after: avoid }
p { margin: 0 0 2mm }
svg, figure { display: inline-block; vertical-align: top; margin: 0 2mm 2mm 0; break-inside: avoid }
figure { width: 88mm }
.cut { border-top: 1px dashed #000; padding-top: 2mm }
.code { font-size: 8pt }
@media screen { section { margin: 12mm 0 } }
"""


def _symbols() -> str:
    drawings = {f"{kind.__name__}-{colour}": kind(colour) for kind in (flower, bug) for colour in COLOURS}
    groups = "".join(f'<g id="{name}">{drawing.at(50, 50, 80)}</g>' for name, drawing in drawings.items())
    return f'<svg width="0" height="0" style="position: absolute"><defs>{groups}</defs></svg>'


def _marks(kind: str, colours: Mapping[Cell, str]) -> str:
    return "".join(f'<use href="#{kind}-{colour}" x="{100 * c}" y="{100 * r}"/>' for (r, c), colour in colours.items())


def _tile(flowers: Mapping[Cell, str], fill: str = "#fff") -> str:
    return f'<path d="{outline(flowers, 3, 10)}" fill="{fill}" {stroke("#000", 5)}/>' + _marks("flower", flowers)


def _bed(plot: Plot, planted: Sequence[Planting], fixed: Sequence[Planting]) -> Drawing:
    bed = plot.bed
    body = "".join(rect(100 * c, 100 * r, 100, 100, 0, "none", stroke("#777", 1.5)) for r, c in sorted(bed.soil))
    body += f'<path d="{outline(bed.soil, -3, 4)}" fill="none" {stroke("#000", 5)}/>' + _marks("bug", bed.bug_at)
    body += "".join(_tile(plot.flowers(one), "#ddd" if one in fixed else "#fff") for one in planted)
    return Drawing(body, 100 * bed.columns, 100 * bed.rows)


def _svg(drawing: Drawing, cell: float) -> str:
    """`cell` is in millimetres."""
    width, height = drawing.width + 2 * EDGE, drawing.height + 2 * EDGE
    size = f'width="{width * cell / 100:.2f}mm" height="{height * cell / 100:.2f}mm"'
    return f'<svg {size} viewBox="{-EDGE} {-EDGE} {width:g} {height:g}">{drawing.body}</svg>'


def _small(drawing: Drawing, side: float = SMALL_BED) -> str:
    return _svg(drawing, min(LARGEST_CELL, 100 * side / (max(drawing.width, drawing.height) + 2 * EDGE)))


def _title(title: str) -> str:
    return escape(title if len(title) <= LONGEST_TITLE else title[:LONGEST_TITLE] + "…")


def _sheet(t: Texts, title: str, puzzle: Puzzle) -> str:
    plot, bed = puzzle.plot, puzzle.plot.bed
    # Lying flat, tiles take the least paper.
    tiles = [min(plot.tiles[tile].poses[:2], key=lambda look: look.rows) for tile in puzzle.given]
    cell = min(
        LARGEST_CELL, WIDTH / (max(bed.columns, *(tile.columns for tile in tiles), 1) + 0.2), HEIGHT / (bed.rows + 0.2)
    )
    task = [t(f"rule.{rule}") for rule in ("finish", *bed.rules)] + [t("sheet.flip" if plot.flip else "sheet.turn")]
    picture = Drawing(_tile(bed.wanted_at), 100 * bed.columns, 100 * bed.rows) if bed.picture else None
    cut_outs = "".join(
        _svg(Drawing(_tile(dict(tile.flowers)), 100 * tile.columns, 100 * tile.rows), cell) for tile in tiles
    )
    return (
        f"<section><h1>{_title(title)}</h1><p>{escape('. '.join(task))}.</p>"
        f"{_svg(_bed(plot, puzzle.fixed, puzzle.fixed), cell)}{_small(picture, 62) if picture else ''}"
        f'<p class="code">{escape(t("sheet.code"))} {write_code(puzzle)}</p>'
        f'<h2 class="cut">{escape(t("sheet.cut"))}</h2>{cut_outs}</section>'
    )


def _answer(t: Texts, title: str, puzzle: Puzzle) -> Search[str]:
    try:
        filling = yield from within(ANSWER_SLICES, find_filling(puzzle.plot, puzzle.fixed, puzzle.given))
        shown = (
            escape(t("hint.no_answer"))
            if filling is None
            else _small(_bed(puzzle.plot, puzzle.fixed + filling, puzzle.fixed))
        )
    except OutOfBudget:
        shown = escape(t("sheet.not_found"))
    return f"<figure><h2>{_title(title)}</h2>{shown}</figure>"


def worksheet(t: Texts, puzzles: Sequence[tuple[str, Puzzle]]) -> Search[str]:
    """Each puzzle comes with its title."""
    answers = ""
    for title, puzzle in puzzles:
        answers += yield from _answer(t, title, puzzle)
    sheets = "\n".join(_sheet(t, title, puzzle) for title, puzzle in puzzles)
    return (
        f'<!DOCTYPE html>\n<html lang="{t.language}"><head><meta charset="utf-8"><title>Mosolykert</title>'
        f"<style>{STYLE}</style></head>\n<body>{_symbols()}\n{sheets}\n"
        f"<section><h1>{escape(t('sheet.answers'))}</h1>{answers}</section></body></html>\n"
    )
