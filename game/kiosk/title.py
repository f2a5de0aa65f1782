"""The kiosk's title offers two ways straight into play to somebody who has just come."""

from collections.abc import Iterator
from functools import partial

from ..engine.intents import CABINET, FINGER, KEYBOARD, MOUSE, PAD, Intent
from ..match import seating
from ..match.catalog import CATALOG, PUZZLES
from ..match.seats import ANIMALS
from ..rules.puzzles.campaign import NUMBERS
from ..scenes.context import Context
from ..scenes.dialogs.question import ask_if_done
from ..scenes.garden.puzzle.tasks import topics_of
from ..scenes.host import match_setup
from ..scenes.host.boards import cover
from ..scenes.menu.title import Title
from ..scenes.screens import Screen
from ..storage.documents import Profile
from ..storage.people import choose
from ..storage.progress import campaign_task
from ..storage.taught import note_taught
from ..ui import theme
from ..ui.items import Art, Item, Label
from ..ui.tree import Column, Node, Painted, Row
from .signboard import Signboard


def start_first_puzzle(app: Context) -> None:
    """Its pointing hand does the teaching."""
    task, profiles = campaign_task(NUMBERS[0]), app.store.profiles
    if not profiles.playing:
        animal = app.dice.choice(ANIMALS)  # or the day's best would all be foxes
        choose(app.store, profiles.find(animal) or Profile(animal=animal))
    for topic in topics_of(task):
        note_taught(app.store, topic)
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
    if CATALOG[game_id].hooks.ideas:
        app.scenes.open(Screen.PRACTICE, record, app.scenes.going(Screen.MATCH, record))
    else:
        app.scenes.go(Screen.MATCH, record)


class VisitorsTitle(Title):
    def __init__(self, app: Context, signboard: Signboard, shown: str, focus: str = "") -> None:
        """`shown` is what the demo was playing."""
        self._signboard, self._source = signboard, KEYBOARD
        races = sorted((game for game in CATALOG.values() if game.races), key=lambda game: game.minutes)
        games = [name for name in (shown, races[0].id, *app.offered) if name in app.offered and name != PUZZLES]
        starts = [PUZZLES] * (PUZZLES in app.offered) + games[:1]
        self._quick = sorted(starts, key=lambda name: name != shown)
        super().__init__(app, focus)

    @property
    def _starts(self) -> list[str]:
        settings = self.app.store.settings
        return [] if settings.seats or settings.taught or self.task else self._quick

    @property
    def _has_played(self) -> bool:
        return bool(self.app.store.profiles.profiles) or not self._starts

    def handle(self, intent: Intent) -> None:
        self._source = intent.source
        super().handle(intent)

    def _start(self, name: str) -> None:
        if name == PUZZLES:
            start_first_puzzle(self.app)
        else:
            start_against_bots(self.app, name, self._source)

    def _name(self, name: str) -> str:
        return self.t("puzzle.number", n=NUMBERS[0]) if name == PUZZLES else self.t(f"game.{name}")

    def ways_on(self) -> Iterator[Item]:
        for name in self._starts:
            words = Column(Label(self.t("kiosk.play_now"), 30), Label(self._name(name)), gap=0)
            face = Row(Art(cover(name), size=120), words, Art("play", size=44), pad=(14, 6))
            id = "puzzle now" if name == PUZZLES else "game now"
            yield Item(id, self._name(name), partial(self._start, name), colour=theme.SUN, face=face, size=84)
        if not self._starts:
            yield from super().ways_on()

    def foot(self) -> Node:
        app = self.app
        sign = Painted(lambda canvas, area: self._signboard.paint(canvas, area, self.t.language))
        language = Item("language", app.language_label, app.choose_language, "language", size=200)
        done = Item("flag", self.t("kiosk.done"), partial(ask_if_done, app), "flag", theme.SUN, size=220)
        has_sign = self._signboard and not (self.upright and self._has_played)
        parts = sign if has_sign else None, language if app.languages[1:] else None, done if self._has_played else None
        return Row(*parts, gap=20, size=100 if has_sign and self.upright else 60)
