"""These functions go straight into play, with no animal, map, seats or lesson on the way."""

from ...engine.intents import CABINET, FINGER, MOUSE, PAD
from ...play import seating
from ...play.catalog import CATALOG
from ...play.seats import ANIMALS
from ...rules.garden.campaign import NUMBERS
from ...storage.progress import campaign_task
from ..context import Context
from ..match import match_setup
from ..puzzle.tasks import topics_of
from ..screens import Screen


def start_first_puzzle(app: Context) -> None:
    """Its pointing hand does the teaching."""
    task, profiles = campaign_task(NUMBERS[0]), app.store.profiles
    profiles.current = profiles.current or app.dice.choice(ANIMALS)  # or the day's best would all be foxes
    for topic in topics_of(task):
        app.note_taught(topic)
    app.scenes.go(Screen.PUZZLE, task)


def start_against_bots(app: Context, game_id: str, source: str) -> None:
    """The device that asked for it gets the seat, and the match begins with its practice."""
    game, settings, (device, _, number) = CATALOG[game_id], app.store.settings, source.partition(":")
    if device in (PAD, CABINET):
        seats = seating.added([], key=source, label=number)
    else:
        seats = seating.added([], key=seating.PANEL if device in (MOUSE, FINGER) else "")
    settings.seats, settings.last_game = match_setup.completed(app, game, seats), game_id
    options = match_setup.chosen_options(app, game)
    record = match_setup.record_for(app, game_id, match_setup.players(app, game), options)
    if CATALOG[game_id].ideas:
        app.scenes.open(Screen.PRACTICE, record, app.scenes.going(Screen.MATCH, record))
    else:
        app.scenes.go(Screen.MATCH, record)
