"""The things that stars buy for the garden."""

from collections.abc import Callable, Sequence
from functools import partial

from ....art import thing_art
from ....match import timing
from ....storage import PRICES, purse
from ....ui import theme
from ....ui.tree import Art, Badge, Column, Grid, Item, Label, Node, Row, Words
from ... import Context, Menu


class Shop(Menu):
    settles_in = timing.COMPLAINT + 0.2

    def __init__(self, app: Context, take: Callable[[str], None]) -> None:
        super().__init__(app)
        self._take, self._purse = take, purse(app.profile)

    def heading(self) -> str:
        return self.t("garden.shop")

    def says(self) -> Sequence[str]:
        return (self.t("garden.choose"),)

    def _choose(self, kind: str) -> None:
        if PRICES[kind] > self._purse:
            self.refuse_at(kind, self.t("garden.too_dear", n=PRICES[kind] - self._purse), "no-star")
        else:
            self.scenes.close()
            self._take(kind)

    def _thing(self, kind: str) -> Item:
        affordable = PRICES[kind] <= self._purse
        price = Column(Badge("star" if affordable else "no-star", str(PRICES[kind]), theme.WHITE, "center"), size=28)
        face = Column(Art(thing_art(kind), opacity=1 if affordable else 0.6), price, pad=4, gap=0)
        colour = theme.CREAM if affordable else theme.STONE
        return Item(kind, self.t(f"ornament.{kind}"), partial(self._choose, kind), None, colour, face=face)

    def beside_heading(self) -> Node:
        wallet = Art("star", size=40), Label(str(self._purse), theme.LARGE)
        return Row(Node(), Row(*wallet, gap=2, pad=(10, 0), colour=theme.CREAM, size=130))

    def build(self) -> Node:
        return Column(Grid(map(self._thing, PRICES), shape=(1, 1.15), gap=12), Words(self.t("garden.earning"), 20))
