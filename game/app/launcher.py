"""Opens the window at the screen that the command line asked for, and runs the loop until the program is to end."""

import signal
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from ..engine.loop import Loop, RealTimeline
from ..play.catalog import Game
from ..play.record import Record
from ..play.seats import Seat
from ..scenes import starting
from ..scenes.screens import Screen
from ..storage.progress import Task
from ..storage.store import Notice
from .arcade import Arcade, Launch

if TYPE_CHECKING:
    from ..storage.kiosk_file import KioskConfig


def default_data_folder() -> Path | None:
    try:
        return Path(pygame.system.get_pref_path("", "mosolykert"))
    except pygame.error:  # it could not be made
        return None


def open_arcade(launch: Launch) -> Arcade:
    arcade = Arcade(launch)
    if launch.data_dir is None:
        arcade.context.store.notices.append(Notice("cannot_save"))
    return arcade


def run(arcade: Arcade) -> None:
    try:
        Loop(arcade, RealTimeline()).run()
    finally:
        arcade.close()
        pygame.quit()


def run_kiosk(launch: Launch, config: "KioskConfig", source: Path | None) -> None:
    from .kiosk import Kiosk  # it loads every scene

    kiosk = Kiosk(launch, config, source)
    # SDL would turn the signal into the same event as the close button, which a kiosk ignores.
    signal.signal(signal.SIGTERM, lambda *_: kiosk.context.quit())
    run(kiosk)


def replay(launch: Launch, record: Record) -> None:
    arcade = open_arcade(launch)
    arcade.scenes.open(Screen.REPLAY, record)
    run(arcade)


def play_puzzle(launch: Launch, task: Task) -> None:
    arcade = open_arcade(launch)
    arcade.scenes.reset(Screen.PUZZLE, task)
    run(arcade)


def play_match(launch: Launch, game: Game, seats: Sequence[Seat], options: Mapping[str, str]) -> None:
    arcade = open_arcade(launch)
    seats = starting.completed(arcade.context, game, seats)
    arcade.scenes.reset(Screen.MATCH, starting.record_for(arcade.context, game.id, seats, options))
    run(arcade)
