"""Switches games on and off, and shows how much each has been played lately."""

from collections.abc import Collection
from datetime import date
from functools import partial

from ..match.catalog import PUZZLES
from ..scenes import Context, Refused
from ..scenes.host.board import cover
from ..ui import theme
from ..ui.tree import Art, Badge, Column, Grid, Item, Node, Row, Words
from .choices import choose_games, with_choices
from .config import EVERYTHING
from .operator_menu import Desk, OperatorScreen

_LATELY = 30  # days


class OfferDialog(OperatorScreen):
    def __init__(self, app: Context, desk: Desk) -> None:
        super().__init__(app, desk)
        self._refused = False
        counts = desk.kept.visits.last(_LATELY, date.today())
        self._tallies = {game: f"{counts.matches.get(game, 0)} / {counts.begun.get(game, 0)}" for game in EVERYTHING}
        self._tallies[PUZZLES] = str(counts.puzzles)

    def heading(self) -> str:
        return self.t("operator.games")

    def _name(self, name: str) -> str:
        return self.t("title.puzzles" if name == PUZZLES else f"game.{name}")

    def _choose(self, games: Collection[str]) -> None:
        self._refused = not games
        if games:
            choose_games(self.desk.kept.operator, self.desk.file, games)
        else:
            self.tell(Refused(self.t("operator.last_game")))

    def _game(self, offered: set[str], name: str) -> Item:
        is_on = name in offered
        face = Column(
            Node(size=26),
            Art(cover(name), opacity=1 if is_on else 0.35),
            Words(self._name(name), 20, theme.INK if is_on else theme.FADED_INK, size=48),
            Badge("tick" if is_on else "cross", at="topleft"),
            Badge(None, self._tallies[name], theme.WHITE),
            gap=0,
            pad=(6, 4),
        )
        switch = partial(self._choose, offered ^ {name})
        return Item(name, self._name(name), switch, colour=theme.CREAM if is_on else theme.STONE, face=face)

    def build(self) -> Node:
        t, in_file = self.t, set(self.desk.file.games)
        offered = set(with_choices(self.desk.kept.operator, self.desk.file).games)
        line = Words(t("operator.last_game") if self._refused else t("operator.played", n=_LATELY), 20)
        differs = offered != in_file
        reset = Item("as in file", t("operator.as_in_file"), partial(self._choose, in_file), "undo", enabled=differs)
        note = Column(line, pad=(12, 2), colour=theme.ROSE if self._refused else theme.SAND)
        foot = Column(note, reset) if self.upright else Row(note, Column(reset, size=320))
        return Column(Grid((self._game(offered, name) for name in EVERYTHING), shape=(4, 3)), foot, pad=(8, 2))
