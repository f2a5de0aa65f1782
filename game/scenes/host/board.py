"""One game's part of the match scene."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from pygame import FRect
from pygame.typing import Point

from ...art.drawing import Drawing
from ...engine.intents import Intent
from ...match.bot import R
from ...match.news import News
from ...rules.contract import Event, Move, V
from ...ui.canvas import Canvas
from ...ui.widgets import Button
from .seated_match import SeatedMatch


class Board(Generic[R, V]):
    """It draws views and turns input into moves. `look` gives a seat's view, or with None the public one."""

    expects_quick_press = False  # straight after one's own move

    def __init__(self, sitting: SeatedMatch, game: str, rules: R, look: Callable[[int | None], V]) -> None:
        self.seated_match, self.game, self.rules, self.view_of = sitting, game, rules, look
        self.app, self.match, self.focus = sitting.app, sitting.match, sitting.focus
        self.t, self.motion, self.tell = self.app.texts, self.app.motion, self.app.happenings.tell
        self.sound = self.app.audio.play  # for a script's own board; ours tell what happens, and play nothing
        self.name = sitting.name
        self.prepare()

    def prepare(self) -> None:
        """This is called last when the board is made. Our boards make their state before `super().__init__`."""

    @property
    def view(self) -> V:
        return self.view_of(None)

    @property
    def stage(self) -> FRect:
        return self.app.stage

    @property
    def playing(self) -> "Board[Any, Any]":
        """The board of the game that is being played: this one, but for the Cup."""
        return self

    @property
    def topic(self) -> str:
        """The game to explain when somebody asks how to play."""
        return self.game

    @property
    def shows_standings(self) -> bool:
        """Whether a table of scores has taken the game's place."""
        return False

    @property
    def turns_tiles(self) -> bool:
        """Whether the Turn command has a use just now."""
        return False

    def buttons(self) -> list[Button]:
        return []

    def handle(self, intent: Intent) -> bool:
        """Whether the intent was used. If not, it goes on to the buttons."""
        return False

    def confirming(self, seat: int) -> bool:
        """Whether this seat has something to confirm. If not, Confirm is its own key."""
        return seat == self.seated_match.mover

    def own_key(self, seat: int) -> None:
        self.seated_match.key(seat)

    def corner_key(self, seat: int, corner: int) -> None:
        """One of a seat's four keys. In a game with nothing to point at, each is its own key."""
        self.own_key(seat)

    def says(self) -> Sequence[str]:
        """The lines for the voice, which must not give a card or a hidden hand away."""
        return ()

    def task_for(self, seat: int) -> News | None:
        """Return what this seat is to press or choose, for a screen of its own."""
        return None

    def news_for(self, seat: int) -> News | None:
        """Return what has just come of the play for this seat, for a screen of its own."""
        return None

    def show_how(self, move: Move | None) -> None:
        """Mark how this move is made, for a practice."""

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        """Where a practice's hand points, for a seat that is to press or to make this move."""
        return None

    def keys_of(self, corner: int) -> Point | None:
        """Where the keys of this corner are shown, for a practice's hand to point at."""
        return None

    def notice(self, event: Event) -> None:
        """Start the motion for something that has happened."""

    def update(self) -> None:
        """This is called at each step of the fixed timestep."""

    def interrupt(self) -> None:
        """This is called when the match is paused."""

    def souvenir(self) -> Drawing | None:
        """A picture of how it ended, for the results."""
        return None

    def epilogue(self) -> str:
        """The key of a line for the results, where the scores alone do not explain them."""
        outcome = self.match.outcome
        tied = outcome and len(outcome.winners) == 1 < outcome.scores.count(outcome.scores[outcome.winners[0]])
        return "results.tie_break" if tied else ""

    def backdrop(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_players(self, canvas: Canvas) -> None:
        """Draw what may be seen in place of the board, while a race's clock stands."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies above the buttons."""
