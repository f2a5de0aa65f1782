from functools import partial

from pygame import FRect

from ...art.covers import cover
from ...art.drawing import icon
from ...play.catalog import CATALOG, Family, Game
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import grid
from ...ui.widgets import Button
from ..context import Context
from ..scene import Menu
from ..screens import Screen

AREA = FRect(32, 96, 1216, 600)


class Chooser(Menu):
    def __init__(self, app: Context, family: Family, focus: str = "") -> None:
        super().__init__(app)
        self.family = family
        self.games = [game for game in CATALOG.values() if game.family == family]
        self.focus.id = focus

    def heading(self) -> str:
        return self.t(f"title.{self.family}")

    def buttons(self) -> list[Button]:
        places = grid(AREA, len(self.games), 4, 20, (289, 290))
        buttons = [
            Button(
                game.id,
                rect,
                partial(self.scenes.go, Screen.SEATS, game.id),
                paint=partial(self._paint_game, game),
                radius=24,
            )
            for game, rect in zip(self.games, places, strict=False)
        ]
        return [*buttons, self.back_button(partial(self.scenes.go, Screen.TITLE, self.family))]

    def _paint_game(self, game: Game, canvas: Canvas, rect: FRect) -> None:
        t, width = self.t, rect.width - 20
        canvas.art(cover(game.id), (rect.centerx, rect.y + 72), 224)
        canvas.text(t(f"game.{game.id}"), (rect.centerx, rect.y + 156), theme.LARGE, width=width)
        canvas.paragraph(
            t(f"trains.{game.id}"), FRect(rect.x + 10, rect.y + 178, width, 50), theme.SMALL, theme.FADED_INK
        )
        players = f"{game.seats[0]}–{game.seats[-1]}" if len(game.seats) > 1 else str(game.seats[0])
        facts = (
            ("people", players, 14),
            ("cake", f"{game.age}+", 104),
            ("clock", t("unit.minutes", n=game.minutes), 174),
        )
        for name, text, x in facts:
            canvas.art(icon(name), (rect.x + x + 14, rect.bottom - 32), 28)
            canvas.text(text, (rect.x + x + 32, rect.bottom - 31), theme.SMALL, align="left")
