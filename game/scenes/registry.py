"""This module has every scene that a state can name. Importing it loads them all."""

# ruff: noqa: F401 (`screens.py` uses these names)

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..kiosk.attract import Attract, Goodbye, StillThere
from ..kiosk.button_test import ButtonTest
from ..kiosk.counts import Days
from ..kiosk.offer import Offer
from ..kiosk.operator_menu import OperatorMenu, Volumes
from .context import Context
from .dialogs.file_chooser import FileChooser
from .dialogs.notice import AlreadyOpenNotice, NoticeDialog
from .dialogs.pause import Pause
from .dialogs.question import Question
from .dialogs.text_entry import TextEntry
from .dialogs.unsaved import Unsaved
from .garden.editor.editor import Editor
from .garden.editor.files import OpenLevel
from .garden.map.arrival import Arrival
from .garden.map.calendar import Calendar
from .garden.map.garden_picture import GardenPicture
from .garden.map.levels import Levels
from .garden.map.more_puzzles import Growing, MorePuzzles
from .garden.map.own_garden import OwnGarden
from .garden.map.puzzle_map import PuzzleMap
from .garden.map.share import Share
from .garden.map.shop import Shop
from .garden.map.side_path import SidePath
from .garden.map.unfinished import UnfinishedPuzzles
from .garden.puzzle.puzzle import PuzzleScene
from .garden.puzzle.rules_in_force import PuzzleRulesPage
from .garden.puzzle.solved import Solved
from .host.greeting import Greeting
from .host.match_scene import MatchScene
from .host.practice_scene import Practice
from .menu.chooser import Chooser
from .menu.cup_games import CupGames
from .menu.help import Example, Help
from .menu.options import Options
from .menu.people.class_list import ClassList
from .menu.people.class_tools import Classes
from .menu.people.corner import Corner
from .menu.people.erase_question import LeftFiles
from .menu.people.person_editor import PersonEditor
from .menu.people.profiles import Profiles, Who
from .menu.people.pupil import Pupil
from .menu.people.recorder import Recorder
from .menu.people.todays_work import TodaysWork
from .menu.replay import ReplayScene
from .menu.results import Results
from .menu.saved_match import SavedMatch
from .menu.seat_editor import SeatEditor
from .menu.seats import Seats
from .menu.settings.key_check import KeyCheck
from .menu.settings.keys import Keys
from .menu.settings.settings import Languages, Settings
from .menu.take_over import TakeOver
from .menu.title import Title
from .menu.trophies import Trophies
from .scene import Scene

if TYPE_CHECKING:
    from ..phones.server import Phone


def _open_phones(app: Context, then: Callable[[], None] | None = None) -> Scene:
    """This scene brings the network's libraries with it, so it is loaded only when somebody asks for phones."""
    from ..phones.screen import PhonesScreen

    return PhonesScreen(app, then)


def _open_phone_asks(app: Context, phone: "Phone") -> Scene:
    from ..phones.asking import PhoneAsks

    return PhoneAsks(app, phone)
