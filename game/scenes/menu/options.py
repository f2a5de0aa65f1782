from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...language import Texts
from ...play import options
from ...play._challenges import challenge_of
from ...play.catalog import Game
from ...play.options import Option
from ...play.seats import Seat
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, columns, grid, inset, rows
from ...ui.widgets import Button, switch, tag
from ..context import Context
from ..match import match_setup
from ..scene import Dialog
from ._chosen_options import keep_option

ROW = 72
_WITH_AN_AGE = ("no-moving", "borrow", "times", "mimic")  # as the boxes give them


def option_name(t: Texts, game: Game, option: Option) -> str:
    return t(f"option.starter_{game.starter}" if option is options.STARTER else f"option.{option.id}")


def value_name(t: Texts, option: Option, value: str, seats: Sequence[Seat]) -> str:
    return t(f"value.{option.id}_{value}") if option.values else t.name(seats[int(value) - 1])


class Options(Dialog):
    def __init__(self, app: Context, game: Game) -> None:
        super().__init__(app)
        self.game, self.seats = game, match_setup.players(app, game)
        self.options = match_setup.offered_options(game, self.seats)
        self.panel_size = 1060, 112 + (ROW + 10) * len(self.options)
        self.upright_height = 112 + (ROW + 44) * len(self.options)

    def heading(self) -> str:
        return self.t("options.heading")

    def _value(self, option: Option) -> str:
        return self.game.settle(match_setup.chosen_options(self.app, self.game), self.seats)[option.id]

    def _step(self, option: Option) -> None:
        choices = option.choices(self.seats)
        value = choices[(choices.index(self._value(option)) + 1) % len(choices)]
        keep_option(self.app, self.game.id, option, value)

    def buttons(self) -> list[Button]:
        places = zip(self.options, grid(self.parts.body, len(self.options), 1, 10), strict=True)
        challenge = challenge_of(self.game.id, match_setup.chosen_options(self.app, self.game))  # it sets the others
        buttons = [
            Button(
                o.id,
                rect,
                partial(self._step, o),
                option_name(self.t, self.game, o),
                paint=partial(self._paint_row, o),
                enabled=o is options.CHALLENGE or not challenge,
            )
            for o, rect in places
        ]
        return [*buttons, self.close_button()]

    def _paint_row(self, option: Option, canvas: Canvas, rect: FRect) -> None:
        t, value = self.t, self._value(option)
        words, setting = columns(inset(rect, 20, 0), FILL, 100 if option.values == options.SWITCH else 170, gap=8)
        name, about = rows(words, 30, 48 if self.upright else 24, gap=0)
        canvas.text(option_name(t, self.game, option), name.midleft, 24, align="left", width=name.width)
        if option.id in _WITH_AN_AGE:
            tag(canvas, t(f"advice.{option.id}"), name.midright, theme.SKY, icon("cake"), from_right=True)
        if option is options.BUGS and options.NEIGHBOURS in self.options:
            both = value == self._value(options.NEIGHBOURS) == "on"
            line = t("word.both", first=t("about.bugs"), second=t("advice.both"))
            canvas.paragraph(line, about, theme.SMALL, theme.ALARM if both else theme.FADED_INK, align="left")
        else:
            canvas.paragraph(t(f"about.{option.id}"), about, theme.SMALL, theme.FADED_INK, align="left")
        centre = setting.center
        if option.values == options.SWITCH:
            switch(canvas, centre, value == "on")
        else:
            tag(canvas, value_name(t, option, value, self.seats), centre)
