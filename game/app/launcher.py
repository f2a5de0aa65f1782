"""The launcher opens the window at the screen that the command line asked for, and runs the loop until the end."""

import gc
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import pygame

from ..engine import Loop, NoDisplay, RealTimeline, open_desktop, suited
from ..language.errors import ENGLISH, cause_of, in_every_language
from ..match import Game, Seat, seating
from ..match.record import Record
from ..scenes import Screen
from ..scenes.host import match_setup
from ..scenes.host.keyboard_picture import across_keyboard
from ..storage import AlreadyOpen, Notice, Task, lock_folder
from .arcade import Arcade, Launch

_A = TypeVar("_A", bound=Arcade)
_NOTICE_WINDOW = 800, 450


def default_data_folder() -> Path | None:
    """A folder named data beside the built program travels with it, such as on a stick."""
    if getattr(sys, "frozen", False) and (carried := Path(sys.executable).with_name("data")).is_dir():
        return carried
    try:
        return Path(pygame.system.get_pref_path("", "mosolykert"))
    except pygame.error:  # it could not be made
        return None


def open_alone(launch: Launch, build: Callable[[Launch], _A]) -> _A:
    """If another copy has the data folder, say so in a window and raise AlreadyOpen."""
    try:
        lock = lock_folder(None if launch.read_only else launch.data_dir)
    except AlreadyOpen:
        with suppress(NoDisplay):
            size = launch.size or suited(_NOTICE_WINDOW, open_desktop())
            arcade = Arcade(replace(launch, size=size, fullscreen=False, read_only=True))
            arcade.scenes.reset(Screen.ALREADY_OPEN)
            run(arcade)
        raise
    with ExitStack() as held:
        built = build(replace(launch, lock=held.enter_context(lock)))
        built.held.enter_context(held.pop_all())
    if lock.failure and launch.data_dir:
        notice = Notice("cannot_lock", str(launch.data_dir / "lock"), cause_of(lock.failure))
        built.context.store.notices.append(notice)
        line = ENGLISH("bad_file.no_lock", file=notice.file, cause=notice.cause)
        print("mosolykert:", in_every_language(line), file=sys.stderr)  # a kiosk shows no notice
    return built


def open_arcade(launch: Launch) -> Arcade:
    arcade = open_alone(launch, Arcade)
    if launch.data_dir is None and not launch.read_only:
        arcade.context.store.notices.append(Notice("cannot_save"))
    if arcade.context.store.can_save:
        _sync(arcade)
        arcade.held.callback(_sync, arcade)  # on quitting, while the data folder is still locked
    return arcade


def _sync(arcade: Arcade) -> None:
    """Sync if the stick is there. Pupils may be watching, so only a trouble is told."""
    store = arcade.context.store
    if store.laptop.folder:
        from ..scenes.menu.people.syncing import sync_if_there  # most laptops start sooner without it

        report = sync_if_there(arcade.context)
        if lines := report.trouble_lines(arcade.context.texts) if report else []:
            store.notices.append(Notice("not_synced", cause=lines[0]))
            print("mosolykert:", *lines, sep="\n", file=sys.stderr)


def run(arcade: Arcade) -> None:
    # SDL would turn the signal into the same event as the close button, which a kiosk ignores and which may ask first.
    signal.signal(signal.SIGTERM, lambda *_: arcade.context.quit())
    gc.freeze()  # what is loaded by now stays, and looking through it would lengthen a frame now and then
    try:
        Loop(arcade, RealTimeline()).run()
    finally:
        arcade.close()
        pygame.quit()


def replay(launch: Launch, record: Record) -> None:
    """Save nothing, and end with the replay, so that it can run beside the game."""
    arcade = open_arcade(replace(launch, read_only=True))
    arcade.scenes.reset(Screen.REPLAY, record, arcade.context.quit)
    run(arcade)


def play_puzzle(launch: Launch, task: Task) -> None:
    arcade = open_arcade(launch)
    arcade.scenes.reset(Screen.PROFILES, task)
    run(arcade)


def play_match(launch: Launch, game: Game, seats: Sequence[Seat], options: Mapping[str, str]) -> None:
    arcade = open_arcade(launch)
    seats = match_setup.completed(arcade.context, game, seats)
    people = iter(seating.as_keys_lie([seat for seat in seats if not seat.bot], across_keyboard))
    seats = [seat if seat.bot else next(people) for seat in seats]  # the bots keep their seats' numbers
    record = match_setup.record_for(arcade.context, game.id, seats, options)
    match_setup.unless_saved(arcade.context, game, lambda: arcade.scenes.reset(Screen.MATCH, record))
    run(arcade)
