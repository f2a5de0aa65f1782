"""The engine has the loop, the scene manager, the window, input and sound. It knows nothing of the games."""

from .audio import Audio
from .cabinet import BadButton
from .desktop import NoDisplay, open_desktop, open_file, open_in_browser, suited, write_clipboard
from .devices import Devices
from .happenings import Happening, Happenings
from .intents import (
    CABINET,
    DIRECTIONS,
    FINGER,
    KEYBOARD,
    MOUSE,
    PAD,
    STEPS,
    Command,
    Dropped,
    Intent,
    Interrupted,
    KeyDown,
    OperatorChord,
    Order,
    OwnButton,
    PasteFailed,
    Pointer,
    QuitChord,
    Release,
    Replugged,
    Scanned,
    Touch,
    Typed,
    is_deliberate,
    touched,
)
from .key_places import PLACES, SQUARES, USUAL_SQUARES, lean
from .keyboard import (
    ALSO_CONFIRM,
    NAMELESS,
    PLACE_OF_LETTER,
    SHARED_KEYS,
    SPACE,
    SPARE_KEYS,
    SYSTEM_KEYS,
    key_label,
    pasted,
)
from .loop import STEP, Loop, RealTimeline, VirtualTimeline
from .manager import SceneManager
from .pads import Pad
from .window import HEIGHT, WIDTH, Viewport, Window
