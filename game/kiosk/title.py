"""The kiosk's title offers ways straight into play to somebody who has just come."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from ..engine import CABINET, FINGER, KEYBOARD, MOUSE, PAD, Intent
from ..match import ANIMALS, Age, Game, seating
from ..match.catalog import CATALOG, PUZZLES
from ..rules.puzzles.campaign import SPROUTS
from ..scenes import Context, Screen
from ..scenes.dialogs.question import ask_if_done
from ..scenes.garden.puzzle.tasks import open_task
from ..scenes.host import match_setup
from ..scenes.host.marks import AGE_ICONS
from ..scenes.menu.title import Title
from ..storage import Profile, Work, campaign_task, choose, note_taught
from ..ui import theme
from ..ui.tree import Column, Item, Node, Painted, Row
from .signboard import Signboard

# By age: a few puzzles that need no others before them. The sprouts' pointing hand teaches a child who cannot read.
SETS = {"anybody": (Age.GROWN_UP, (2, 11, 21, 31)), "small": (Age.SMALL_CHILD, SPROUTS[:8:2])}


def start_set(app: Context, name: str) -> None:
    """Set the puzzles as a teacher sets a day's, so that they follow each other and are counted off."""
    (age, numbers), profiles = SETS[name], app.store.profiles
    choose(app.store, profiles.playing or Profile(animal=app.dice.choice(ANIMALS), age=age))
    profiles.set_work(Work(date.today(), tuple(numbers)))
    open_task(app, campaign_task(numbers[0]))


def _sit_down(app: Context, game: Game, source: str) -> None:
    """The device that asked for the game gets the seat, and bots get the others."""
    device, _, number = source.partition(":")
    if device in (PAD, CABINET):
        seats = seating.added([], key=source, label=number)
    else:
        seats = seating.added([], key=seating.PANEL if device in (MOUSE, FINGER) else "")
    app.store.seat(match_setup.completed(app, game, seats))


class VisitorsTitle(Title):
    def __init__(self, app: Context, signboard: Signboard, shown: str, focus: str = "") -> None:
        """`shown` is what the demo was playing."""
        self._signboard, self._shown, self._source = signboard, shown, KEYBOARD
        super().__init__(app, focus)

    @property
    def _has_played(self) -> bool:
        store = self.app.store
        return bool(store.settings.seats or store.profiles.profiles or store.unfinished.matches)

    def handle(self, intent: Intent) -> None:
        self._source = intent.source
        super().handle(intent)

    def ways_on(self) -> Iterator[Item]:
        """Offer a newcomer first what the demo showed. After a puzzle, the game is the quickest race."""
        app, t = self.app, self.t
        if self._has_played:
            yield from super().ways_on()
            return
        quickest = min((game for game in CATALOG.values() if game.races), key=lambda game: game.minutes).id
        names = [name for name in (self._shown, quickest, *app.offered) if name in app.offered and name != PUZZLES]
        games = [
            Item("game now", t("kiosk.play_now", what=t(f"game.{id}")), partial(self._play, id), "play")
            for id in names[:1]
        ]
        sets = [
            Item(f"{name} now", t(f"kiosk.set_{name}", n=len(numbers)), partial(start_set, app, name), AGE_ICONS[age])
            for name, (age, numbers) in SETS.items()
            if PUZZLES in app.offered
        ]
        yield from sets + games if self._shown == PUZZLES else games + sets

    def _play(self, game_id: str) -> None:
        _sit_down(self.app, game := CATALOG[game_id], self._source)
        if game.hooks.ideas:  # with no greeting first, since they have just pressed their key
            self.app.store.settings.last_game = game_id
            match_setup.practise(self.app, game)
        else:
            note_taught(self.app.store, game_id)  # so that no page has to be read first
            match_setup.start(self.app, game)

    def foot(self) -> Node:
        app, t = self.app, self.t
        small = [
            Item("language", app.language_label, app.choose_language, "language") if app.languages[1:] else None,
            Item("aids", t("settings.aids"), self.scenes.opening(Screen.AIDS), "aids"),
            Item("done", t("kiosk.done"), partial(ask_if_done, app), "done", theme.SUN) if self._has_played else None,
        ]
        width = 230 * sum(map(bool, small))
        if not self._signboard:
            return Row(*small, width=width, size=64 if self.upright else 54)
        board = Painted(lambda canvas, area: self._signboard.paint(canvas, area, t.language))
        if self.upright:
            return Column(board, Row(*small, width=width, size=64), size=170)
        return Row(board, Row(*small, size=0.85 * width), size=66)
