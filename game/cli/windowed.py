"""The commands that open a window. They check their input first, and only then import pygame."""

import re
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..language.everyone import ENGLISH, for_everyone
from ..match.bot import Level
from ..match.catalog import CATALOG
from ..match.seats import ANIMALS, Seat, bot_seats
from ..rules.puzzles.campaign import number_of
from ..storage.levels import load_level
from ..storage.progress import Task, typed_task
from .progress import progress
from .values import BadUsage, one_file, word, writing_to

LONGEST_WORD = 14  # anything longer was meant as a code

if TYPE_CHECKING:
    from ..app.arcade import Launch


def _launch(arguments: Namespace) -> "Launch":
    from ..app.arcade import Launch
    from ..app.launcher import default_data_folder

    folder = arguments.data_dir or default_data_folder()
    seed = getattr(arguments, "seed", None)
    return Launch(folder, arguments.lang, arguments.window, arguments.fullscreen, arguments.mute, seed)


def title(arguments: Namespace) -> int:
    if arguments.kiosk:
        return _kiosk(arguments)
    from ..app import launcher

    arcade = launcher.open_arcade(_launch(arguments))
    if phones_at := getattr(arguments, "phones_at", None):
        from ..app.with_phones import invite_phones

        invite_phones(arcade, phones_at)
    launcher.run(arcade)
    return 0


def _kiosk(arguments: Namespace) -> int:
    from msgspec.structs import replace

    from ..kiosk.config import KioskConfig, load_kiosk_file
    from ..language import LANGUAGES, Texts

    if arguments.config:
        config = load_kiosk_file(arguments.config)
    else:
        config = KioskConfig(welcome={language: Texts(language)("kiosk.try_out") for language in LANGUAGES})
        _tell_operator(for_everyone("kiosk.only_a_try"))
    from ..kiosk import launcher

    launch = _launch(arguments)
    if arguments.config and not config.pin:
        config = replace(config, pin=_own_pin(launch.data_dir))
    launcher.keep_kiosk_running(launch, config, arguments.config)
    return 0


def _own_pin(folder: Path | None) -> str:
    from ..storage.pins import PIN_FILE, kept_pin, new_pin

    pin, note = new_pin(), ENGLISH("kiosk.pin_no_folder")
    if folder:
        try:
            pin, note = kept_pin(folder / PIN_FILE), ENGLISH("kiosk.pin_kept", file=folder / PIN_FILE)
        except OSError as error:
            note = ENGLISH("kiosk.pin_not_kept", file=folder / PIN_FILE, cause=error.strerror)
    _tell_operator(for_everyone("kiosk.pin_is", pin=pin, note=note))
    return pin


def _tell_operator(line: str) -> None:
    """Not on standard output, which a program with no console shows in a window."""
    with suppress(OSError):
        print(f"mosolykert: {line}", file=sys.stderr, flush=True)


def replay(arguments: Namespace) -> int:
    from ..storage.records import load_record

    record = load_record(arguments.record)
    from ..app import launcher

    launcher.replay(_launch(arguments), record)
    return 0


def play(arguments: Namespace) -> int:
    if word(arguments.what) in CATALOG:
        return _play_match(word(arguments.what), arguments)
    task = find_task(arguments.what)
    for flag in "players", "bots", "option":
        if getattr(arguments, flag) not in (None, []):
            raise BadUsage(f"argument --{flag}: it is for games, and {arguments.what} is a puzzle")
    from ..app import launcher

    launcher.play_puzzle(_launch(arguments), task)
    return 0


def find_task(what: str) -> Task:
    from ..storage.codes import BadCode

    if re.fullmatch(r"[sS]?\d{1,4}", what.strip()) and not number_of(what):
        raise BadUsage(f"there is no puzzle {what}: they run from 1 to 100, and from S1 to S10")
    try:
        return typed_task(what)
    except BadCode as error:
        # A code checks itself, so it is tried first. A full stop at the end does not make a file's name.
        if re.search(r"\.\w|[/\\]", what):
            return Task(load_level(one_file(what)))
        if len(what) <= LONGEST_WORD:
            games = ", ".join(CATALOG)
            raise BadUsage(f"{what!r} is not a game ({games}), a puzzle's number, a level file or a code") from error
        raise BadUsage(f"{what[:80]}: {error}") from error


def _play_match(game_id: str, arguments: Namespace) -> int:
    game, phones_at = CATALOG[game_id], getattr(arguments, "phones_at", None)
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
        raise BadUsage(f"argument --only: no group of screens has {arguments.only!r} in its name (try {groups})")
    with writing_to(arguments.out), progress() as show:
        for path in render_all(arguments.out, arguments.window or (1280, 720), arguments.lang, arguments.only):
            show(path.name)
    return 0
