"""A prompt says what one seat can do now. It is plain data, so that any device can show it and answer it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

import msgspec
from msgspec.structs import replace

from ..rules import Move, Refusal
from ..rules.cards.pack import Card
from ..rules.garden.draft import Draft


class Kind(StrEnum):
    NOTHING = auto()
    RACE = auto()  # a choice, if there are any, is the press and the answer at once
    CHOOSE = auto()


class Area(StrEnum):
    """Where a choice lies. Its `place` says where in that area."""

    LIST = auto()  # in a row with the other choices of its step
    SIDE = auto()  # apart from them, as Draw is from the cards
    HAND = auto()  # the place counts the cards of the hand
    CORNER = auto()  # the place is a corner of the table, from 0 to 3 in reading order
    CELL = auto()  # the place is a row and a column
    TILE = auto()  # the place is a tile
    TURN = auto()  # the place is a tile and a pose
    BED = auto()  # the place is a tile, a pose, a row and a column


class Picture(msgspec.Struct, frozen=True):
    """One of these is given. With none, the picture is the back of a card."""

    card: Card | None = None
    seats: tuple[int, ...] = ()  # their animals
    icon: str = ""
    pips: int = 0
    cover: str = ""  # the id of a game


class Choice(msgspec.Struct, frozen=True):
    """A choice makes a move, changes an unfinished one, opens further choices, or is refused."""

    move: Move | None = None
    branch: str = ""  # names the step that the further choices make up
    choices: tuple["Choice", ...] = ()
    id: str = ""
    picture: Picture = Picture()
    text: str = ""  # the key of a text
    area: Area = Area.LIST
    place: tuple[int, ...] = ()
    refusal: str = ""  # why it cannot be taken
    draft: Draft | None = None


BACK = Choice(id="unchoose", picture=Picture(icon="undo"), text="tool.undo", area=Area.SIDE)
PRESS = Choice(id="press", picture=Picture(icon="hand"))
GO_ON = Choice(id="go on", picture=Picture(icon="play"), text="word.go_on")  # from the standings


class Prompt(msgspec.Struct, frozen=True):
    kind: Kind = Kind.NOTHING
    choices: tuple[Choice, ...] = ()
    press: Choice | None = None  # the button of a race. It can stand beside the choices of a turn
    urgent: bool = False  # the race comes before anything else that the seat's key could mean
    cards: tuple[Card | None, ...] = ()  # what the seat may look at meanwhile, such as its hand
    laid: tuple[tuple[int, int, Card, Card], ...] = ()  # among the CELL choices: row, column, card, what it stands for
    walks: bool = False  # a seat with one key walks round the race's choices, and its key means "here"
    private: bool = False  # the cards lie face down until the seat lifts them
    with_tiles: bool = False  # tiles can be carried freely too, and an answer holds while its choices are there
    start: str = ""  # the id of the choice that the mark starts on, if it is not the first
    timed: bool = False  # the choice has a time limit
    number: int = 0  # an answer names it, so that a late one is not taken for the next prompt's


def follow(choices: Sequence[Choice], path: Iterable[str]) -> tuple[Choice, ...]:
    """Return the choices that these ids name, one for each step. Raises a Refusal if one is not on offer."""
    taken: tuple[Choice, ...] = ()
    for id in path:
        choice = next((choice for choice in choices if choice.id == id), None)
        if choice is None or choice.refusal:
            raise Refusal(choice.refusal if choice else "not_now")
        taken, choices = (*taken, choice), choice.choices
    return taken


def path_to(choices: Sequence[Choice], move: Move | None) -> tuple[str, ...]:
    """Return the ids that lead to this move. The path is empty if the move is not on offer."""
    for choice in choices:
        if (move and choice.move == move) or path_to(choice.choices, move):
            return choice.id, *path_to(choice.choices, move)
    return ()


def first_way(choice: Choice) -> Choice:
    """Follow the first turn and the first place of a tile, to have somewhere to show it."""
    return (
        first_way(choice.choices[0]) if choice.choices and choice.choices[0].area in (Area.TURN, Area.BED) else choice
    )


def at_corner(choices: Sequence[Choice], corner: int | None) -> Choice | None:
    return next((choice for choice in choices if choice.area is Area.CORNER and choice.place == (corner,)), None)


def in_corners(choices: Sequence[Choice]) -> tuple[Choice, ...]:
    """Lay a list out in the four corners. Choices that have to share a corner become a second step."""
    if any(choice.area is Area.CORNER for choice in choices):
        return tuple(choices)
    groups = [choices[corner::4] for corner in range(min(4, len(choices)))]
    laid = (Choice(choices=in_corners(g), id=f"corner {n}") if g[1:] else g[0] for n, g in enumerate(groups))
    return tuple(replace(choice, area=Area.CORNER, place=(corner,)) for corner, choice in enumerate(laid))


class Tone(StrEnum):
    PLAIN = ""
    WON = auto()
    WRONG = auto()
    OWING = auto()
    CAUGHT = auto()
    OUT = auto()
    WAIT = auto()
    LOST = auto()  # by everybody together


class News(msgspec.Struct, frozen=True):
    """News tells one seat what to do, or what came of it."""

    line: str
    tone: Tone = Tone.PLAIN
    card: Card | None = None  # a public one, which the line is about
