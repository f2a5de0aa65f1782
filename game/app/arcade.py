"""`Arcade` is the program that the loop runs. It hands input to the top scene, and draws the scenes in the window."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, cast

import pygame

from ..art import head_art, icon
from ..engine import PAD, Audio, Command, Devices, Dropped, Intent, Order, OwnButton, QuitChord, Window
from ..folders import ASSETS
from ..language import LANGUAGES, Language, Texts
from ..match.seating import without_phones
from ..rules.cards.pack import Card, Colour, Face
from ..scenes import (
    ABOVE_ANY,
    KIOSK_ONLY,
    NOT_IN_KIOSK,
    TRANSITIONS,
    Context,
    Scene,
    Scenes,
    Screen,
    ScreenShown,
    load_scenes,
)
from ..scenes.host import match_setup
from ..scenes.host.listeners.animals import Animals
from ..scenes.host.listeners.sounds import Sounds
from ..scenes.host.listeners.voice import Voice
from ..storage import BadFile, FolderLock, Notice, Store, Task, choose, load_level
from ..ui import Canvas, rasterise, tag, theme
from .narration import Narration
from .one_switch import OneSwitch
from .stray_input import StrayInput

if TYPE_CHECKING:
    from ..phones.driver import PhoneDriver
    from ..phones.server import Server

FADE = 0.18
_ART_MAY_LAG = 0.6  # seconds; every scene is drawn for longer than that
_RETRY_SAVING_EVERY = 3.0
_AT_REST = 0.5  # seconds without input
_AWAKE_AFTER_PAD = 300.0  # a desktop does not take a gamepad's buttons or a phone's taps for signs of life
WINDOW_CHANGES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN, pygame.WINDOWRESTORED)


@dataclass(frozen=True)
class Launch:
    """The command line can set these for any window."""

    data_dir: Path | None = None  # None: nothing is stored
    language: Language | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    seed: int | None = None
    read_only: bool = False  # the data folder is read, and left as it is
    lock: FolderLock | None = None  # the launcher's hold on the data folder


def system_language() -> Language:
    wanted = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((known for language in wanted for known in LANGUAGES if known == language), LANGUAGES[0])


class Arcade:
    is_kiosk = False

    def __init__(self, launch: Launch) -> None:
        store = Store(launch.data_dir, read_only=launch.read_only, lock=launch.lock)
        store.settings.seats = without_phones(store.settings.seats)  # no phone outlasts the program
        window = Window("Mosolykert", launch.size, store.settings.window)
        self._window_size = window.native.size
        window.set_fullscreen(launch.fullscreen or (store.settings.fullscreen and not launch.size))
        self.canvas = Canvas(window.surface)
        window.native.set_icon(rasterise(head_art(Card(Colour.YELLOW, Face.HAPPY)), 64))
        audio = Audio(ASSETS / "sounds")
        audio.muted = launch.mute
        stored = store.settings.language if store.settings.language in LANGUAGES else None  # its file may be gone
        texts = Texts(launch.language or stored or system_language())
        left_out = NOT_IN_KIOSK if self.is_kiosk else KIOSK_ONLY
        ways = {screen: onward | ABOVE_ANY for screen, onward in TRANSITIONS.items() if screen not in left_out}
        self.scenes = Scenes(ways, self._build)
        self.context = Context(
            window, Devices(window), audio, store, texts, Random(launch.seed), self.scenes, self.is_kiosk
        )
        self.context.apply_settings()
        voice = Voice(self.context, launch.data_dir and launch.data_dir / "voice")
        for listener in Sounds(audio), Animals(self.context), voice, self.context.notes:
            self.context.happenings.listen(listener.hear)
        self._narration = Narration(self.context, voice)
        self._read_only = launch.read_only
        self.held = ExitStack()  # what is let go of when the program closes
        self.while_drawing: Callable[[], None] = lambda: None  # the loop sets it
        self._stray, self.switch = StrayInput(), OneSwitch(self.context)
        self._stirred_at = self._retried_at = self._updated_at = 0.0
        self._stale, self._shows_unsaved = True, False
        self._committed: object = None  # the last input, the scene and the window's size, at the last commit
        self._drawn: Scene | None = None
        self.scenes.reset(Screen.TITLE)

    def _build(self, screen: Screen, *arguments: object) -> Scene:
        if screen is not Screen.TITLE:  # the launch does not wait for the others
            load_scenes()
        if screen in (Screen.PUZZLE, Screen.GARDEN):  # what is done there must be somebody's
            choose(self.context.store, self.context.profile)
        scene: Scene = screen.scene(self.context, *arguments)
        return scene

    @cached_property
    def _phone_driver(self) -> "PhoneDriver":
        from ..phones.driver import PhoneDriver

        return PhoneDriver(self.context)

    @property
    def running(self) -> bool:
        return self.context.running

    def close(self) -> None:
        self._remember_window_size()
        self.context.store.flush()
        if phones := self.context.phones:
            phones.close()
            phones.wait_closed()
        self.context.audio.close()
        self.held.close()
        self.context.window.native.destroy()

    def handle(self, event: pygame.Event, at: float) -> None:
        self.context.motion.now = at
        if event.type in WINDOW_CHANGES:
            self._stale = True
            self.canvas.forget_frame()
        self.context.audio.handle(event)
        self._follow_screen()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.close_requested()
        elif intent := self.context.devices.translate(event, at):
            self._stirred_at = at
            if not self._stray.swallows(intent, self.scenes.top):
                self.obey(intent)

    def _follow_screen(self) -> None:
        if self._stray.follow(self.scenes.top, self.context.motion.now):
            self.context.devices.repeats.stop()
            self.context.audio.music.tune = next((s.tune for _, s in reversed(self.scenes.stack) if s.tune), "menu")
            self._narration.begin_screen()
            self.context.happenings.tell(ScreenShown(self.scenes.state))

    def close_requested(self) -> None:
        self.context.ask_to_quit()

    def obey(self, intent: Intent) -> None:
        if self._narration.takes(intent) or self.switch.takes(intent):
            return
        match intent:
            case Order(Command.LANGUAGE):
                self.context.choose_language()
            case Order(Command.FULLSCREEN):
                self.context.switch_fullscreen()
            case QuitChord():
                self.close_requested()
            case Dropped(path) if (legible := path.encode(errors="replace").decode()) != path:
                self.context.store.notices.append(Notice("bad_name", legible))
            case Dropped(path) if path.lower().endswith(".mosolykert") and self.scenes.state is Screen.TITLE:
                from ..scenes.menu.people.syncing import take_in_as_teacher

                take_in_as_teacher(self.context, Path(path))
            case Dropped(path) if not (self._read_only or self.scenes.top.takes_files):
                self._open_level(Path(path))
            case OwnButton():
                match_setup.correct_labels(self.context, intent)
                self.scenes.top.handle(intent)
            case _:
                self.scenes.top.handle(intent)

    def _open_level(self, path: Path) -> None:
        try:
            profiles, task = self.context.store.profiles, Task(load_level(path))
            if profiles.profiles and not profiles.playing:
                self.scenes.reset(Screen.PROFILES, task)
            else:
                self.scenes.reset(Screen.PUZZLE, task)
        except BadFile as error:
            self.context.store.notices.append(Notice("bad_level", path.name, error.cause))

    def update(self, now: float) -> None:
        self.context.motion.now = now
        notices = self.context.store.notices
        if notices and self.scenes.state is not Screen.NOTICE:
            self.scenes.open(Screen.NOTICE, notices.pop(0))
        self._follow_screen()
        for order in self.context.devices.repeats.due(now):
            self._stirred_at = now
            self.obey(order)
        if self.context.phones and self._phone_driver.update(cast("Server", self.context.phones)):
            self._stirred_at = now
        if self.switch.update():
            self._stirred_at = now
        self.scenes.top.update()
        self._follow_screen()
        self._narration.update()
        self.context.audio.may_stall = self.scenes.state is not Screen.MATCH and now - self._stirred_at > _AT_REST
        self.context.audio.update(now - self._updated_at)
        self._updated_at = now
        self._remember_window_size()
        self.context.window.keep_awake(self._keeps_screen_awake)
        if self._committed != (latest := (self._stirred_at, self.scenes.top, self._window_size)):
            self._committed = latest
            self._commit()
        if now - self._retried_at > _RETRY_SAVING_EVERY:
            self._retried_at = now
            self._retry_saving()

    @property
    def _keeps_screen_awake(self) -> bool:
        unnoticed = self.context.devices.in_use == PAD or self.context.phones is not None
        return unnoticed and self.context.motion.now - self._stirred_at < _AWAKE_AFTER_PAD

    def _commit(self) -> None:
        self.context.store.commit()

    def _retry_saving(self) -> None:
        """Try again what has failed, and commit what has changed with no input."""
        if self.context.store.retry():
            self.context.apply_settings()
            self._stale = True

    def _remember_window_size(self) -> None:
        window = self.context.window
        if not window.fullscreen and window.native.size != self._window_size:
            self._window_size = self.context.store.settings.window = window.native.size

    def draw(self) -> bool:
        top, motion = self.scenes.top, self.context.motion
        if is_new := top is not self._drawn:
            self._drawn, self._stirred_at = top, motion.now
        self._stale |= self._shows_unsaved != self.context.store.failing
        lively = top.moving or motion.now - self._stirred_at < top.settles_in
        if not lively and not self._stale:
            return False
        self._stale = lively  # one more frame after the last motion, to show where it ended
        # A screen that is fading in does not wait for its art.
        fades_in = bool(top.born) and not top.sheer and not motion.reduced
        self.canvas.hurried = fades_in and top.age < _ART_MAY_LAG and not top.awaits_a_card
        self.canvas.animated = top.moving and not top.sheer
        if is_new and self.canvas.hurried:
            self.context.window.surface.fill(theme.LAWN)  # the fade hides this frame, which had the screen to build
            self.canvas.forget_frame()
        else:
            self.render()
        self.canvas.hurried = self.canvas.animated = False
        return True

    def render(self) -> None:
        surface = self.context.window.surface
        if surface.size != self.canvas.size:
            self.canvas = Canvas(surface)
        self.canvas.surface, self.canvas.contrast = surface, self.context.store.settings.contrast
        self.canvas.between_pictures = self.while_drawing if self.scenes.state is Screen.MATCH else lambda: None
        with self.canvas.next_frame():
            self.paint()

    def paint(self) -> None:
        top = self.scenes.top
        if top.sheer:
            self._paint_covered()
        top.draw(self.canvas)
        self.switch.paint(self.canvas)
        self._narration.paint(self.canvas)
        self._shows_unsaved = self.context.store.failing
        if self._shows_unsaved:
            corner = self.canvas.stage.move(-6, 18).topright
            tag(self.canvas, top.t("unsaved.mark"), corner, theme.ROSE, icon("warning"), from_right=True)
        if top.born and not top.sheer and (fading := 1 - self.context.motion.progress(top.born, FADE)):
            self.canvas.veil(theme.LAWN, fading)

    def _paint_covered(self) -> None:
        """The scene under the dialogs stands still, as it was when the first of them opened."""
        scenes, motion = [scene for _, scene in self.scenes.stack], self.context.motion
        index = max(index for index, scene in enumerate(scenes) if not scene.sheer)
        now, motion.now = motion.now, scenes[index + 1].born
        scenes[index].draw(self.canvas)
        motion.now = now
        self.canvas.veil(self.scenes.top.veil)

    def present(self) -> None:
        if self.canvas.damaged:
            self.context.window.native.flip()

    def shown(self, at: float) -> None:
        if self.context.phones:
            self._phone_driver.set_clock(at)
        self.scenes.top.shown(at)
