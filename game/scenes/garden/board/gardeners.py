"""The animals who plant, and the furniture round them."""

from typing import Any

from pygame import FRect, Vector2

from ....art import props
from ....art.garden import tile_art
from ....ui import theme
from ....ui.canvas import Canvas
from ...table.antics import Antics
from ...table.bench import Manner, SeatBench, draw_bench
from ..bench.demonstration import how_to_drag
from .drafting_board import DraftingBoard
from .hand_painter import paint_key_meanings


def paint_potting_table(canvas: Canvas, area: FRect, top: str = "#ecd3a0", rim: str = "#b98248") -> None:
    canvas.box(area.move(5, 7), theme.SHADOW, 20)
    canvas.box(area.inflate(4, 4), theme.INK, 20)
    canvas.box(area, rim, 18)
    canvas.box(area.inflate(-12, -12), top, 13)


def paint_rack(canvas: Canvas, bench: SeatBench) -> None:
    """Draw the board on which a seat's own tiles stand."""
    canvas.box(bench.cards.inflate(4, 4), theme.INK, 12)
    canvas.box(bench.cards, "#ecd3a0", 10)


def paint_gardening_animal(
    canvas: Canvas,
    board: DraftingBoard[Any, Any],
    seat: int,
    bench: SeatBench,
    antics: Antics,
    rim: str,
    score: int | None,
) -> None:
    """An animal holds the tile that its player has chosen, and watches the bed."""
    person, tile = board.match.seats[seat], board.hands.tile_of(seat)
    if rim == theme.SUN:
        canvas.art(props.HALO, bench.heart, bench.size * 1.02)
    draw_bench(canvas, bench, board.seated_match, seat, rim, score, 0)
    if person.block and board.hands.uses_own_keys(seat) and board.match.prompt(seat).with_tiles and bench.roomy:
        paint_key_meanings(canvas, bench.keys + Vector2(58 * bench.facing, 0), theme.WHITE)
    manner = antics.manner(seat) or (Manner() if tile is None else Manner(held=tile_art(board.plot.tiles[tile])))
    bed = board.bench.bed.soil.center
    board.app.puppets.draw_whole(
        canvas, person.look, bench.feet, bench.size, facing=bench.facing, watching=bed, **manner
    )


def planting_lesson(board: DraftingBoard[Any, Any], seat: int, idea: str) -> str:
    """Return a practice's line, which says how this seat's own device plants."""
    t, person, who = board.t, board.match.seats[seat], board.name(seat)
    question = board.match.controllers[seat].question
    if idea != "drag" and not (question and question.taken and board.hands.uses_own_keys(seat)):
        return ""
    if person.on_phone:
        return t("practice.drag_phone", who=who)
    if not board.hands.uses_own_keys(seat):
        return how_to_drag(board.app)
    step = (question and question.branch) or "tile"
    return t(f"practice.{step}_{'keys' if person.block else 'light'}", who=who)
