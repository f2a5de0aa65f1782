"""What input means, whichever device it came from. Each intent is stamped on arrival and names its source."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

KEYBOARD = "keyboard"
MOUSE = "mouse"
FINGER = "finger"
PAD = "pad"
CABINET = "cabinet"


class Command(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    TURN = auto()
    FLIP = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    PAUSE = auto()
    HELP = auto()
    LANGUAGE = auto()
    FULLSCREEN = auto()
    ASIDE = auto()  # no key gives it: a button with this shortcut is out of the arrows' way


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
STEPS = {Command.NEXT: 1, Command.PREVIOUS: -1}


class Touch(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()


@dataclass(frozen=True, kw_only=True)
class Intent:
    at: float
    source: str  # "keyboard", "mouse", or a kind and a number such as "finger:3"

    @property
    def device(self) -> str:
        return self.source.partition(":")[0]


@dataclass(frozen=True)
class Order(Intent):
    """A shared key. Where it is also somebody's own button, `button` names that."""

    command: Command
    button: str = ""
    unattended: bool = False  # a held key or a stick: it may be going on with nobody there


@dataclass(frozen=True)
class OwnButton(Intent):
    """A button that a seat can take as its own."""

    button: str
    label: str


@dataclass(frozen=True)
class Release(Intent):
    button: str


@dataclass(frozen=True)
class Pointer(Intent):
    touch: Touch
    position: tuple[float, float]  # in logical units


@dataclass(frozen=True)
class Typed(Intent):
    text: str


@dataclass(frozen=True)
class Interrupted(Intent):
    """The window lost the focus, or this source was unplugged."""


@dataclass(frozen=True)
class Replugged(Intent):
    pass


@dataclass(frozen=True)
class KeyDown(Intent):
    """Any key at all, while the keyboard is raw."""

    button: str
    name: str


@dataclass(frozen=True)
class OperatorChord(Intent):
    """Ctrl+Alt+Q."""


@dataclass(frozen=True)
class Dropped(Intent):
    """A file was dropped on the window."""

    path: str


def is_deliberate(intent: Intent) -> bool:
    """Whether somebody must have done it just now: a stuck key, a resting hand or a drifting stick cannot."""
    match intent:
        case Order():
            return not intent.unattended
        case Pointer(touch):
            return touch is Touch.DOWN
    return isinstance(intent, OwnButton | KeyDown | OperatorChord)
