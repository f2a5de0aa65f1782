"""The scenes decide what is on screen, and which action an input means."""

from .context import Context
from .happenings import (
    Accepted,
    Arrived,
    AskedAgain,
    Awarded,
    CountedDown,
    DieThrown,
    Greeted,
    HintAsked,
    InMatch,
    LightHopped,
    MatchDecided,
    MatchEnded,
    Poked,
    Prompted,
    PuzzleSolved,
    Reaction,
    Refused,
    ScreenShown,
    SeatPressed,
    StarShown,
    TileHandled,
)
from .scene import CORNER_BUTTON, FIT, Dialog, Menu, Scene, pause_button
from .screens import ABOVE_ANY, KIOSK_ONLY, NOT_IN_KIOSK, OPERATOR_ONLY, TRANSITIONS, Scenes, Screen, load_scenes
