"""The things that stars buy for the garden."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ...art._settings import thing_art
from ...art.drawing import icon
from ...play import timing
from ...storage._ornaments import PRICES, purse
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, inset, placed, rows, tiled
from ...ui.motion import LONG_AGO
from ...ui.widgets import Button, bubble, tag
from ..context import Context
from ..happenings import Refused
from ..scene import Menu


class Shop(Menu):
    settles_in = timing.COMPLAINT + 0.2

    def __init__(self, app: Context, take: Callable[[str], None]) -> None:
        super().__init__(app)
        self._take, self._purse = take, purse(app.profile)
        self._too_dear = "", LONG_AGO

    @placed
    def _halves(self) -> list[FRect]:
        """The shelves, and the line below them."""
        return rows(self.parts.body, FILL, 56 if self.upright else 30, gap=10)

    @placed
    def _places(self) -> dict[str, FRect]:
        return dict(zip(PRICES, tiled(self._halves[0], len(PRICES), (1, 1.15), 12), strict=True))

    def heading(self) -> str:
        return self.t("garden.shop")

    def says(self) -> Sequence[str]:
        return (self.t("garden.choose"),)

    def _choose(self, kind: str) -> None:
        if PRICES[kind] > self._purse:
            self._too_dear = kind, self.motion.now
            self.tell(Refused(self._lacking(kind)))
        else:
            self.scenes.close()
            self._take(kind)

    def _lacking(self, kind: str) -> str:
        return self.t("garden.too_dear", n=PRICES[kind] - self._purse)

    def buttons(self) -> list[Button]:
        things = [
            Button(
                kind,
                place,
                partial(self._choose, kind),
                self.t(f"ornament.{kind}"),
                colour=theme.CREAM if PRICES[kind] <= self._purse else theme.STONE,
                paint=partial(self._paint_thing, kind),
            )
            for kind, place in self._places.items()
        ]
        return [*things, self.back_button(self.scenes.close)]

    def _paint_thing(self, kind: str, canvas: Canvas, rect: FRect) -> None:
        affordable, picture = PRICES[kind] <= self._purse, inset(rect, 4, 4, 28)
        canvas.art(thing_art(kind), picture.center, min(picture.size), opacity=1 if affordable else 0.6)
        price = rect.move(0, -19).midbottom
        tag(
            canvas,
            str(PRICES[kind]),
            price,
            theme.WHITE,
            icon("star" if affordable else "no-star"),
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        wallet = self.parts.bar.move_to(width=130).move_to(right=self.parts.bar.right)
        canvas.panel(wallet)
        canvas.art(icon("star"), (wallet.x + 32, wallet.centery), 40)
        canvas.text(str(self._purse), (wallet.x + 88, wallet.centery), theme.LARGE, width=70)
        canvas.paragraph(self.t("garden.earning"), self._halves[1], 20)

    def paint_over(self, canvas: Canvas) -> None:
        kind, since = self._too_dear
        if self.motion.now - since < timing.COMPLAINT:
            x, y = self._places[kind].midtop
            bubble(canvas, self._lacking(kind), icon("no-star"), (x + self.motion.shake(since), y - 26))
