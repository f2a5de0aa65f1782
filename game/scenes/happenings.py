"""Scenes tell these happenings to their listeners. Those of the focus and of buttons are in ui/focus.py."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..engine import Happening
from ..match import Seat
from ..match.record import Record
from ..rules import Event
from ..storage import Task
from ..ui import Mood
from .screens import Screen

if TYPE_CHECKING:
    from ..match.match import Match


# Anywhere.


class ScreenShown(Happening, frozen=True):
    screen: Screen


class Prompted(Happening, frozen=True):
    """What the screen has to say has changed."""

    lines: tuple[str, ...]
    focus: str = ""  # the label of the button that has the ring


class AskedAgain(Happening, frozen=True):
    """Somebody wants to hear the screen's lines again."""


class Refused(Happening, frozen=True):
    why: str  # as it is shown


class Accepted(Happening, frozen=True):
    """A key that was asked for has come, and will do."""


class SeatPressed(Happening, frozen=True):
    """Somebody has pressed their own key in a match."""

    number: int
    seat: Seat


class Greeted(Happening, frozen=True):
    """A seat has said hello: on joining, or before a practice."""

    seat: Seat


class DieThrown(Happening, frozen=True):
    """The die that chooses a game has been thrown."""


# Matches.


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    aloud: bool = True


class InMatch(Happening, frozen=True):
    """An event of the rules or the referee is being shown just now."""

    event: Event
    match: "Match"
    view: Any  # as everybody sees it; in a Cup, that of the game being played
    sound: str
    reactions: list[Reaction]
    demo: bool = False  # nobody at the screen takes part
    practice: bool = False  # it is staged, and scores nothing


class CountedDown(Happening, frozen=True):
    left: int


class LightHopped(Happening, frozen=True):
    """A pick's light has hopped. This does not say where to, since the choices may be a secret hand."""

    seat: int


class MatchDecided(Happening, frozen=True):
    """The last move has been made. `MatchEnded` follows when the results are shown, if anybody stays for them."""

    record: Record


class MatchEnded(Happening, frozen=True):
    record: Record


class Awarded(Happening, frozen=True):
    seat: Seat
    award: str


# Tiles and puzzles.


class TileHandled(Happening, frozen=True):
    how: Literal["lifted", "moved", "turned", "planted", "put back"]


class HintAsked(Happening, frozen=True):
    pass


class PuzzleSolved(Happening, frozen=True):
    task: Task
    stars: int


class StarShown(Happening, frozen=True):
    pass


class Poked(Happening, frozen=True):
    """A creature in the garden has been touched."""

    name: str


class Arrived(Happening, frozen=True):
    """A chapter's creature, or a finale, has come to somebody's garden."""

    name: str
