"""The animals who plant, and the furniture round them."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from pygame import FRect, Vector2

from ....art import Drawing, icon, props, rect, tile_art
from ....match.match import Match
from ....ui import Canvas, bar, theme
from ...table import Antics, Manner, SeatBench, draw_bench
from ..bench.bars import draw_header
from ..bench.demonstration import how_to_drag
from ..bench.garden_layout import bars_of
from .drafting_board import DraftingBoard

_KEY_MEANINGS = Drawing(
    rect(0, 0, 52, 48, 9, theme.INK)
    + "".join(
        rect(x - 11.5, y - 10.5, 23, 21, 6, theme.WHITE) + icon(name).at(x, y, 20)
        for (y, x), name in zip(product((12.5, 35.5), (13.5, 38.5)), ("back", "arrow", "tick", "undo"), strict=True)
    ),
    52,
    48,
)
# What everybody's four keys do, for a table whose benches have no room to show it.
KEY_LEGEND = Drawing(
    rect(0, 0, 112, 54, 12, theme.CREAM) + icon("keyboard").at(28, 27, 42) + _KEY_MEANINGS.at(82, 27, 52), 112, 54
)


def paint_header(
    canvas: Canvas,
    beds: Sequence[DraftingBoard[Any, Any]],
    title: str,
    headline: tuple[str, str],
    picture: Drawing | None = None,
) -> None:
    """The words of a bench's latest refusal come before a practice's line, and that before the headline."""
    board, (line, colour) = beds[0], headline
    if instruction := board.t.again(board.seated_match.instruction):
        line, colour = instruction, theme.SKY
    if refused := [(bed, *pair) for bed in beds for pair in bed.complaints_at_benches().items()]:
        bed, seat, complaint = max(refused, key=lambda one: one[2].at)
        line, colour = bed.t("table.named", who=bed.name(seat), what=bed.painter.explain(complaint)[0]), theme.ROSE
    rules = [*dict.fromkeys(rule for bed in beds for rule in bed.plot.bed.rules)]
    draw_header(canvas, title, line, rules, colour, picture=picture)


def paint_countdown(canvas: Canvas, match: Match) -> None:
    """Draw the time that is left along the header's lower edge."""
    if share := match.timers.share_left(match.now):
        header = bars_of(canvas.stage).header
        track = FRect(header.x + 20, header.bottom - 8, header.width - 40, 14)
        bar(canvas, track, share, theme.FOCUS, theme.STONE)
        canvas.art(icon("clock"), (track.x + share * track.width, track.centery), 40)


def paint_refusals(canvas: Canvas, board: DraftingBoard[Any, Any], benches: Sequence[SeatBench]) -> None:
    """A refused animal holds up the reason's picture, clear of its name and its keys."""
    for seat, complaint in board.complaints_at_benches().items():
        bench = benches[seat]
        sign = FRect(0, bench.plank.y - 60, min(170, bench.panel.width - (0 if bench.roomy else 60)), 56)
        sign = sign.move_to(centerx=bench.feet.x).clamp(bench.panel).move(board.motion.shake(complaint.at), 0)
        canvas.outlined(sign, theme.ROSE, 14)
        canvas.box(sign.inflate(-8, -8), theme.CREAM, 10)
        canvas.art_in(board.painter.explain(complaint)[1], sign.inflate(-12, -10))


def paint_potting_table(canvas: Canvas, area: FRect, top: str = "#ecd3a0", rim: str = "#b98248") -> None:
    canvas.box(area.move(5, 7), theme.SHADOW, 20)
    canvas.outlined(area, rim, 18, 2)
    canvas.box(area.inflate(-12, -12), top, 13)


def paint_rack(canvas: Canvas, bench: SeatBench) -> None:
    """Draw the board on which a seat's own tiles stand."""
    canvas.outlined(bench.cards, "#ecd3a0", 10, 2)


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
    is_planting = board.match.controllers[seat].question and board.match.prompt(seat).with_tiles
    if is_planting and board.hands.uses_four_keys(seat) and bench.roomy:
        canvas.art(_KEY_MEANINGS, bench.keys + Vector2(58 * bench.facing, 0), _KEY_MEANINGS.width)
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
