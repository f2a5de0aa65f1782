"""The kiosk's title offers two ways straight into play to somebody who has just come."""

from datetime import date
from functools import partial

from pygame import FRect

from ..art.drawing import icon
from ..engine.intents import CABINET, FINGER, KEYBOARD, MOUSE, PAD, Intent
from ..match import seating
from ..match.catalog import CATALOG, PUZZLES
from ..match.seats import ANIMALS, Age
from ..rules.puzzles.campaign import SPROUTS
from ..scenes.context import Context
from ..scenes.dialogs.question import ask_if_done
from ..scenes.garden.puzzle.tasks import open_task
from ..scenes.host import match_setup
from ..scenes.host.boards import cover
from ..scenes.menu.title import Title
from ..scenes.screens import Screen
from ..storage.documents import Profile
from ..storage.people import choose
from ..storage.progress import campaign_task
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.layout import FILL, at_most, columns, inset, rows, tiled
from ..ui.widgets import Button
from .signboard import Signboard

# By age: a few puzzles that need no others before them. The sprouts' pointing hand teaches a child who cannot read.
SETS = {"small": (Age.SMALL_CHILD, SPROUTS[:8:2]), "anybody": (Age.GROWN_UP, (2, 11, 21, 31))}


def start_set(app: Context, name: str) -> None:
    """Set the puzzles as a teacher sets a day's, so that they follow each other and are counted off."""
    (age, numbers), profiles = SETS[name], app.store.profiles
    choose(app.store, profiles.playing or Profile(animal=app.dice.choice(ANIMALS), age=age))
    profiles.set_puzzles, profiles.set_on = list(numbers), date.today()
    open_task(app, campaign_task(numbers[0]))


def start_against_bots(app: Context, game_id: str, source: str) -> None:
    """The device that asked for it gets the seat, and the match begins with its practice."""
    game, settings, (device, _, number) = CATALOG[game_id], app.store.settings, source.partition(":")
    if device in (PAD, CABINET):
        seats = seating.added([], key=source, label=number)
    else:
        seats = seating.added([], key=seating.PANEL if device in (MOUSE, FINGER) else "")
    settings.seats, settings.last_game = match_setup.completed(app, game, seats), game_id
    if game.hooks.ideas:
        match_setup.practise(app, game)
    else:
        options = match_setup.chosen_options(app, game)
        app.scenes.go(Screen.MATCH, match_setup.record_for(app, game_id, match_setup.players(app, game), options))


class VisitorsTitle(Title):
    def __init__(self, app: Context, signboard: Signboard, shown: str, focus: str = "") -> None:
        """`shown` is what the demo was playing."""
        super().__init__(app, focus)
        self._signboard, self._source = signboard, KEYBOARD
        races = sorted((game for game in CATALOG.values() if game.races), key=lambda game: game.minutes)
        games = [name for name in (shown, races[0].id, *app.offered) if name in app.offered and name != PUZZLES]
        starts = [*SETS] * (PUZZLES in app.offered) + games[:1]
        self._quick = sorted(starts, key=lambda name: name != shown)

    @property
    def _starts(self) -> list[str]:
        settings = self.app.store.settings
        return [] if settings.seats or settings.taught or self._to_continue() else self._quick

    def _parts(self) -> list[FRect]:
        sign, resume, _, bottom = super()._parts()
        quick = 120 * len(self._starts) if self.upright else 112 * bool(self._starts)
        foot = 100 if self._signboard and self.upright else bottom.height
        return rows(sign.union(bottom), sign.height, quick or resume.height, FILL, foot, gap=22)

    def _foot(self) -> list[FRect]:
        """Return the places of the signboard, the language button and I'm done."""
        language, done = 200 * bool(self.app.languages[1:]), 220 * self._has_played
        return columns(self._parts()[3], FILL if self._signboard else 0, language, done, gap=20)

    @property
    def _has_played(self) -> bool:
        return bool(self.app.store.profiles.profiles) or not self._starts

    def handle(self, intent: Intent) -> None:
        self._source = intent.source
        super().handle(intent)

    def _start(self, name: str) -> None:
        if name in SETS:
            start_set(self.app, name)
        else:
            start_against_bots(self.app, name, self._source)

    def _name(self, name: str) -> str:
        return self.t(f"kiosk.set_{name}") if name in SETS else self.t(f"game.{name}")

    def buttons(self) -> list[Button]:
        places = tiled(self._parts()[1], len(self._starts), (5, 1), 22, (700, 112))
        quick = [
            Button(
                f"{name} now" if name in SETS else "game now",
                rect,
                partial(self._start, name),
                self._name(name),
                colour=theme.SUN,
                paint=partial(self._paint_start, name),
                radius=28,
            )
            for name, rect in zip(self._starts, places, strict=True)
        ]
        buttons = [*quick, *(button for button in super().buttons() if button.id != "language")]
        if self.app.languages[1:]:
            place = at_most(self._foot()[1], 240, 64)
            buttons.append(Button("language", place, self.app.choose_language, self.app.language_label, "language"))
        if self._has_played:
            place, done = at_most(self._foot()[2], 240, 64), partial(ask_if_done, self.app)
            buttons.append(Button("done", place, done, self.t("kiosk.done"), "done", colour=theme.SUN))
        return buttons

    def _paint_start(self, name: str, canvas: Canvas, rect: FRect) -> None:
        picture, words, arrow = columns(inset(rect, 20, 12), 160, FILL, 56, gap=12)
        heading, line = rows(words, 46, 30, gap=0)
        canvas.art_in(cover(PUZZLES if name in SETS else name), picture)
        canvas.text(self.t("kiosk.play_now"), heading.center, theme.HEADING, width=heading.width)
        canvas.text(self._name(name), line.center, 24, width=line.width)
        canvas.art_in(icon("play"), arrow)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._signboard and not (self.upright and self._has_played):
            self._signboard.paint(canvas, self._foot()[0], self.t.language)
