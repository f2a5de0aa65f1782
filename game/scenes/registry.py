"""This module has every scene that a state can name. Importing it loads them all."""

# ruff: noqa: F401 (`screens.py` uses these names)

from collections.abc import Callable
from typing import TYPE_CHECKING

from .context import Context
from .dialogs._file_chooser import FileChooser
from .dialogs._question import Question
from .dialogs._unsaved import Unsaved
from .dialogs.notice import AlreadyOpenNotice, NoticeDialog
from .dialogs.pause import Pause
from .dialogs.text_entry import TextEntry
from .editor.editor import Editor
from .editor.editor_files import OpenLevel
from .kiosk.attract import Attract, Goodbye, StillThere
from .kiosk.button_test import ButtonTest
from .kiosk.counts import Days
from .kiosk.offer import Offer
from .kiosk.operator_menu import OperatorMenu
from .kiosk.volumes import Volumes
from .map._garden_picture import GardenPicture
from .map._shop import Shop
from .map._unfinished import UnfinishedPuzzles
from .map.arrival import Arrival
from .map.calendar import Calendar
from .map.levels import Levels
from .map.more_puzzles import Growing, MorePuzzles
from .map.own_garden import OwnGarden
from .map.puzzle_map import PuzzleMap
from .map.share import Share
from .map.side_path import SidePath
from .match.greeting import Greeting
from .match.match_scene import MatchScene
from .match.practice_scene import Practice
from .menu.chooser import Chooser
from .menu.cup_games import CupGames
from .menu.help import Example, Help
from .menu.options import Options
from .menu.replay import ReplayScene
from .menu.results import Results
from .menu.saved_match import SavedMatch
from .menu.seat_editor import SeatEditor
from .menu.seats import Seats
from .menu.take_over import TakeOver
from .menu.title import Title
from .menu.trophies import Trophies
from .people._class_tools import Classes
from .people._erase_question import LeftFiles
from .people._pupil import Pupil
from .people._recorder import Recorder
from .people._todays_work import TodaysWork
from .people.class_list import ClassList
from .people.corner import Corner
from .people.person_editor import PersonEditor
from .people.profiles import Profiles, Who
from .puzzle.puzzle import PuzzleScene
from .puzzle.solved import Solved
from .scene import Scene
from .settings.key_check import KeyCheck
from .settings.keys import Keys
from .settings.settings import Languages, Settings

if TYPE_CHECKING:
    from .._phones.server import Phone


def _open_phones(app: Context, then: Callable[[], None] | None = None) -> Scene:
    """This scene brings the network's libraries with it, so it is loaded only when somebody asks for phones."""
    from ._phones.screen import PhonesScreen

    return PhonesScreen(app, then)


def _open_phone_asks(app: Context, phone: "Phone") -> Scene:
    from ._phones.asking import PhoneAsks

    return PhoneAsks(app, phone)
