"""Switches games on and off, and shows how much each has been played lately."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from ..art.drawing import icon
from ..match.catalog import PUZZLES
from ..scenes.context import Context
from ..scenes.happenings import Refused
from ..scenes.host.boards import cover
from ..scenes.scene import Menu
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, along, at_most, inset, placed, rows, tiled
from ..ui.widgets import Button, tag
from .choices import choose_games, with_choices
from .config import EVERYTHING
from .operator_menu import Desk

_LATELY = 30  # days


class Offer(Menu):
    def __init__(self, app: Context, desk: Desk) -> None:
        super().__init__(app)
        self._desk, self._refused = desk, False
        counts = desk.kept.visits.last(_LATELY, date.today())
        self._played = counts.matches | {PUZZLES: counts.puzzles}

    @placed
    def _thirds(self) -> list[FRect]:
        """Return the places of the games, a line about them, and the button that goes back to the file's."""
        games, foot = rows(inset(self.parts.body, 8, 0, 4), FILL, 136 if self.upright else 60)
        return [games, *(rows(foot, FILL, 60, gap=8) if self.upright else along(foot, FILL, 380))]

    @property
    def _offered(self) -> tuple[str, ...]:
        return with_choices(self._desk.kept.operator, self._desk.file).games

    def heading(self) -> str:
        return self.t("operator.games")

    def says(self) -> Sequence[str]:
        return ()

    def _name(self, name: str) -> str:
        return self.t("title.puzzles" if name == PUZZLES else f"game.{name}")

    def _choose(self, games: Collection[str]) -> None:
        self._refused = not games
        if games:
            choose_games(self._desk.kept.operator, self._desk.file, games)
        else:
            self.tell(Refused(self.t("operator.last_game")))

    def buttons(self) -> list[Button]:
        offered, in_file = set(self._offered), set(self._desk.file.games)
        return [
            *(
                Button(
                    name,
                    rect,
                    partial(self._choose, offered ^ {name}),
                    self._name(name),
                    colour=theme.CREAM if name in offered else theme.STONE,
                    paint=partial(self._paint_game, name, name in offered),
                )
                for name, rect in zip(EVERYTHING, tiled(self._thirds[0], len(EVERYTHING), (4, 3)), strict=True)
            ),
            Button(
                "as in file",
                at_most(self._thirds[2], 380),
                partial(self._choose, in_file),
                self.t("operator.as_in_file"),
                "undo",
                enabled=offered != in_file,
            ),
            self.back_button(self.scenes.close),
        ]

    def _paint_game(self, name: str, offered: bool, canvas: Canvas, rect: FRect) -> None:
        picture, words = rows(inset(rect, 8, 30, 4), FILL, 48, gap=0)
        canvas.art(cover(name), picture.center, min(picture.width, 2 * picture.height), opacity=1 if offered else 0.35)
        canvas.paragraph(self._name(name), words, 20, theme.INK if offered else theme.FADED_INK)
        canvas.art(icon("tick" if offered else "cross"), rect.move(24, 22).topleft, 32)
        tag(canvas, str(self._played.get(name, 0)), rect.move(-10, 22).topright, theme.WHITE, from_right=True)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        line = self.t("operator.last_game") if self._refused else self.t("operator.played", n=_LATELY)
        canvas.panel(self._thirds[1], theme.ROSE if self._refused else theme.SAND, 18)
        canvas.paragraph(line, inset(self._thirds[1], 12, 2), 20)
