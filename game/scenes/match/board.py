"""One game's part of the match scene."""

from collections.abc import Callable
from typing import Generic

from ...art.drawing import Drawing
from ...bots.bot import R
from ...engine.intents import Intent
from ...rules.contract import Event, V
from ...ui.canvas import Canvas
from ...ui.widgets import Button
from .seated_match import SeatedMatch


class Board(Generic[R, V]):
    """It draws views and turns input into moves. `look` gives a seat's view, or with None the public one."""

    expects_quick_press = False  # straight after one's own move

    def __init__(self, sitting: SeatedMatch, game: str, rules: R, look: Callable[[int | None], V]) -> None:
        self.sitting, self.game, self.rules, self.look = sitting, game, rules, look
        self.app, self.match, self.focus = sitting.app, sitting.match, sitting.focus
        self.t, self.motion, self.sound = self.app.texts, self.app.motion, self.app.audio.play
        self.name = sitting.name
        self.prepare()

    def prepare(self) -> None:
        """Set up what the board remembers between frames."""

    @property
    def view(self) -> V:
        return self.look(None)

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
        """Whether it was used. If not, it goes on to the buttons."""
        return False

    def confirming(self, seat: int) -> bool:
        """Whether this seat has something to confirm. If not, Confirm is its own key."""
        return seat == self.sitting.mover

    def own_key(self, seat: int) -> None:
        if self.match.game.races:
            self.sitting.press(seat)

    def notice(self, event: Event) -> None:
        """Start the motion and the sound for something that has happened."""

    def update(self) -> None:
        """One step of the fixed timestep."""

    def interrupt(self) -> None:
        """The match is paused."""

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

    def paint_over(self, canvas: Canvas) -> None:
        """What lies above the buttons."""
