"""An intent says what input means, whichever device it came from. It is stamped on arrival and names its source."""

from enum import Enum, StrEnum, auto

import msgspec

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


class Intent(msgspec.Struct, frozen=True, kw_only=True):
    at: float
    source: str  # "keyboard", "mouse", or a kind and a number such as "finger:3"

    @property
    def device(self) -> str:
        return self.source.partition(":")[0]


class Order(Intent, frozen=True):
    """An order comes from a key that everybody shares. If that is also somebody's own button, `button` names it."""

    command: Command
    button: str = ""
    unattended: bool = False  # a held key or a stick: it may be going on with nobody there
    repeated: bool = False  # the direction is being held
    corner: int | None = None  # of the table, for a button that points at one: 0 to 3, in reading order


class OwnButton(Intent, frozen=True):
    """Somebody pressed a button that a seat can take as its own."""

    button: str
    label: str
    corner: int | None = None  # as in an Order. A key has none, since its seat's block says where it points


class Scanned(Intent, frozen=True):
    """The one switch's light has come to a button, or to a group of them if `id` is empty."""

    id: str
    taken: bool  # the switch was pressed


class Release(Intent, frozen=True):
    button: str


class Pointer(Intent, frozen=True):
    touch: Touch
    position: tuple[float, float]  # in logical units


class Typed(Intent, frozen=True):
    text: str


class PasteFailed(Intent, frozen=True):
    """The clipboard could not be read as text."""


class Interrupted(Intent, frozen=True):
    """The window lost the focus, or this source was unplugged."""


class Replugged(Intent, frozen=True):
    pass


class KeyDown(Intent, frozen=True):
    """A key went down while the keyboard was raw, which means that no key stands for a command."""

    button: str
    name: str


class OperatorChord(Intent, frozen=True):
    """Somebody pressed Ctrl+Alt+Q."""


class QuitChord(Intent, frozen=True):
    """Somebody pressed Cmd+Q on a Mac."""


class Dropped(Intent, frozen=True):
    """A file was dropped on the window."""

    path: str


def touched(intent: Intent) -> tuple[float, float] | None:
    """Return the place where a click or a finger has just come down, or None for any other intent."""
    return intent.position if isinstance(intent, Pointer) and intent.touch is Touch.DOWN else None


def is_deliberate(intent: Intent) -> bool:
    """An intent is deliberate if somebody must have just made it, unlike that of a stuck key or a drifting stick."""
    match intent:
        case Order():
            return not intent.unattended
        case Pointer(touch):
            return touch is Touch.DOWN
        case Scanned(_, taken):
            return taken
    return isinstance(intent, OwnButton | KeyDown | OperatorChord)
