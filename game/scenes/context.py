"""What every scene is given."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..engine.audio import Audio
from ..engine.devices import Devices
from ..engine.manager import SceneManager
from ..engine.window import Window
from ..language import LANGUAGES, Texts
from ..play.seats import ANIMALS
from ..storage.documents import Profile
from ..storage.store import Store
from ..ui.motion import Motion
from .screens import Screen


@dataclass
class Context:
    window: Window
    devices: Devices
    audio: Audio
    store: Store
    texts: Texts
    dice: Random
    scenes: SceneManager[Screen, Any]
    motion: Motion = field(default_factory=Motion)
    running: bool = True

    @property
    def profile(self) -> Profile:
        profiles = self.store.profiles
        profiles.current = profiles.current or ANIMALS[0]
        return profiles.of(profiles.current)

    def quit(self) -> None:
        self.running = False

    def apply_settings(self) -> None:
        settings = self.store.settings
        self.audio.volume = settings.volume / 10
        self.motion.reduced = settings.reduce_motion

    def save_settings(self) -> None:
        self.apply_settings()
        self.store.save(self.store.settings)

    def switch_language(self) -> None:
        language = LANGUAGES[(LANGUAGES.index(self.texts.language) + 1) % len(LANGUAGES)]
        self.texts.language = self.store.settings.language = language
        self.save_settings()

    def switch_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.store.settings.fullscreen = self.window.fullscreen
        self.save_settings()
