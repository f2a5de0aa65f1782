"""The messages between the game and a phone. Each is one JSON object, whose `kind` says which it is.

All times are seconds. The game's clock is `time.perf_counter`.
"""

from enum import StrEnum, auto
from typing import Annotated

import msgspec


class _Message(msgspec.Struct, frozen=True, tag_field="kind", tag=str.lower, forbid_unknown_fields=True):
    pass


# From the phone.


class Hello(_Message, frozen=True):
    """A phone says this first. With a secret from an earlier `Welcome`, it is the same phone again."""

    secret: str = ""  # this browser tab's own
    borrowed: str = ""  # another tab's, which counts only while that tab is not connected


class Ping(_Message, frozen=True):
    sent: float  # by the phone's clock


class Answer(_Message, frozen=True):
    number: int  # of the page
    path: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]  # the id of an option for each step
    at: float | None = None  # when the finger came down, by the game's clock


# From the game.


class Words(_Message, frozen=True):
    """The page needs these texts when it cannot ask for them, such as after it has been dropped."""

    language: str
    texts: dict[str, str]


class Welcome(_Message, frozen=True):
    secret: str


class Pong(_Message, frozen=True):
    sent: float  # the ping's
    at: float  # by the game's clock


class Pictures(_Message, frozen=True):
    """A picture is sent once on each connection, before the first page that names it."""

    svg: dict[str, str]  # by name


class Option(msgspec.Struct, frozen=True):
    """An option is something to tap. It answers the page, or opens further options, or shows its refusal."""

    id: str
    pictures: tuple[str, ...] = ()
    text: str = ""
    label: str = ""  # for a screen reader, where there is no text
    area: str = "list"
    place: tuple[int, ...] = ()
    refusal: str = ""
    dimmed: bool = False  # a card that does not fit is drawn smaller
    options: tuple["Option", ...] = ()
    line: str = ""  # asks for one of the further options
    idle: bool = False  # it can do nothing just now


class Turn(msgspec.Struct, frozen=True):
    """One way round for a tile. Cells are counted in reading order."""

    id: str
    picture: str
    width: int
    cells: tuple[int, ...]
    fits: tuple[int, ...]  # the cells of the bed on which its top left corner may lie


class Piece(msgspec.Struct, frozen=True):
    id: str
    turns: tuple[Turn, ...]
    use: str  # "carry", "pick", or nothing just now
    lies: tuple[int, int, int] | None  # its row, its column and which of its turns, if it is in the bed
    marked: bool  # by a hint


class Bed(msgspec.Struct, frozen=True):
    picture: str
    rows: int
    columns: int
    rim: float  # of the picture, in cells
    pieces: tuple[Piece, ...]
    ghosts: tuple[tuple[int, int, Turn], ...]  # a hint's rows, columns and tiles
    held: str  # the piece that is kept from the others for this phone
    die: str
    working: str  # the arithmetic of an unfinished move


class Page(_Message, frozen=True):
    """A page is all that one phone shows."""

    line: str
    picture: str = ""  # fills a page that has nothing to tap and no cards
    face: str = ""
    name: str = ""
    score: str = ""
    turn: bool = False
    cards: tuple[str, ...] = ()
    laid: tuple[tuple[int, int, str], ...] = ()  # the row, column and picture of what lies among the `cell` options
    options: tuple[Option, ...] = ()
    press: Option | None = None
    leave: Option | None = None  # it stands in the header
    mood: str = ""  # colours the page by what has happened to its seat
    sign: str = ""  # the picture beside the line
    bed: Bed | None = None
    reply: tuple[int, str] = 0, ""  # how many paths have been carried out on a bed, and why the last was refused
    number: int = 0

    @property
    def all_options(self) -> tuple[Option, ...]:
        return *self.options, *filter(None, (self.press, self.leave))


class Reason(StrEnum):
    """A dropped phone finds one of these in the closing frame. A message that is too long has the code 1009 instead."""

    FULL = auto()
    DOOR_CLOSED = auto()
    REMOVED = auto()
    ELSEWHERE = auto()
    TOO_FAST = auto()
    BAD_MESSAGE = auto()
    ENDED = auto()
