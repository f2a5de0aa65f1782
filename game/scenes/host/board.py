"""One game's part of the match scene."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from pygame import FRect
from pygame.typing import Point

from ...art import Drawing, card_art, door_art, icon, pip_die_art
from ...engine import Intent
from ...match import Chose, FalseStart, Hushed, News, Picture, R
from ...match.catalog import CATALOG
from ...match.runner import Blocked
from ...rules import Event, Move, RaceLost, RaceWon, V
from ...rules.cards.dealing import Turned
from ...rules.cards.hands import Drew, Played
from ...rules.cards.pack import Dealt, Rolled
from ...rules.cards.piles import Excused, Missed, Paid, Won
from ...rules.garden.gardening import Bloomed, DieRolled, Planted, RoundScored, Said, StartRolled, Took
from ...rules.garden.plot import Planting
from ...ui import Button, Canvas, Mood
from .. import Reaction
from .answer_picker import AnswerPicker
from .seated_match import SeatedMatch

_JUST_NOW = 0.05
_SOUNDS = {
    "card": (Dealt, Turned, Drew, Played),
    "dice": (Rolled, DieRolled, StartRolled),
    "win": (Won,),
    "refuse": (Missed, FalseStart, Blocked),
    "fanfare": (Bloomed,),
    "return": (Hushed,),
    "lift": (Took, Chose),
    "lapse": (Said, Excused),
    "star": (RoundScored,),
}


class Board(Generic[R, V]):
    """Draws views and turns input into moves. `look` gives a seat's view, or with None the public one."""

    is_outdated = False  # the game has moved on to another bed, and needs a new board
    expects_quick_press = False  # straight after one's own move
    sounds: ClassVar[Mapping[type[Event], str]] = {}  # of the game's own events

    def __init__(self, seated_match: SeatedMatch, rules: R, look: Callable[[int | None], V]) -> None:
        self.seated_match, self.game, self.rules, self.view_of = seated_match, rules.id, rules, look
        self.app, self.match, self.focus = seated_match.app, seated_match.match, seated_match.focus
        self.t, self.motion, self.tell = self.app.texts, self.app.motion, self.app.happenings.tell
        self.name = seated_match.name
        self.picker = AnswerPicker(seated_match, self.buttons)
        self.set_up()

    def set_up(self) -> None:
        """Make the board's own state. The match may be under way already."""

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
        """Return whether the intent was used. If not, it goes on to the buttons."""
        return False

    def confirming(self, seat: int) -> bool:
        """Return whether this seat has something to confirm. If not, Confirm is its own key."""
        return self.shows_standings or (self.seated_match.mover is not None and seat in self.match.awaiting.movers)

    def says(self) -> Sequence[str]:
        """Return the lines for the voice, which must not give a card or a hidden hand away."""
        return ()

    def task_for(self, seat: int) -> News | None:
        """Return what this seat is to press or choose, for a screen of its own."""
        return None

    def news_for(self, seat: int) -> News | None:
        """Return what has just come of the play for this seat, for a screen of its own."""
        return None

    def marks_for(self, seat: int) -> tuple[Sequence[int], Sequence[Planting]]:
        """Return the tiles and the places that a hint shows this seat, for a screen of its own."""
        return (), ()

    def coaching(self, seat: int, idea: str) -> str:
        """Return a practice's line for this seat, if the board knows a better one than the idea's own."""
        return ""

    def show_how(self, move: Move | None) -> None:
        """Mark how this move is made, for a practice."""

    def worth_a_look(self, seat: int, move: Move | None) -> Point | None:
        """Return where a practice's hand points, for a seat that is to press or to make this move."""
        return None

    def panel_of(self, seat: int) -> Point | None:
        """Return where a touch counts as this seat's press."""
        return None

    def keys_of(self, corner: int) -> Point | None:
        """Return where the keys of this corner are shown, for a practice's hand to point at."""
        return None

    def sound_of(self, event: Event) -> str:
        if isinstance(event, Planted):  # letting go of the tile has sounded already
            return "plant" if event.arithmetic or self.motion.now - self.seated_match.moved_at >= _JUST_NOW else ""
        usual = next((name for name, kinds in _SOUNDS.items() if isinstance(event, kinds)), "")
        return self.sounds.get(type(event), usual)

    def reactions_to(self, event: Event) -> list[Reaction]:
        """Say how the animals take an event. None may react to a card before its race is over."""
        match event:
            case RaceWon(seat):
                return [Reaction(seat, Mood.CHEER)]
            case RaceLost(seat):
                return [Reaction(seat, Mood.SULK)]
            case FalseStart(seat):
                return [Reaction(seat, Mood.STARTLE)]
            case Hushed(seat) | Blocked(seat) | Paid(int(seat), int()):
                return [Reaction(seat, Mood.STARTLE, aloud=False)]
            case Planted(seat):
                return [Reaction(seat, Mood.CHEER, aloud=False)]
            case Bloomed():
                return [Reaction(seat, Mood.CHEER, seat == getattr(self.view, "turn", 0)) for seat in self.rules.seats]
        return []

    def notice(self, event: Event) -> None:
        """Start the motion for something that has happened."""

    def update(self) -> None:
        """Take one step of the fixed timestep."""

    def interrupt(self) -> None:
        """Let go of what is in hand, since the match is paused."""

    def souvenir(self) -> Drawing | None:
        """Return a picture of how it ended, for the results."""
        return None

    def epilogue(self) -> str:
        """Return the key of a line for the results, where the scores alone do not explain them."""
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


def board_for(seated_match: SeatedMatch, rules: R, look: Callable[[int | None], V]) -> Board[R, V]:
    """Load the board from the game's folder. A solo variant has that of its game."""
    board: Board[R, V] = CATALOG[rules.id.removesuffix("-solo")].named("board", "Board")(seated_match, rules, look)
    return board


def cover(name: str) -> Drawing:
    """Return the picture of a game, or of the puzzles."""
    art: Drawing = CATALOG[name].cover if name in CATALOG else door_art(name)
    return art


def art_of(picture: Picture) -> Drawing:
    if picture.cover:
        return cover(picture.cover)
    return pip_die_art(picture.pips) if picture.pips else icon(picture.icon) if picture.icon else card_art(picture.card)
