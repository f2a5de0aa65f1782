from collections.abc import Sequence
from functools import partial

from ...language import Texts
from ...match import Age, Game, Option, Seat, options
from ...ui import theme
from ...ui.tree import Badge, Column, Item, Node, Words, line, shown_value, small_print
from .. import FIT, Context, Dialog
from ..host import match_setup
from ..host.match_setup import keep_option


def option_name(t: Texts, game: Game, option: Option) -> str:
    return t(f"option.starter_{game.starter}" if option is options.STARTER else f"option.{option.id}")


def value_name(t: Texts, option: Option, value: str, seats: Sequence[Seat]) -> str:
    return t(f"value.{option.id}_{value}") if option.values else t.name(seats[int(value) - 1])


def summary(app: Context, game: Game) -> str:
    """Return what is unusual about the match that the present table would start."""
    t, seats = app.texts, match_setup.players(app, game)
    settled = game.settle(match_setup.chosen_options(app, game), seats)
    if not app.store.settings.seats:
        return t(f"trains.{game.id}")
    parts: list[str] = [t("seats.bots_fill")] if len(app.store.settings.seats) < game.seats[0] else []
    if game.for_like_ages and len({seat.age for seat in seats} - {Age.GROWN_UP}) > 1:
        parts.append(t("advice.like_age"))
    for option in match_setup.offered_options(game, seats):
        if option is options.STARTER:
            parts.append(t(f"seats.starter_{game.starter}", who=value_name(t, option, settled[option.id], seats)))
        elif settled[option.id] != option.usual:
            name, is_switch = option_name(t, game, option), option.values == options.SWITCH
            parts.append(name if is_switch else f"{name}: {value_name(t, option, settled[option.id], seats)}")
    return " · ".join(parts)


class Options(Dialog):
    panel_size = 1060, FIT

    def __init__(self, app: Context, game: Game) -> None:
        super().__init__(app)
        self.game, self.seats = game, match_setup.players(app, game)
        self.options = match_setup.offered_options(game, self.seats)

    def heading(self) -> str:
        return self.t("options.heading")

    def _value(self, option: Option) -> str:
        return self.game.settle(match_setup.chosen_options(self.app, self.game), self.seats)[option.id]

    def _step(self, option: Option) -> None:
        choices = option.choices(self.seats)
        value = choices[(choices.index(self._value(option)) + 1) % len(choices)]
        keep_option(self.app, self.game.id, option, value)

    def _about(self, option: Option) -> Words:
        if option is not options.BUGS or options.NEIGHBOURS not in self.options:
            return small_print(self.t(f"about.{option.id}"))
        both = self._value(option) == self._value(options.NEIGHBOURS) == "on"
        advice = self.t("word.both", first=self.t("about.bugs"), second=self.t("advice.both"))
        return small_print(advice, theme.ALARM if both else theme.FADED_INK)

    def _line(self, option: Option) -> Item:
        t, value, name = self.t, self._value(option), option_name(self.t, self.game, option)
        shown = shown_value(
            value == "on" if option.values == options.SWITCH else value_name(t, option, value, self.seats)
        )
        age = Badge("cake", t(f"advice.{option.id}"), theme.SKY, "midtop") if option.has_an_age else None
        challenge = self.game.challenge(match_setup.chosen_options(self.app, self.game))  # it sets the others
        face = line(name, None, shown, age, about=self._about(option))
        return Item(
            option.id,
            name,
            partial(self._step, option),
            face=face,
            enabled=option is options.CHALLENGE or not challenge,
        )

    def build(self) -> Node:
        return Column(*map(self._line, self.options), gap=10)
