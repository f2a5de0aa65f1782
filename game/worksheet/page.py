"""A worksheet is one self-contained HTML file for A4. Lengths are in millimetres.

The pages are divided here and not by the browser, so that each has its line for the name.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from ..art import Drawing, rule_art
from ..language import Texts
from ..rules import Job, Search
from ..rules.garden.solver import find_filling
from ..rules.puzzles.puzzle import Puzzle
from ..storage import write_code
from .drawings import bed_drawing, cut_outs, needs_a_back, picture_drawing, symbols
from .packing import Place, pack

WIDTH, HEIGHT = 186, 258  # of a page, below the name
LARGEST_CELL = 22
SMALL_BED = 56  # a picture to copy, or an answer
EDGE = 8  # around a drawing, in hundredths of a cell
LONGEST_TITLE = 200
ANSWER_SECONDS = 10  # of searching for one puzzle's answer
_GAP = 2
_RULE_WIDTH = 27  # of a rule's picture
# How many puzzles share a page, and the smallest cell that this is worth: small fingers need large tiles.
_SHARES = (3, 20), (2, 15), (1, 15)
_CELL_OVER_PAGES = 17
_PAPER = "@page { size: A4; margin: 10mm 12mm }"
_STYLE = """
body { font: 10pt/4.5mm sans-serif; color: #000; background: #fff; width: 186mm; margin: auto }
h1, h2, p { overflow-wrap: anywhere; margin: 0 }
section + section { break-before: page }
header { display: flex; align-items: end; gap: 2mm; height: 10mm; margin-bottom: 3mm; font-size: 12pt }
header span { flex: 1; border-bottom: 0.3mm solid #000 }
header span:first-of-type { flex: 3; margin-right: 4mm }
article { padding: 2mm 0 1mm; break-inside: avoid }
article + article { border-top: 0.3mm dashed #000 }
h1 { font-size: 14pt; line-height: 7mm }
h2 { font-size: 9pt; margin: 3mm 0 1mm }
.task { display: flex; align-items: center; gap: 6mm }
.task h1 { flex: 1 }
.pieces { position: relative; margin-top: 2mm }
.pieces svg { position: absolute }
.code { font: 7pt/3mm monospace }
figure { display: inline-block; vertical-align: top; width: 60mm; margin: 0 2mm 0 0; break-inside: avoid }
@media screen { section { margin: 12mm 0 } section + section { border-top: 1mm solid #ccc } }
"""


class _Block(NamedTuple):
    """A block must stay together on one page."""

    html: str
    height: float


class _Scaled(NamedTuple):
    drawing: Drawing
    cell: float

    @property
    def size(self) -> tuple[float, float]:
        return (self.drawing.width + 2 * EDGE) * self.cell / 100, (self.drawing.height + 2 * EDGE) * self.cell / 100

    def svg(self, attributes: str = "") -> str:
        (width, height), (body, across, down) = self.size, self.drawing
        box = f"{-EDGE} {-EDGE} {across + 2 * EDGE:g} {down + 2 * EDGE:g}"
        return f'<svg width="{width:.2f}mm" height="{height:.2f}mm" viewBox="{box}" {attributes}>{body}</svg>'


def _fitted(drawing: Drawing, width: float, height: float, most: float) -> _Scaled:
    across, down = _Scaled(drawing, 1).size
    return _Scaled(drawing, min(most, width / across, height / down))


def _lines(text: str, letters_in_a_line: float) -> int:
    """Return the most lines that the text can take in any usual font."""
    return ceil(len(text) / letters_in_a_line)


def _task(t: Texts, title: str, puzzle: Puzzle) -> _Block:
    """The task is the title, with the rules in words and in pictures."""
    plot, bed = puzzle.plot, puzzle.plot.bed
    folds = any(needs_a_back(plot, tile) for tile in puzzle.given)
    keys = [
        *(["sheet.fold" if folds else "sheet.cut"] if puzzle.given else []),
        "rule.copy" if "copy" in bed.rules else "rule.finish",
        *(f"sheet.{rule}" for rule in puzzle.ideas if rule in ("butterflies", "bugs", "neighbours", "spare")),
        *(["sheet.fixed"] if puzzle.fixed else []),
        "sheet.flip" if plot.flip else "sheet.turn",
    ]
    words = ". ".join(map(t, keys)) + "."
    pictures = [_fitted(rule_art(rule), _RULE_WIDTH, HEIGHT, HEIGHT).svg() for rule in bed.rules]
    room = WIDTH - len(pictures) * (_RULE_WIDTH + 3 * _GAP)
    html = f'<div class="task"><h1>{escape(title)}</h1>{"".join(pictures)}</div><p>{escape(words)}</p>'
    heading = max(7 * _lines(title, room / 3.4), 0.43 * _RULE_WIDTH * bool(pictures))
    return _Block(html, heading + 4.5 * _lines(words, 98))


def _arranged(puzzle: Puzzle, cell: float, height: float) -> list[_Block]:
    """Lay out the bed, any picture to copy and the tiles, with a block for each page that they take."""
    plot, bed = puzzle.plot, bed_drawing(puzzle.plot, puzzle.fixed, puzzle.fixed)
    tiles = sorted((cut_outs(plot, tile) for tile in puzzle.given), key=lambda ways: -ways[0].width * ways[0].height)
    cell = min(max(_fitted(way, WIDTH - 0.1, height - 0.1, cell).cell for way in ways) for ways in [[bed], *tiles])
    things = [("bed", [_Scaled(bed, cell)])]
    if "copy" in plot.bed.rules:
        things.append(("picture", [_fitted(picture_drawing(plot.bed), SMALL_BED, SMALL_BED, 0.55 * cell)]))
    things += [("tile", [_Scaled(way, cell) for way in ways]) for ways in tiles]
    sizes = [[(way.size[0] + _GAP, way.size[1] + _GAP) for way in ways] for _, ways in things]

    def svg(place: Place) -> str:
        kind, ways = things[place.thing]
        return ways[place.way].svg(f'class="{kind}" style="left: {place.x:.2f}mm; top: {place.y:.2f}mm"')

    def block(places: list[Place]) -> _Block:
        bottom = max(place.bottom for place in places)
        return _Block(f'<div class="pieces" style="height: {bottom:.2f}mm">{"".join(map(svg, places))}</div>', bottom)

    return [block(places) for places in pack(sizes, WIDTH + _GAP, height + _GAP)]


def _blocks(t: Texts, title: str, puzzle: Puzzle, among: int) -> Search[list[_Block]]:
    """`among` is the number of puzzles on the worksheet."""
    task, code = _task(t, title, puzzle), f"{t('sheet.code')} {write_code(puzzle)}"
    around = task.height + 3 * _lines(code, 115) + 5.5  # with the margins
    room = HEIGHT - around - _GAP
    tries = ((share, cell) for share, least in _SHARES if share <= among for cell in range(LARGEST_CELL, least - 1, -1))
    for share, cell in tries:
        first, *more = _arranged(puzzle, cell, room)
        if not more and first.height + around <= HEIGHT / share:
            break
        yield
    else:
        first, *more = _arranged(puzzle, _CELL_OVER_PAGES, room)
    continued = f"<h1>{escape(t('word.headed', first=title, second=t('sheet.more_tiles')))}</h1>"
    return [
        _Block(f'{task.html}{first.html}<p class="code">{escape(code)}</p>', first.height + around),
        *(_Block(continued + tiles.html, tiles.height + 5.5 + 7 * _lines(title + 20 * " ", 54)) for tiles in more),
    ]


def _pages(t: Texts, blocks: Sequence[_Block]) -> Iterator[str]:
    header = f"<header>{escape(t('sheet.name'))}<span></span>{escape(t('sheet.date'))}<span></span></header>"
    pages: list[list[_Block]] = []
    for block in blocks:
        if not pages or sum(other.height for other in pages[-1]) + block.height > HEIGHT:
            pages.append([])
        pages[-1].append(block)
    for page in pages:
        yield f"<section>{header}{''.join(f'<article>{block.html}</article>' for block in page)}</section>"


def _answer(t: Texts, title: str, puzzle: Puzzle, seconds: float, gave_up: Callable[[str], object]) -> Search[str]:
    job, until = Job(find_filling(puzzle.plot, puzzle.fixed, puzzle.given)), time.monotonic() + seconds
    while not job.work() and time.monotonic() < until:
        yield
    if not job.done:
        gave_up(title)
        shown = escape(t("sheet.not_found"))
    elif job.result is None:
        shown = escape(t("hint.no_answer"))
    else:
        planted = bed_drawing(puzzle.plot, puzzle.fixed + job.result, puzzle.fixed)
        shown = _fitted(planted, SMALL_BED, SMALL_BED, 10).svg()
    return f"<figure><h2>{escape(title)}</h2>{shown}</figure>"


def _told_apart(titles: Sequence[str]) -> Iterator[str]:
    """Equal titles get numbers, so that each answer belongs to one puzzle."""
    short = [title if len(title) <= LONGEST_TITLE else title[:LONGEST_TITLE] + "…" for title in titles]
    counts, so_far = Counter(short), Counter[str]()
    for title in short:
        so_far[title] += 1
        yield f"{title} ({so_far[title]})" if counts[title] > 1 else title


def worksheet(
    t: Texts,
    puzzles: Sequence[tuple[str, Puzzle]],
    *,
    answers: bool = True,
    seconds: float = ANSWER_SECONDS,
    gave_up: Callable[[str], object] = str,
) -> Search[str]:
    """Each puzzle comes with its title. `gave_up` is told the title of one that is not answered within `seconds`."""
    blocks: list[_Block] = []
    figures = ""
    for title, (_, puzzle) in zip(_told_apart([title for title, _ in puzzles]), puzzles, strict=True):
        blocks += yield from _blocks(t, title, puzzle, len(puzzles))
        if answers:
            figures += yield from _answer(t, title, puzzle, seconds, gave_up)
    sections = [
        *_pages(t, blocks),
        *([f"<section><h1>{escape(t('sheet.answers'))}</h1>{figures}</section>"] if answers else []),
    ]
    return document(t, _STYLE, "\n".join([symbols(), *sections, ""]))


def document(t: Texts, style: str, body: str) -> str:
    head = f'<meta charset="utf-8"><title>Mosolykert</title>\n<style>{_PAPER}{style}</style>'
    return f'<!DOCTYPE html>\n<html lang="{t.language}"><head>{head}</head>\n<body>{body}</body></html>\n'
