"""The Cup between its games: the table of points, and the die that chooses a short Cup's games."""

from pygame import FRect

from ...art.cards import die_art, die_sides
from ...art.covers import cover
from ...art.drawing import animal, icon
from ...rules.cards.cup import GAME_OF_FACE, Standing
from ...rules.cards.pack import Card, Face
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, at_most, columns, inset, rows
from ...ui.motion import tumble
from ..board_parts.seated_match import SeatedMatch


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


def draw_choosing(canvas: Canvas, area: FRect, sitting: SeatedMatch, faces: list[Face], progress: float) -> None:
    """The last of the faces is still tumbling, until `progress` is 1."""
    for number, card in enumerate(along(at_most(area, 1100, 1000 if area.height > area.width else 440), *[FILL] * 3)):
        canvas.panel(card, theme.CREAM if number < len(faces) else theme.DARK_FELT, 24)
        if number < len(faces):
            die, picture, name = rows(inset(card, 16), 100, FILL, 44, gap=8)
            side, landed = Card(None, faces[number]), 1 if number < len(faces) - 1 else progress
            tumble(canvas, die_sides(side), die_art(side), die.center, 96, landed)
            if landed == 1:
                game = GAME_OF_FACE[faces[number]]
                canvas.art_in(cover(game), picture)
                canvas.text(sitting.app.texts(f"game.{game}"), name.center, 32, width=name.width)
