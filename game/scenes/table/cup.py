"""The Cup: each game's own board, and the table of points between them."""

from typing import Any

from pygame import FRect

from ...art.cards import die_art
from ...art.covers import cover
from ...art.drawing import animal, icon
from ...engine.intents import Intent
from ...rules.cards.cup import FIRST_PLACE, GAME_OF_FACE, GAMES, Cup, FaceRolled, Standing, Tallied
from ...rules.cards.pack import Card, Face
from ...rules.contract import Event
from ...ui import backdrops, theme
from ...ui.canvas import Canvas
from ...ui.widgets import Button
from ..match.board import Board
from ..screens import Screen
from .domino import DominoBoard
from .find import FindBoard
from .mine import MineBoard
from .shout import ShoutBoard
from .table_board import TableBoard
from .ultimo import UltimoBoard

CARD_BOARDS: dict[str, type[TableBoard[Any, Any]]] = {
    "find": FindBoard,
    "mine": MineBoard,
    "shout": ShoutBoard,
    "domino": DominoBoard,
    "ultimo": UltimoBoard,
}
SHEET = FRect(36, 92, 900, 600)
SIDE = FRect(956, 92, 288, 600)


class CupBoard(Board[Cup, Standing]):
    expects_quick_press = True

    def prepare(self) -> None:
        self._round = -1
        self._board: TableBoard[Any, Any]
        self._rolled: Face | None = None

    @property
    def inner(self) -> TableBoard[Any, Any]:
        if self._round != self.view.round:
            self._round = self.view.round
            game = list(GAMES)[self._round]
            self._board = CARD_BOARDS[game](
                self.sitting, game, self.rules.games[self._round], lambda s: self.look(s).game
            )
        return self._board

    @property
    def playing(self) -> Board[Any, Any]:
        return self.inner

    @property
    def topic(self) -> str:
        return list(GAMES)[len(self.view.points)] if len(self.view.points) < len(GAMES) else "cup"

    @property
    def shows_standings(self) -> bool:
        return self.view.between_games

    def buttons(self) -> list[Button]:
        if not self.view.between_games:
            return self.inner.buttons()
        if not self.sitting.people or self._rolled:
            return []
        place = FRect(SIDE.x + 20, SIDE.bottom - 96, SIDE.width - 40, 72)
        return [
            Button("go on", place, self.match.skip_hold, self.t("word.go_on"), "play", colour=theme.SUN, size=26),
            Button("help", place.move(0, -84), self._explain, self.t("help.heading"), "help", size=20),
        ]

    def _explain(self) -> None:
        self.app.scenes.open(Screen.HELP, self.topic)

    def confirming(self, seat: int) -> bool:
        return self.view.between_games or super().confirming(seat)

    def handle(self, intent: Intent) -> bool:
        return not self.view.between_games and self.inner.handle(intent)

    def own_key(self, seat: int) -> None:
        if not self.view.between_games:
            self.inner.own_key(seat)

    def notice(self, event: Event) -> None:
        if isinstance(event, Tallied):
            self.focus.id = self.focus.hovered = ""
        elif isinstance(event, FaceRolled):
            self._rolled = event.face
        else:
            self.inner.notice(event)

    def update(self) -> None:
        self.inner.update()
        # A Cup from the command line has had no lesson of its own, and starts at once.
        taught = self.app.store.settings.taught
        if self.sitting.people and not self.view.between_games and self.game in taught and self.topic not in taught:
            self.app.teach_first(self.topic, self.app.scenes.close)

    def interrupt(self) -> None:
        self.inner.interrupt()

    def backdrop(self, canvas: Canvas) -> None:
        backdrops.felt(canvas)

    def paint(self, canvas: Canvas) -> None:
        if self.view.between_games:
            canvas.text(self.t("cup.heading", n=len(self.view.points)), (640, 46), theme.HEADING, theme.CREAM)
            self._paint_sheet(canvas)
            self._paint_side(canvas)
        else:
            self.inner.paint(canvas)

    def paint_over(self, canvas: Canvas) -> None:
        if not self.view.between_games:
            self.inner.paint_over(canvas)

    def _paint_sheet(self, canvas: Canvas) -> None:
        view, totals = self.view, self.view.totals
        canvas.panel(SHEET)
        columns = [SHEET.x + 316 + 112 * index for index in range(len(GAMES))]
        for game, x in zip(GAMES, columns, strict=True):
            canvas.art(cover(game), (x, SHEET.y + 38), 88)
            canvas.text(self.t(f"game.{game}"), (x, SHEET.y + 76), theme.SMALL, width=106)
        canvas.art(icon("cup"), (SHEET.right - 52, SHEET.y + 50), 60)
        height = min(84, (SHEET.height - 108) / len(totals))
        for rank, seat in enumerate(
            sorted(self.rules.seats, key=lambda seat: (-totals[seat], seat not in view.leaders))
        ):
            row = FRect(SHEET.x + 12, SHEET.y + 98 + rank * height, SHEET.width - 24, height - 4)
            leads = seat in view.leaders if view.leaders else totals[seat] == max(totals)
            canvas.box(row, theme.SUN if leads else theme.SAND, 16)
            canvas.art(animal(self.match.seats[seat].animal), (row.x + 36, row.centery), min(60, row.height - 4))
            canvas.text(self.name(seat), (row.x + 72, row.centery), 24, align="left", width=196)
            for index, points in enumerate(view.points):
                latest = index == (list(GAME_OF_FACE).index(self._rolled) if self._rolled else len(view.points) - 1)
                canvas.text(
                    str(points[seat]), (columns[index], row.centery), 26, theme.INK if latest else theme.FADED_INK
                )
            canvas.text(str(totals[seat]), (SHEET.right - 52, row.centery), 34)

    def _paint_side(self, canvas: Canvas) -> None:
        canvas.panel(SIDE, theme.SAND)
        game, winner = self.inner.game, self.view.points[-1].index(FIRST_PLACE)
        canvas.box(FRect(SIDE.x + 10, SIDE.y + 10, SIDE.width - 20, 216), theme.CREAM, 16)
        canvas.art(animal(self.match.seats[winner].animal), (SIDE.centerx, SIDE.y + 82), 88)
        canvas.art(icon("crown"), (SIDE.centerx + 52, SIDE.y + 42), 48, angle=24)
        won = self.t("cup.won", who=self.name(winner), game=self.t(f"game.{game}"))
        canvas.paragraph(won, FRect(SIDE.x + 18, SIDE.y + 128, SIDE.width - 36, 62), 24)
        canvas.text(
            self.t(f"score.{game}", n=self.inner.score(winner)), (SIDE.centerx, SIDE.y + 204), 20, theme.FADED_INK
        )
        picture = SIDE.centerx, SIDE.y + 290
        if self._rolled:
            canvas.art(die_art(Card(None, self._rolled)), picture, 104)
            tie = self.t("cup.tie", game=self.t(f"game.{GAME_OF_FACE[self._rolled]}"))
            canvas.paragraph(tie, FRect(SIDE.x + 16, SIDE.y + 350, SIDE.width - 32, 130), 24)
        else:
            canvas.art(cover(self.topic), picture, 200)
            onward = self.t("cup.over" if self.view.leaders else "cup.next", game=self.t(f"game.{self.topic}"))
            canvas.paragraph(onward, FRect(SIDE.x + 16, SIDE.y + 344, SIDE.width - 32, 66), 24)
