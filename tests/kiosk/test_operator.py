"""The kiosk's quick start, counts, signboard and operator's menu."""

import errno
import io
import os
import struct
from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from game.gallery.rig import key_event
from game.kiosk.config import CabinetSeat, KioskConfig, load_kiosk_file
from game.kiosk.signboard import signboard_of
from game.match.catalog import CATALOG
from game.rules import finish
from game.rules.garden.solver import find_filling
from game.scenes import OPERATOR_ONLY, Screen
from game.storage import BadFile, Store
from tests.kiosk.test_kiosk import chord
from tests.players import CabinetPlayer, MousePlayer, TouchPlayer
from tools import endurance

CABINET = CabinetSeat("x", "z", "c", "v"), CabinetSeat("a", "s", "d", "joystick 1 button 2")


def let_in(rig):
    chord(rig)
    MousePlayer(rig).choose(*(f"key {digit}" for digit in "2468"), "done")
    return MousePlayer(rig)


@pytest.mark.parametrize("game", ["puzzles", *CATALOG])
def test_the_second_press_plays_what_the_demo_showed(start, game):
    rig = start(KioskConfig(games=(game,)))
    rig.tap("return")
    rig.wait(0.5)
    rig.tap("return")
    rig.wait(0.1)
    opened = {"puzzles": [Screen.PUZZLE], "cup": [Screen.MATCH, Screen.GREETING], "tonight": [Screen.MATCH]}
    assert [state for state, _ in rig.scenes.stack] == opened.get(game, [Screen.TITLE, Screen.PRACTICE])
    assert not rig.arcade.kept.log_entries


def test_a_quick_start_seats_the_cabinet_seat_that_asked_and_leads_to_the_match(start):
    rig = start(KioskConfig(games=("mine",), cabinet=CABINET))
    rig.send(pygame.Event(pygame.JOYDEVICEADDED, device_index=2))
    for kind in [pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP] * 2:
        rig.send(pygame.Event(kind, instance_id=102, button=1))
        rig.wait(0.3)
    MousePlayer(rig).skip_lesson()
    assert [(seat.key, bool(seat.bot)) for seat in rig.scenes.top.record.seats] == [("cabinet:2", False), ("", True)]


def test_a_visit_is_counted_from_its_first_press_to_its_last_and_the_demo_is_not(start, tmp_path):
    rig = start(KioskConfig(games=("puzzles",), idle_seconds=5), data_dir=tmp_path)
    rig.skip(20)
    came, player = rig.loop.time, MousePlayer(rig)
    rig.tap("space")
    player.choose("anybody now")
    puzzle = rig.scenes.top.puzzle
    for planting in finish(find_filling(puzzle.plot, puzzle.fixed, puzzle.given)):
        player.carry(planting)
    stayed = rig.loop.time - came
    rig.skip(20)
    rig.arcade.kept.flush()
    counts = Store(tmp_path, read_only=True).visits.last(2, date.today())
    assert (counts.visits, counts.puzzles, counts.matches, counts.errors) == (1, 1, {}, 0)
    assert counts.seconds == pytest.approx(stayed, abs=1.5)


def test_the_operators_choices_last_until_the_file_changes_the_same_thing(start, tmp_path):
    def after_restart(**file):
        rig = start(KioskConfig(pin="2468", **file), data_dir=tmp_path)
        rig.arcade.kept.flush()
        return rig.app.offered, rig.app.audio.music.volume

    rig = start(KioskConfig(pin="2468", games=("mine",)), data_dir=tmp_path)
    let_in(rig).choose("games", "mine", "find", "back", "volumes", "music quieter", "back", "demo")
    rig.arcade.kept.flush()
    assert (rig.scenes.state, rig.app.offered, rig.app.audio.music.volume) == (Screen.ATTRACT, ("find", "mine"), 0.6)
    assert after_restart(games=("mine",), pace="brisk") == (("find", "mine"), 0.6)
    assert after_restart(games=("shout",)) == (("shout",), 0.6)
    assert after_restart(games=("mine",), volume=2) == (("mine",), 0.2)


def test_a_menu_that_is_left_open_closes_unasked_and_was_no_visit(start):
    rig = start(KioskConfig(pin="2468", idle_seconds=3600))
    let_in(rig).choose("days")
    rig.skip(46)
    assert (rig.scenes.state, rig.app.audio.muted) == (Screen.ATTRACT, True)
    assert rig.arcade.kept.visits.last(2, date.today()).visits == 0


def test_the_button_test_names_any_button_obeys_none_and_ends_by_itself(start):
    rig = start(KioskConfig(pin="2468", cabinet=CABINET))
    rig.send(pygame.Event(pygame.JOYDEVICEADDED, device_index=2))
    let_in(rig).choose("buttons")
    rig.tap("x", "v", "backspace")
    rig.send(key_event(pygame.KEYDOWN, "a"), pygame.Event(pygame.JOYBUTTONDOWN, instance_id=102, button=6))
    rig.arcade.canvas.written = written = []
    rig.picture()
    assert "joystick 1 button 7" in [line.text for line in written]
    rig.skip(16)
    assert rig.scenes.state is Screen.OPERATOR


