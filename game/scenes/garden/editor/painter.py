"""Draws the editor's grid, and the faces of its buttons."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect

from ....art import Drawing, bug, bug_badge, butterfly, icon, rule_art, tile_art
from ....rules.garden.bed import Cell, corner_of
from ....rules.garden.plot import Planting, Plot
from ....rules.garden.solver import Filling
from ....rules.garden.tile import Tile
from ....ui import FILL, Canvas, centred, columns, inset, switch, tag, theme
from ..bench.bench_painter import leaves_of
from .layout import EditorLayout


class Answer(NamedTuple):
    """One of two answers, in the grid's rows and columns."""

    plot: Plot
    plantings: Sequence[Planting]
    differing: Collection[Cell]  # the other answer has another colour there, so a butterfly would tell them apart


def answer_on_grid(grid: Plot, plot: Plot, shown: Filling, other: Filling) -> Answer:
    top, left = corner_of(grid.bed.soil)
    plantings = [Planting(one.tile, one.pose, one.row + top, one.column + left) for one in shown]
    differing = plot.flowers(*shown).items() - plot.flowers(*other).items()
    return Answer(plot, plantings, [(row + top, column + left) for (row, column), _ in differing])


def paint_grid(
    canvas: Canvas, layout: EditorLayout, plot: Plot, planted: Sequence[Planting], answer: Answer | None
) -> None:
    canvas.panel(layout.lawn, theme.GRASS, 18)
    for cell, rect in layout.cells.items():
        canvas.box(inset(rect, 2), theme.SOIL if cell in plot.bed.soil else theme.LAWN, 10)
    for planting in planted:
        paint_planting(canvas, layout, plot, planting)
    covered = set(plot.flowers(*planted))
    if answer:
        covered |= plot.bed.soil
        for planting in answer.plantings:
            paint_planting(canvas, layout, answer.plot, planting, 1, leaves_of(planting.tile))
        for cell in answer.differing:
            dot = centred(layout.cells[cell].move(12, 12).topleft, 12)
            canvas.outlined(dot, theme.SUN, 6)
    for cell, rect in layout.cells.items():
        eats, wants = plot.bed.bug_at.get(cell), plot.bed.wanted_at.get(cell)
        aside = rect.width / 4 if cell in covered or (eats and wants) else 0
        size = rect.width * (0.5 if aside else 0.86)
        if eats:
            canvas.art(bug_badge(eats) if aside else bug(eats), rect.move(aside, aside).center, size)
        if wants:
            canvas.art(butterfly(wants), rect.move(aside, -aside).center, size)


def paint_planting(
    canvas: Canvas, layout: EditorLayout, plot: Plot, planting: Planting, opacity: float = 1, look: str = "fixed"
) -> None:
    shape, first = plot.tiles[planting.tile].poses[planting.pose], layout.cells[0, 0]
    x, y = planting.column + shape.columns / 2, planting.row + shape.rows / 2
    centre = first.x + x * first.width, first.y + y * first.height
    canvas.art(tile_art(shape, look), centre, first.width * shape.columns, opacity=opacity)


def paint_brush(art: Drawing, canvas: Canvas, rect: FRect) -> None:
    canvas.art(art, rect.center, rect.height - 6)


def paint_tile(tile: Tile, copies: int, planting: bool, canvas: Canvas, rect: FRect) -> None:
    cell = min(rect.width / (max(4, tile.columns) + 0.4), rect.height / (max(2, tile.rows) + 0.4))
    canvas.art(tile_art(tile, "fixed" if planting else "plain"), rect.center, cell * tile.columns)
    if planting:
        canvas.art(icon("turn"), (rect.right - 20, rect.bottom - 20), 30)
    if copies:
        tag(canvas, f"{copies}×", (rect.right - 20, rect.y + 6), theme.WHITE)


def paint_rule(rule: str, label: str, on: bool, canvas: Canvas, rect: FRect) -> None:
    picture, words, knob = columns(inset(rect, 10, 2), 84, FILL, 84, gap=8)
    canvas.art_in(rule_art(rule), picture)
    canvas.text(label, words.midleft, 20, align="left", width=words.width)
    switch(canvas, knob.center, on)
