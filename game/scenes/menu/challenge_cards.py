"""A solo game's challenges lie on its seats screen as cards. Choosing the chosen one again puts it back."""

from functools import partial

from pygame import FRect

from ...art.drawing import icon
from ...art.garden import bed_art
from ...match.manifest import Challenge, Game
from ...match.options import CHALLENGE
from ...storage.bests import best_of
from ...storage.levels import load_kit
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.layout import FILL, along, inset, rows, tiled
from ...ui.widgets import Button
from ..context import Context
from ..host import match_setup
from ..host.match_setup import keep_option


def challenge_buttons(app: Context, game: Game, area: FRect) -> list[Button]:
    challenges, chosen = game.challenges, match_setup.chosen_options(app, game).get(CHALLENGE.id)
    places = tiled(area, len(challenges), (2.8, 1), 12)
    return [
        Button(
            f"challenge {number}",
            place,
            partial(keep_option, app, game.id, CHALLENGE, "off" if str(number) == chosen else str(number)),
            app.texts("challenge.number", n=number),
            colour=theme.SUN if str(number) == chosen else theme.CREAM,
            paint=partial(_paint, app, game, number, challenge, str(number) == chosen),
        )
        for number, (challenge, place) in enumerate(zip(challenges, places, strict=True), 1)
    ]


def _paint(
    app: Context, game: Game, number: int, challenge: Challenge, chosen: bool, canvas: Canvas, rect: FRect
) -> None:
    t, seats = app.texts, match_setup.players(app, game)
    record = match_setup.record_for(app, game.id, seats, {CHALLENGE.id: str(number)})
    picture, words = along(inset(rect, 10), min(rect.height - 20, rect.width / 3), FILL, gap=8)
    canvas.art_in(bed_art((record.kit or load_kit()).plot(bugs="bugs" in challenge.options).bed), picture)
    name, rule, par = rows(words, 28, 24, 24, gap=0)
    canvas.text(t("challenge.number", n=number), name.center, 22, width=name.width)
    if challenge.rules:
        canvas.text(t(f"option.{challenge.rules}"), rule.center, theme.SMALL, theme.FADED_INK, width=rule.width)
    goal = t("challenge.par", par=t(f"score.{game.id}", n=challenge.par))
    canvas.text(goal, par.center, theme.SMALL, width=par.width)
    if (best := best_of(app.store, record)) is not None and best <= challenge.par:
        canvas.art(icon("medal"), rect.move(20, 20).topleft, 48)
    if chosen:
        canvas.art(icon("tick"), rect.move(-14, 14).topright, 34)
