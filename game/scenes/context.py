"""The services that every scene is given."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Protocol

from pygame import FRect

from ..engine import Audio, Devices, Happenings, Viewport, Window
from ..language import LANGUAGES, Texts, language_name
from ..match import Seat
from ..match.catalog import CATALOG, PUZZLES
from ..match.puzzle_grower import PuzzleGrower
from ..storage import Profile, Store, WrongTries
from ..ui import Motion, Puppets
from .match_notes import MatchNotes
from .screens import Scenes, Screen

LARGE_TEXT = 1.3


class Phone(Protocol):
    left_at: float

    @property
    def is_asleep(self) -> bool: ...


class Phones(Protocol):
    """What the scenes need of the phones' server."""

    def phone_of(self, key: str) -> Phone | None: ...
    def close(self) -> None: ...
    def wait_closed(self) -> None: ...


@dataclass
class Context:
    window: Window
    devices: Devices
    audio: Audio
    store: Store
    texts: Texts
    dice: Random
    scenes: Scenes
    is_kiosk: bool = False
    motion: Motion = field(default_factory=Motion)
    puzzle_grower: PuzzleGrower = field(default_factory=PuzzleGrower)
    offered: Collection[str] = (PUZZLES, *CATALOG)  # a kiosk may offer less
    running: bool = True
    text_scale: float = 1  # of the menus' words
    happenings: Happenings = field(default_factory=Happenings)
    notes: MatchNotes = field(default_factory=MatchNotes)
    only_languages: Sequence[str] = ()  # a kiosk may offer fewer than all
    phones: Phones | None = None  # until somebody asks for phones, nothing listens
    phones_at: tuple[str | None, int] = None, 0  # where to listen: only at the address that is shown, at any free port
    found_keys: set[str] = field(default_factory=set)  # that were pressed at the benches, since the start
    wrong_pins: WrongTries = field(default_factory=WrongTries)
    end_visit: Callable[[], None] = lambda: None  # a kiosk forgets its visitor

    @cached_property
    def puppets(self) -> Puppets:
        return Puppets(self.motion)

    @property
    def stage(self) -> FRect:
        """Return the window's room in logical units, as the same object until that changes."""
        return Viewport.fitting(self.window.native.size).stage

    @property
    def profile(self) -> Profile:
        """Return whoever solves the puzzles, or who would if a puzzle were opened with nobody chosen."""
        profiles, newcomer = self.store.profiles, self.store.newcomer
        return profiles.playing or profiles.find(newcomer.look) or newcomer

    def phone_is_away(self, seat: Seat) -> bool:
        """Return whether the seat is on a phone that sleeps, or that has not joined since the program started."""
        phone = self.phones.phone_of(seat.key) if self.phones else None
        return seat.on_phone and (not phone or phone.is_asleep)

    def quit(self) -> None:
        self.running = False

    def ask_to_quit(self) -> None:
        self.store.flush()
        if not self.store.failing:
            self.quit()
        elif all(screen is not Screen.UNSAVED for screen, _ in self.scenes.stack):
            self.scenes.open(Screen.UNSAVED)

    def apply_settings(self) -> None:
        settings = self.store.settings
        audio = self.audio
        audio.volume, audio.music.volume, audio.speech.volume = (volume / 10 for volume in settings.volumes.values())
        self.motion.reduced, self.text_scale = settings.reduce_motion, LARGE_TEXT if settings.large_text else 1
        self.devices.keyboard.rebind(settings.keys)

    @property
    def languages(self) -> Sequence[str]:
        return self.only_languages or LANGUAGES

    @property
    def _next_language(self) -> str:
        return self.languages[(self.languages.index(self.texts.language) + 1) % len(self.languages)]

    @property
    def language_label(self) -> str:
        """Return the label of the button that calls `choose_language`."""
        return self.texts("settings.language") if len(self.languages) > 2 else language_name(self._next_language)

    def choose_language(self) -> None:
        """With two languages it switches to the other one. With more it opens a list."""
        if len(self.languages) <= 2:
            self.switch_language()
        elif self.scenes.state is not Screen.LANGUAGES:
            self.scenes.open(Screen.LANGUAGES)

    def switch_language(self) -> None:
        self.set_language(self._next_language)

    def set_language(self, language: str) -> None:
        self.texts.language = self.store.settings.language = language
        self.audio.speech.stop()

    def switch_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.store.settings.fullscreen = self.window.fullscreen
