"""A solo game's challenges lie on its seats screen as cards. Choosing the chosen one again puts it back."""

from functools import partial

from ...art import bed_art
from ...match import CHALLENGE, Challenge, Game
from ...storage import best_of, load_kit
from ...ui import theme
from ...ui.tree import Art, Badge, Column, Grid, Item, Label, Node, Row, chosen_colour
from .. import Context
from ..host import match_setup
from ..host.match_setup import keep_option


def challenge_cards(app: Context, game: Game) -> Node:
    t, seats = app.texts, match_setup.players(app, game)
    chosen = match_setup.chosen_options(app, game).get(CHALLENGE.id)

    def card(number: int, challenge: Challenge) -> Item:
        record, is_chosen = (
            match_setup.record_for(app, game.id, seats, {CHALLENGE.id: str(number)}),
            str(number) == chosen,
        )
        name, best = t("challenge.number", n=number), best_of(app.store, record)
        words = Column(
            Label(name),
            Label(t(f"option.{challenge.rules}"), theme.SMALL, theme.FADED_INK) if challenge.rules else None,
            Label(t("challenge.par", par=t(f"score.{game.id}", n=challenge.par)), theme.SMALL),
            gap=0,
        )
        face = Row(
            Art(bed_art((record.kit or load_kit()).plot(bugs="bugs" in challenge.options).bed), size=84),
            words,
            Badge("medal", at="topleft") if best is not None and best <= challenge.par else None,
            Badge("tick") if is_chosen else None,
            gap=6,
            pad=(8, 4),
        )
        choose = partial(keep_option, app, game.id, CHALLENGE, "off" if is_chosen else str(number))
        return Item(f"challenge {number}", name, choose, colour=chosen_colour(is_chosen), face=face)

    return Grid((card(*one) for one in enumerate(game.challenges, 1)), shape=(3, 1), most=(400, 130), gap=12)
