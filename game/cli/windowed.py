"""The commands that open a window. They check their input first, and only then import pygame."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ..language import LANGUAGES, Texts
from ..language.errors import ENGLISH, cause_of, in_every_language
from ..match import ANIMALS, Level, Seat, bot_seats
from ..match.catalog import CATALOG
from .console import progress, warn
from .values import bad_flag, word, writing_to

if TYPE_CHECKING:
    from ..app.arcade import Launch


def _launch(arguments: Namespace) -> "Launch":
    from ..app.arcade import Launch
    from ..app.launcher import default_data_folder

    folder = arguments.data_dir or default_data_folder()
    return Launch(folder, arguments.lang, arguments.window, arguments.fullscreen, arguments.mute, arguments.seed)


def title(arguments: Namespace) -> int:
    if arguments.kiosk:
        return _kiosk(arguments)
    from ..app import launcher

    arcade = launcher.open_arcade(_launch(arguments))
    if arguments.phones_at:
        from ..app.with_phones import invite_phones

        invite_phones(arcade, arguments.phones_at)
    launcher.run(arcade)
    return 0


def _kiosk(arguments: Namespace) -> int:
    from ..kiosk.config import KioskConfig, load_kiosk_file

    if arguments.config:
        config = load_kiosk_file(arguments.config)
    else:
        config = KioskConfig(welcome={language: Texts(language)("kiosk.try_out") for language in LANGUAGES})
        warn(in_every_language(ENGLISH("kiosk.only_a_try")))
    from ..kiosk import launcher

    launch = _launch(arguments)
    if arguments.config and not config.pin:
        config = replace(config, pin=_own_pin(launch.data_dir))
    launcher.keep_kiosk_running(launch, config, arguments.config)
    return 0


def _own_pin(folder: Path | None) -> str:
    from ..storage import PIN_FILE, kept_pin, new_pin

    pin, note = new_pin(), ENGLISH("kiosk.pin_no_folder")
    if folder:
        try:
            pin, note = kept_pin(folder / PIN_FILE), ENGLISH("kiosk.pin_kept", file=folder / PIN_FILE)
        except OSError as error:
            note = ENGLISH("kiosk.pin_not_kept", file=folder / PIN_FILE, cause=cause_of(error))
    # Not on standard output, which a program with no console shows in a window.
    warn(in_every_language(ENGLISH("kiosk.pin_is", pin=pin, note=note)))
    return pin


def replay(arguments: Namespace) -> int:
    from ..storage.records import load_record

    record = load_record(arguments.record)
    from ..app import launcher

    launcher.replay(_launch(arguments), record)
    return 0


def play(arguments: Namespace) -> int:
    if word(arguments.what) in CATALOG:
        return _play_match(word(arguments.what), arguments)
    from .puzzle_names import find_task

    task = find_task(arguments.what)
    for flag in "players", "bots", "option":
        if getattr(arguments, flag) not in (None, []):
            raise bad_flag(f"--{flag}", "for_games", word=arguments.what)
    from ..app import launcher

    launcher.play_puzzle(_launch(arguments), task)
    return 0


def _play_match(game_id: str, arguments: Namespace) -> int:
    game, phones_at = CATALOG[game_id], arguments.phones_at
    people = (0 if phones_at else 1) if arguments.players is None else arguments.players
    levels = [Level.NORMAL] * max(0, game.seats[0] - people) if arguments.bots is None else arguments.bots
    to_come = max(0, game.seats[0] - people - len(levels)) if phones_at else 0
    game.check_seats(people + len(levels) + to_come)
    seats = [*map(Seat, ANIMALS[:people]), *bot_seats(levels, people)]
    game.settle(dict(arguments.option), [*seats, *map(Seat, ANIMALS[:to_come])])
    from ..app import launcher

    if phones_at:
        from ..app.with_phones import invite_phones, start_match

        asked_for = seats[:people] if arguments.bots is None else seats  # a bot fills in only if too few phones come
        arcade = launcher.open_arcade(_launch(arguments))
        invite_phones(arcade, phones_at, lambda: start_match(arcade, game, asked_for, dict(arguments.option)))
        launcher.run(arcade)
    else:
        launcher.play_match(_launch(arguments), game, seats, dict(arguments.option))
    return 0


def screens(arguments: Namespace) -> int:
    from ..gallery.gallery import TOURS, render_all

    if not any(arguments.only in name for name in TOURS):
        groups = ", ".join(dict.fromkeys(name.partition("-")[0] for name in TOURS))
        raise bad_flag("--only", "no_group", word=repr(arguments.only), known=groups)
    with writing_to(arguments.out), progress() as show:
        for path in render_all(arguments.out, arguments.window or (1280, 720), arguments.lang, arguments.only):
            show(path.name)
    return 0
