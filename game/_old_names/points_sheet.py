"""Gives `scenes.table.cup_sheet` the table of points that the track has replaced."""

from pygame import FRect

from ..art.covers import cover
from ..art.drawing import animal, icon
from ..rules.cards.cup import Standing
from ..scenes.board_parts.seated_match import SeatedMatch
from ..scenes.table import cup_sheet
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, columns, inset, rows


def draw_sheet(canvas: Canvas, area: FRect, sitting: SeatedMatch, view: Standing, latest: str) -> None:
    """The points of the `latest` game stand out."""
    t, totals, games = sitting.app.texts, view.totals, view.game_ids
    canvas.panel(area)
    head, body = rows(inset(area, 12, 8), 88, FILL, gap=2)

    def cells(row: FRect) -> list[FRect]:
        return columns(row, 256 if row.width > 700 else 200, *[FILL] * len(games), 64, gap=0)

    _, *tops, cup = cells(head)
    for game, cell in zip(games, tops, strict=True):
        picture, name = rows(cell, FILL, 24 * (cell.width > 104), gap=0)
        canvas.art_in(cover(game), inset(picture, 3, 0))
        canvas.text(t(f"game.{game}") if name.height else "", name.center, theme.SMALL, width=name.width - 4)
    canvas.art(icon("cup"), cup.center, 60)
    ranked = sorted(range(len(totals)), key=lambda seat: (-totals[seat], seat not in view.leaders))
    height = min(84, body.height / len(totals)) - 4
    for seat, row in zip(ranked, rows(body, *[height] * len(totals), FILL, gap=4), strict=False):
        leads = seat in view.leaders if view.leaders else totals[seat] == max(totals)
        canvas.box(row, theme.SUN if leads else theme.SAND, 16)
        who, *scores, total = cells(row)
        face, name = columns(who, 56, FILL, gap=4)
        canvas.art_in(animal(sitting.match.seats[seat].look), inset(face, 3, 2))
        canvas.text(sitting.name(seat), name.midleft, 24, align="left", width=name.width)
        for game, points, cell in zip(games, view.points, scores, strict=False):
            canvas.text(str(points[seat]), cell.center, 26, theme.INK if game == latest else theme.FADED_INK)
        canvas.text(str(totals[seat]), total.center, 34)


vars(cup_sheet)["draw_sheet"] = draw_sheet
