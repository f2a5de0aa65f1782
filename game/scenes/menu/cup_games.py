"""This dialog chooses a Cup's games: all five, three that the table chooses, or three that the face die names."""

from functools import partial

from pygame import FRect

from ...art.cards import die_art
from ...art.covers import cover
from ...art.drawing import icon
from ...play.options import CUP_GAMES
from ...rules.cards.cup import GAMES
from ...rules.cards.pack import Card, Face
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, inset, placed, rows, tiled
from ...ui.widgets import Button
from ..context import Context
from ..scene import Dialog
from ._chosen_options import keep_option


class CupGames(Dialog):
    panel_size = 1060, 480
    upright_height = 860

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._ticked: set[str] = set()

    @placed
    def _thirds(self) -> list[FRect]:
        return rows(self.parts.body, 170 if self.upright else 84, 44, FILL)

    def heading(self) -> str:
        return self.t("option.cup-games")

    def _settle(self, value: str) -> None:
        keep_option(self.app, "cup", CUP_GAMES, value)
        self.scenes.close()

    def _tick(self, game: str) -> None:
        self._ticked ^= {game}
        if (value := "+".join(id for id in GAMES if id in self._ticked)) in CUP_GAMES.values:
            self._settle(value)

    def buttons(self) -> list[Button]:
        t, (five, die) = self.t, tiled(self._thirds[0], 2, (6, 1))
        games = zip(GAMES, tiled(self._thirds[2], len(GAMES), (1, 1)), strict=True)
        return [
            Button("all", five, partial(self._settle, "all"), t("cup.all"), "cup", size=26),
            Button("die", die, partial(self._settle, "die"), t("cup.by_die"), die_art(Card(None, Face.HAPPY)), size=26),
            *(
                Button(
                    game,
                    rect,
                    partial(self._tick, game),
                    t(f"game.{game}"),
                    colour=theme.SUN if game in self._ticked else theme.CREAM,
                    paint=partial(self._paint_game, game),
                )
                for game, rect in games
            ),
            self.close_button(),
        ]

    def _paint_game(self, game: str, canvas: Canvas, rect: FRect) -> None:
        picture, name = rows(inset(rect, 10), FILL, 36, gap=2)
        canvas.art_in(cover(game), picture)
        canvas.text(self.t(f"game.{game}"), name.center, 24, width=name.width)
        if game in self._ticked:
            canvas.art(icon("tick"), rect.move(-26, 26).topright, 40)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.t("cup.choose_three"), self._thirds[1], 24)
