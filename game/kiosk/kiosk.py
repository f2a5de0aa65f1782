"""The kiosk is the arcade with no way out. It forgets each visitor and recovers from errors."""

import gc
import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import cycle
from math import ceil
from pathlib import Path

import pygame

from ..app.arcade import Arcade, Launch
from ..art import icon
from ..engine import CABINET, FINGER, BadButton, Command, Dropped, Intent, Order, is_deliberate
from ..language import LANGUAGES
from ..match.catalog import CATALOG
from ..match.record import Record
from ..scenes import Scene, Screen
from ..storage import Counts, Store, encode
from ..ui import Canvas, tag, theme
from .attract import Attract
from .button_test import ButtonTest
from .choices import drop_outdated, with_choices
from .config import KioskConfig, mistake
from .done_button import paint_done, takes_done
from .exit_guard import ExitGuard
from .operator_menu import Desk
from .signboard import signboard_of
from .supervisor import Pulse
from .title import VisitorsTitle
from .visit_counter import VisitCounter

ASKING = 10.0  # "Still there?"
GOODBYE = 6.0
LAST_SECONDS = 30  # of a visit, which are counted down on screen
_OPERATOR_IDLE = 45.0


def shown_in_demos(offered: Sequence[str]) -> list[str]:
    """Return the races first, and the quickest games first. A cup is too long: alone, it is shown by its games."""

    def order(name: str) -> tuple[bool, int]:
        game = CATALOG.get(name)
        return (not (game.races or game.timed_alone), game.minutes) if game else (True, 0)

    cups = [name for name in offered if name in CATALOG and CATALOG[name].is_series]
    return sorted([name for name in offered if name not in cups] or CATALOG[cups[0]].rules.made_of, key=order)


