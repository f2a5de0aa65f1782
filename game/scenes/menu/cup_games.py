"""Choose a Cup's games: all five, three that the table chooses, or three that the face die names."""

from functools import partial

from ...art import die_art
from ...match import Game, Option
from ...rules.cards.pack import Card, Face
from ...ui.tree import Badge, Column, Grid, Item, Node, Words, chosen_colour, poster
from .. import Context, Dialog
from ..host.board import cover
from ..host.match_setup import keep_option


class CupGames(Dialog):
    panel_size = 1060, 500

    def __init__(self, app: Context, cup: Game, option: Option) -> None:
        super().__init__(app)
        self._cup, self._option, self._games = cup, option, cup.rules.made_of
        self._ticked: set[str] = set()

    def heading(self) -> str:
        return self.t("option.cup-games")

    def _settle(self, value: str) -> None:
        keep_option(self.app, self._cup.id, self._option, value)
        self.scenes.close()

    def _tick(self, game: str) -> None:
        self._ticked ^= {game}
        if (value := "+".join(id for id in self._games if id in self._ticked)) in self._option.values:
            self._settle(value)

    def _game(self, id: str) -> Item:
        tick = Badge("tick") if id in self._ticked else None
        return poster(id, self.t(f"game.{id}"), partial(self._tick, id), cover(id), tick, colour=chosen_colour(tick))

    def build(self) -> Node:
        t, die = self.t, die_art(Card(None, Face.HAPPY))
        whole = [
            Item("all", t("cup.all"), partial(self._settle, "all"), "cup", text_size=26),
            Item("die", t("cup.by_die"), partial(self._settle, "die"), die, text_size=26),
        ]
        return Column(
            Grid(whole, 1 if self.upright else 2), Words(t("cup.choose_three"), 24), Grid(map(self._game, self._games))
        )