def test_a_cabinets_buttons_work_the_whole_menu(start):
    rig = start(KioskConfig(pin="2468", cabinet=CabinetPlayer.kiosk.cabinet))
    player = CabinetPlayer(rig)
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, (1270, 10)))
    rig.skip(5.8)
    player.choose(*(f"key {digit}" for digit in "2468"), "done", "days", "back", "games", "cup", "as in file", "back")
    player.choose("volumes", "louder", "back", "leave", "stay", "leave", "leave")
    assert (rig.arcade.running, rig.app.audio.volume) == (False, 0.8)


def test_with_one_language_on_offer_nothing_switches_it(start):
    rig = start(KioskConfig(languages=("hu",)), language=None)
    rig.tap("space", "f2")
    assert (rig.app.texts.language, "language" in MousePlayer(rig).ids()) == ("hu", False)


def with_logo(folder, picture):
    pygame.image.save(picture, folder / "címer.png")
    text = 'logo = "címer.png"\n[welcome]\nHU = " U\u0308dv,\xa0 {n}! "\n'
    (folder / "kiosk.toml").write_text(text, encoding="utf-8-sig")
    return load_kiosk_file(folder / "kiosk.toml")


def test_the_logo_beside_the_file_and_the_welcome_are_on_the_demo(start, tmp_path):
    logo = pygame.Surface((40, 40), depth=8)
    logo.fill("magenta")
    rig = start(with_logo(tmp_path, logo))
    rig.arcade.canvas.written = written = []
    assert rig.picture().get_at((50, 42)) == logo.get_at((0, 0))
    assert "Üdv, {n}!" in [line.text for line in written]


def test_what_cannot_be_shown_is_refused_at_the_start(start, tmp_path):
    with pytest.raises(BadFile, match="2049×1 pixels"):
        start(with_logo(tmp_path, pygame.Surface((2049, 1))))
    with pytest.raises(BadFile, match="welcome: the game's font has no"):
        start(KioskConfig(welcome="Hello 🌻"))
    for size, cause in (20, "cannot be read"), (2 * 2**20 + 1, "larger than 2 MiB"):
        with (tmp_path / "címer.png").open("r+b") as file:
            file.truncate(size)
        with pytest.raises(BadFile, match=cause):
            start(load_kiosk_file(tmp_path / "kiosk.toml"))


def test_the_counts_can_be_saved_elsewhere_while_the_mount_point_has_no_stick(start, monkeypatch):
    def scandir(path=".", scandir=os.scandir):
        if str(path).startswith("/media"):
            raise OSError(errno.ENODEV, "No such device")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", scandir)
    rig = start(KioskConfig(pin="2468"))
    let_in(rig).choose("save")
    assert (rig.scenes.state, rig.arcade.kept.log_entries) == (Screen.FILES, [])


@pytest.mark.parametrize(("mark", "order"), [(b"II", "<"), (b"MM", ">")])
@pytest.mark.parametrize(
    ("orientation", "corner"),
    list(enumerate(["topleft", "topright", "bottomright", "bottomleft"] * 2, 1)),
)
def test_a_photographed_logo_stands_upright(tmp_path, mark, order, orientation, corner):
    stored = pygame.Surface((64, 32))
    stored.fill("white", (0, 0, 16, 16))
    pygame.image.save(stored, jpeg := io.BytesIO(), "logo.jpg")
    note = b"Exif\0\0" + mark + struct.pack(f"{order}HIHHHIH2xI", 42, 8, 1, 0x112, 3, 1, orientation, 0)
    (path := tmp_path / "logo.jpg").write_bytes(
        b"\xff\xd8\xff\xe1" + struct.pack(">H", len(note) + 2) + note + jpeg.getvalue()[2:]
    )
    logo = signboard_of(KioskConfig(logo=str(path)), path).logo
    assert logo.size == ((64, 32) if orientation < 5 else (32, 64))
    assert logo.get_at(getattr(logo.get_rect().inflate(-8, -8), corner)).r > 200


def test_random_input_raises_nothing_in_the_operators_menu(blank_art):
    assert endurance.operators_monkey(2500, 2).keys() >= {screen.name for screen in OPERATOR_ONLY}


def test_the_monkey_fails_if_a_visitor_gets_in(monkeypatch):
    def careless_guard(app, pin, let_in):
        return SimpleNamespace(takes=lambda *_: let_in() or True, update=bool)

    monkeypatch.setattr("game.kiosk.kiosk.ExitGuard", careless_guard)
    with pytest.raises(AssertionError, match="a visitor reached OPERATOR"):
        endurance.monkey(10, 1, in_kiosk=True)


@pytest.mark.parametrize("game", ["elves", "lucky", "quick", "mine"])
def test_a_visitor_with_only_a_finger_can_pause_and_leave(start, game):
    rig = start(KioskConfig(games=(game,)))
    rig.tap("space")
    TouchPlayer(rig).choose("game now", "pause", "step", "pause", "leave", "leave")
    assert rig.scenes.state is Screen.CHOOSER


@pytest.mark.parametrize("read_only", [False, True])
def test_the_operators_menu_says_when_a_folder_that_could_not_be_locked_is_not_saved(start, tmp_path, read_only):
    rig = start(KioskConfig(pin="2468"), data_dir=tmp_path, read_only=read_only)
    let_in(rig)
    rig.arcade.canvas.written = []
    rig.picture()
    assert any("cannot be written" in line.text for line in rig.arcade.canvas.written) is read_only