class Kiosk(Arcade):
    is_kiosk = True

    def __init__(
        self, launch: Launch, config: KioskConfig, source: Path | None = None, pulse: Pulse | None = None
    ) -> None:
        os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"
        self._signboard = signboard_of(config, source or Path())
        self._shown = ""  # what the demo was playing when the visitor came
        super().__init__(replace(launch, fullscreen=launch.fullscreen or not launch.size))
        app = self.context
        self.config, self.kept = config, app.store  # visitors get a store of their own, which is never written
        app.end_visit = self._forget_visitor
        self._wire_cabinet(source or Path())
        offered = config.languages or LANGUAGES
        known = (language for language in (config.language, app.texts.language, *offered) if language in offered)
        self._language = launch.language or next(known) or offered[0]
        if config.languages:
            app.only_languages = tuple(dict.fromkeys((*offered, self._language)))
        self._mute, self._pulse = launch.mute, pulse
        self._guard = ExitGuard(app, str(config.pin), self._let_operator_in)
        self._counter = VisitCounter(self.kept)
        self._shows: Iterator[str] | None = None
        self._arrived_at: float | None = None  # of the visitor; None with nobody there
        self._seen_at = 0.0
        app.happenings.listen(self._counter.hear)
        app.window.native.grab_keyboard = True
        app.window.keep_awake(True)
        drop_outdated(self.kept.operator, config)
        if pulse and pulse.trouble:
            self._note_error(pulse.trouble)
        self._forget_visitor()

    def _build(self, screen: Screen, *arguments: object) -> Scene:
        if screen is Screen.MATCH and isinstance(record := arguments[0], Record) and not record.actions:
            self._counter.add(Counts(begun={record.game: 1}))
        if screen is not Screen.TITLE:
            return super()._build(screen, *arguments)
        return VisitorsTitle(self.context, self._signboard, self._shown, *map(str, arguments))

    def _wire_cabinet(self, source: Path) -> None:
        for number, seat in enumerate(self.config.cabinet, 1):
            self.context.devices.cabinet.wire_corners(number, [Command(command) for command in seat.corners])
            for command, name in seat.buttons.items():
                try:
                    self.context.devices.cabinet.wire(number, Command(command), name)
                except BadButton as error:
                    values = {"name": repr(name), "seat": error.seat, "command": error.command}
                    raise mistake(source, f"cabinet {number}, {command}", error.kind, **values) from error

    def _forget_visitor(self) -> None:
        app, config = self.context, with_choices(self.kept.operator, self.config)
        self._counter.end(self._seen_at)
        if self._shows is None or app.offered != config.games:
            self._shows = cycle(shown_in_demos(config.games))
        app.store, app.offered = Store(None), config.games
        for volume in "volume", "music_volume", "voice_volume":
            setattr(app.store.settings, volume, getattr(config, volume))
        app.store.settings.options = {
            game: {"pace": self.config.pace} for game in CATALOG if self.config.pace != "normal"
        }
        app.apply_settings()
        app.texts.language, app.audio.muted = self._language, True
        app.devices.in_use = CABINET if self.config.cabinet else FINGER  # no key is drawn until one is pressed
        self._arrived_at = None
        self.canvas = Canvas(app.window.surface)
        self.scenes.reset(Screen.ATTRACT, self._shows, self._signboard)
        gc.collect()  # with the pictures and matches of one visit gone, the next reuses their memory

    def _let_operator_in(self) -> None:
        app, device = self.context, self.context.devices.in_use
        self._forget_visitor()
        app.audio.muted, app.devices.in_use = self._mute, device
        self.scenes.reset(Screen.OPERATOR, Desk(self.kept, self.config, self._forget_visitor))

    def _note_error(self, message: str) -> None:
        self.kept.log(message)
        self._counter.add(Counts(errors=1))
        self.kept.commit()  # the next step may fail too

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            records = (encode(scene.record).decode() for _, scene in self.scenes.stack if scene.record)
            self._note_error("\n".join([traceback.format_exc(), *records]))
            self.scenes.stack.clear()  # a scene that has failed is not asked to leave in good order
            self.context.devices.accept_text(False)
            self._forget_visitor()

    @property
    def _keeps_screen_awake(self) -> bool:
        return True

    def _commit(self) -> None:
        self.kept.commit()

    def _retry_saving(self) -> None:
        self._counter.note_day()
        self.kept.retry()

    def close(self) -> None:
        if self._pulse and not self.running:
            self._pulse.leave()
        self._counter.end(self._seen_at)
        self.kept.flush()
        super().close()

    def close_requested(self) -> None:
        """The close button and Alt+F4 do nothing."""

    def handle(self, event: pygame.Event, at: float) -> None:
        with self._recovering():
            if isinstance(test := self.scenes.top, ButtonTest):
                self._show_button(test, event, at)
            super().handle(event, at)

    def _show_button(self, test: ButtonTest, event: pygame.Event, at: float) -> None:
        """The test shows even a button that means nothing to the game, since the operator may want its name."""
        devices = self.context.devices
        if name := devices.cabinet.name_of(event, devices.pads.number_of(getattr(event, "instance_id", -1))):
            test.note(name, down=event.type in (pygame.KEYDOWN, pygame.JOYBUTTONDOWN))
            self._seen_at = at

    def obey(self, intent: Intent) -> None:
        if is_deliberate(intent):
            self._seen_at = intent.at
            self._counter.go_on(intent.at)
        if self._guard.takes(intent, self.canvas.whole) or isinstance(intent, Dropped):
            return
        if isinstance(intent, Order) and intent.command is Command.FULLSCREEN:
            return
        if isinstance(demo := self.scenes.top, Attract) and is_deliberate(intent):
            self._shown = demo.showing
            self._counter.begin(intent.at)
            self._arrived_at, self.context.audio.muted = intent.at, self._is_silent
            self.canvas = Canvas(self.context.window.surface)  # without the demo's pictures
            self.scenes.go(Screen.TITLE)
            self.switch.takes(intent)  # this press may be held, to turn it on
        elif not takes_done(self.context, intent):
            super().obey(intent)

    @property
    def _is_silent(self) -> bool:
        return self._mute or self.config.is_quiet_at(datetime.now().time())

    @property
    def seconds_left(self) -> float | None:
        if self._arrived_at is None or not self.config.visit_minutes:
            return None
        return self._arrived_at + 60 * self.config.visit_minutes - self.context.motion.now

    def update(self, now: float) -> None:
        with self._recovering():
            self.context.store.notices.clear()
            if self._arrived_at is not None and self.config.quiet_hours:
                self.context.audio.muted = self._is_silent
            super().update(now)
            if self._guard.update():
                self._seen_at = now
            if self.scenes.stack[0][0] is not Screen.OPERATOR:
                self._watch_the_clock(now - self._seen_at - self.config.idle_seconds)
            elif now - self._seen_at > _OPERATOR_IDLE:
                self._forget_visitor()  # unasked, or whoever came next could answer

    def _watch_the_clock(self, overdue: float) -> None:
        state, left = self.scenes.state, self.seconds_left
        if state is Screen.ATTRACT:
            return
        if overdue > ASKING or (state is Screen.GOODBYE and self.scenes.top.age > GOODBYE):
            self._forget_visitor()
        elif state in (Screen.GOODBYE, Screen.PIN):
            return
        elif left is not None and left <= 0:
            self.scenes.open(Screen.GOODBYE)
        elif overdue > 0 and state is not Screen.STILL_THERE:
            self.scenes.open(Screen.STILL_THERE, ASKING - overdue)

    def draw(self) -> bool:
        with self._recovering():
            left = self.seconds_left
            self._stale |= left is not None and 0 < left < LAST_SECONDS
            return super().draw()
        return False

    def paint(self) -> None:
        super().paint()
        paint_done(self.context, self.canvas)
        if (left := self.seconds_left) is not None and 0 < left < LAST_SECONDS:
            words, corner = self.context.texts("unit.seconds", n=ceil(left)), self.canvas.stage.move(-18, 30).topright
            tag(self.canvas, words, corner, theme.SUN, icon("clock"), from_right=True)

    def shown(self, at: float) -> None:
        with self._recovering():
            super().shown(at)
        if self._pulse and not self._pulse.beat():
            self.context.quit()
