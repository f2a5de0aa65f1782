"""Every scene is given a `Context`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from pygame import FRect

from ..engine.audio import Audio
from ..engine.devices import Devices
from ..engine.happenings import Happenings
from ..engine.window import Viewport, Window
from ..language import LANGUAGES, Texts, language_name
from ..match.catalog import CATALOG, PUZZLES
from ..match.puzzle_grower import PuzzleGrower
from ..match.record import Record
from ..match.seats import ANIMALS, Seat
from ..rules.puzzles.sketch import Sketch
from ..storage.documents import Profile
from ..storage.pins import WrongTries
from ..storage.results import Counted, count_result
from ..storage.seated_people import person_at
from ..storage.store import Store
from ..ui.motion import Motion
from ..ui.puppets import Puppets
from .happenings import MatchDecided
from .host.listeners.match_notes import MatchNotes
from .screens import Scenes, Screen

if TYPE_CHECKING:
    from ..phones.server import Server


@dataclass
class Context:
    window: Window
    devices: Devices
    audio: Audio
    store: Store
    texts: Texts
    dice: Random
    scenes: Scenes
    motion: Motion = field(default_factory=Motion)
    nursery: PuzzleGrower = field(default_factory=PuzzleGrower)
    offered: Collection[str] = (PUZZLES, *CATALOG)  # a kiosk may offer less
    running: bool = True
    text_scale: float = 1  # of the menus' words
    happenings: Happenings = field(default_factory=Happenings)
    seats_before_removal: list[Seat] = field(default_factory=list)  # for Undo
    earlier_sketches: list[Sketch] = field(default_factory=list)  # for the editor's Undo, which outlasts a try
    only_languages: Sequence[str] = ()  # a kiosk may offer fewer than all
    phones: "Server | None" = None  # until somebody asks for phones, nothing listens
    phones_at: tuple[str | None, int] = None, 0  # where to listen: only at the address that is shown, at any free port
    wrong_pins: WrongTries = field(default_factory=WrongTries)
    end_visit: Callable[[], None] = lambda: None  # a kiosk forgets its visitor

    @cached_property
    def puppets(self) -> Puppets:
        return Puppets(self.motion)

    @cached_property
    def notes(self) -> MatchNotes:
        return MatchNotes()

    @property
    def puzzle_grower(self) -> PuzzleGrower:
        return self.nursery

    @property
    def stage(self) -> FRect:
        """It is the room that the window has, in logical units, and the same object until that changes."""
        return Viewport.fitting(self.window.native.size).stage

    @property
    def profile(self) -> Profile:
        profiles = self.store.profiles
        profiles.current = profiles.current or ANIMALS[0]
        if not (person := profiles.playing):
            person = profiles.of(profiles.current, profiles.current_outfit)
            self.store.settle()  # a guest who sits as that animal is this person, and keeps what they had
        return person

    @property
    def is_shared(self) -> bool:
        """It is true when the next to sit down may be another person."""
        return len(self.store.profiles.profiles) > 1

    @property
    def is_kiosk(self) -> bool:
        return not self.scenes.offers(Screen.SETTINGS)

    def phone_is_away(self, seat: Seat) -> bool:
        """Whether the seat is on a phone that sleeps, or that has not joined since the program started."""
        phone = self.phones.phone_of(seat.key) if self.phones else None
        return seat.on_phone and (not phone or phone.is_asleep)

    def teach_first(self, topic: str, then: Callable[[], None]) -> None:
        """It offers How to play, if this is the first time."""
        self.teach([] if topic in self.store.settings.taught else [topic], then)

    def teach(self, topics: Sequence[str], then: Callable[[], None] | None = None) -> None:
        """It shows how to play each of them, one after another."""

        def onward() -> None:
            self.scenes.close()
            self.teach(topics[1:], then)

        if topics:
            self.scenes.open(Screen.HELP, topics[0], onward if topics[1:] else then)
        elif then:
            then()

    def has_practised(self, game: str, seats: Sequence[Seat]) -> bool:
        """It is true when everybody at a table has, apart from the bots."""
        settings = self.store.settings
        if game in settings.taught and game not in settings.practised:
            return True
        return all(
            game in person.practised
            if (person := person_at(self.store.profiles, seat))
            else seat.bot or seat.look in settings.practised.get(game, ())
            for seat in seats
        )

    def note_practised(self, game: str, seats: Sequence[Seat]) -> None:
        guests = self.store.settings.practised.setdefault(game, [])
        for seat in seats:
            if person := person_at(self.store.profiles, seat):
                person.practised.add(game)
            elif not seat.bot and seat.look not in guests:
                guests.append(seat.look)
        with self.store.together():
            self.note_taught(game)
            self.save_people()

    def count_result(self, record: Record, quickest: Mapping[int, float]) -> Counted:
        counted = count_result(self.store, record, quickest)
        self.happenings.tell(MatchDecided(record))
        return counted

    def note_taught(self, topic: str) -> None:
        if topic not in self.store.settings.taught:
            self.store.settings.taught.append(topic)
            self.save_settings()

    def remove_seats(self, *numbers: int) -> None:
        settings = self.store.settings
        self.seats_before_removal = settings.seats
        settings.seats = [seat for number, seat in enumerate(settings.seats) if number not in numbers]
        self.save_settings()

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
        self.motion.reduced = settings.reduce_motion
        self.devices.keyboard.rebind(settings.keys)

    def change_person(self, person: Profile, change: Callable[[Store, Profile], None]) -> None:
        change(self.store, person)
        self.seats_before_removal = []  # Undo would bring back who they were
        self.save_people()

    def save_people(self) -> None:
        self.apply_settings()
        self.store.save_people()

    def save_settings(self) -> None:
        self.apply_settings()
        self.store.save(self.store.settings)

    @property
    def languages(self) -> Sequence[str]:
        return self.only_languages or LANGUAGES

    @property
    def _next_language(self) -> str:
        return self.languages[(self.languages.index(self.texts.language) + 1) % len(self.languages)]

    @property
    def language_label(self) -> str:
        """It labels the button that calls `choose_language`."""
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
        self.save_settings()

    def switch_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.store.settings.fullscreen = self.window.fullscreen
        self.save_settings()
