"""Any keyboard, held directions, and input that was meant for another screen."""

import ctypes
import struct
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.engine import RealTimeline
from game.gallery.rig import key_event
from game.kiosk.config import KioskConfig
from game.match import Seat
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import Notice, Task, campaign_task
from game.storage.levels import parse_level
from tests.players import MousePlayer, TouchPlayer, finger
from tests.scenes.test_races import begin, last, take_over_cup, until_open

KINDS = pygame.KEYDOWN, pygame.KEYUP


def strike(rig, letter, place, mod=0):
    """The key that lies where an English keyboard has `place`, and types `letter`."""
    key = ord(letter) if isinstance(letter, str) else letter
    scancode = getattr(pygame, f"KSCAN_{place}") if isinstance(place, str) else place
    rig.send(*(pygame.Event(kind, key=key, scancode=scancode, mod=mod) for kind in KINDS))


def mash(rig, seconds):
    for _ in range(round(seconds / 0.25)):
        rig.tap("return")
        rig.wait(0.25)


@pytest.mark.parametrize("pointer", [MousePlayer, TouchPlayer])
def test_the_second_half_of_a_double_click_does_not_land_on_the_next_screen(rig, pointer):
    player, rig.app.store.settings.seats = pointer(rig), [Seat("fox"), Seat("owl")]
    rig.scenes.reset(Screen.CHOOSER, "cards")
    cup = player.button("cup").rect
    player.touch(cup.center)
    rig.wait(0.15)
    before = rig.scenes.top.buttons
    rig.scenes.top.buttons = lambda: [button for button in before() if button.id != "clear"] + [clear(before(), cup)]
    player.touch(cup.center)
    assert (rig.scenes.state, len(rig.app.store.settings.seats)) == (Screen.SEATS, 2)
    rig.wait(0.5)
    player.touch(cup.center)
    assert not rig.app.store.settings.seats


def clear(buttons, place):
    """The button that clears the seats, wherever the last click was."""
    return replace(next(button for button in buttons if button.id == "clear"), rect=place)


def test_mashed_enter_skips_neither_the_cups_standings_nor_the_next_lesson(rig):
    rig.app.store.settings.taught += ["cup", "find"]
    take_over_cup(rig, lambda standing: standing.game.phase.name == "OVER")
    match = rig.scenes.top.match
    mash(rig, 8)
    assert (rig.scenes.state, match.view().between_games) == (Screen.MATCH, True)
    rig.wait(0.7)
    mash(rig, 4)
    assert rig.scenes.state is Screen.PRACTICE


def test_enter_takes_what_the_mouse_has_ringed(rig):
    for screen, arguments, id in (Screen.PROFILES, (), "frog"), (Screen.CHOOSER, ("cards",), "domino"):
        rig.scenes.reset(screen, *arguments)
        rig.click((3, 3))
        rig.send(rig.mouse(pygame.MOUSEMOTION, MousePlayer(rig).button(id).rect.center))
        rig.tap("return")
    assert (rig.app.store.profiles.playing.animal, rig.scenes.top.game.id) == ("frog", "domino")


def test_letter_commands_go_by_place_on_a_russian_keyboard_and_by_letter_on_dvorak(rig):
    rig.scenes.reset(Screen.PUZZLE, Task(parse_level('bed = "../.."\ntiles = ["RW/B.", "Y"]\nflip = true')))
    scene = rig.scenes.top
    strike(rig, "\u043a", "R")
    strike(rig, "p", "R")
    assert scene.controls.carry.pose == 1
    strike(rig, "r", "O")
    strike(rig, "\u0430", "F")
    assert scene.controls.carry.pose == 6
    strike(rig, "\u0440", "H")
    assert scene.session.hint


@pytest.mark.parametrize(("letter", "place"), [("\u0439", "Q"), ("q", "A"), ("a", "Q")])
def test_the_operators_chord_works_by_letter_or_by_place(start, letter, place):
    rig = start(KioskConfig())
    modifiers = (pygame.K_LCTRL, pygame.KSCAN_LCTRL), (pygame.K_LALT, pygame.KSCAN_LALT)
    rig.send(*(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0) for key, scancode in modifiers))
    strike(rig, letter, place)
    assert not rig.arcade.running


@pytest.mark.parametrize("stray", [[], [("a", "Q")]])
def test_on_azerty_a_key_that_was_handed_out_is_the_one_that_its_label_names(rig, stray):
    match = begin(rig, "mine")
    until_open(rig, match)
    for letter, place in stray:
        strike(rig, letter, place)
    assert last(match)["do"] == "turn-card"
    strike(rig, "q", "A")
    assert (last(match), match.seats[0].label) == ({"do": "pressed", "seats": (0,)}, "Q")


def test_a_label_never_names_another_key(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    for letter, place in (1 << 30, "LEFTBRACKET"), ("\u0131", "I"), ("\u05e9", "A"), ("z", "Y"), ("y", "Y"):
        strike(rig, letter, place)
    assert [seat.label for seat in rig.app.store.settings.seats] == ["•", "\u0131", "A", "Y"]


def test_volume_and_media_keys_take_no_seat_and_alt_enter_is_full_screen(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    for scancode in 127, 128, 129, 261, 275:
        strike(rig, scancode | 1 << 30, scancode)
    rig.tap("f4", "return", mod=pygame.KMOD_LALT)
    assert (rig.app.store.settings.seats, rig.scenes.state, rig.app.window.fullscreen) == ([], Screen.SEATS, True)


def test_a_match_resumes_only_when_every_seats_pad_is_back(rig):
    added = [pygame.Event(pygame.JOYDEVICEADDED, device_index=index) for index in (0, 1)]
    rig.send(*added)
    seats = [Seat("fox", key="pad:1"), Seat("owl", key="pad:2")]
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "mine", seats, {}))
    rig.send(*(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=instance) for instance in (100, 101)))
    states = []
    for event in added:
        rig.send(event)
        rig.wait(0.1)
        states.append(rig.scenes.state)
    assert states == [Screen.PAUSE, Screen.MATCH]


def hold_right(how):
    pad, joystick = {"instance_id": 100}, {"instance_id": 102}
    button = pygame.CONTROLLER_BUTTON_DPAD_RIGHT
    return {
        "arrow": [key_event(kind, "right") for kind in KINDS],
        "pad": [
            pygame.Event(k, button=button, **pad) for k in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        ],
        "stick": [pygame.Event(pygame.CONTROLLERAXISMOTION, axis=0, value=value, **pad) for value in (32000, 0)],
        "hat": [pygame.Event(pygame.JOYHATMOTION, value=(x, 0), **joystick) for x in (1, 0)],
    }[how]


@pytest.mark.parametrize("how", ["arrow", "pad", "stick", "hat"])
def test_a_held_direction_repeats_until_it_is_let_go(rig, how):
    rig.send(*(pygame.Event(pygame.JOYDEVICEADDED, device_index=index) for index in (0, 2)))
    rig.app.profile.stars |= dict.fromkeys(range(2, 11), 3)
    rig.scenes.reset(Screen.MAP, 1)
    down, up = hold_right(how)
    rig.send(down)
    rig.wait(0.6)
    rig.send(up)
    rig.wait(1)
    assert rig.scenes.top.focus.id == "4"


def test_a_held_arrow_carries_a_tile_to_the_rim_and_no_further(rig):
    rig.scenes.reset(Screen.PUZZLE, Task(parse_level('bed = "......"\ntiles = ["RW", "BYRW"]')))
    rig.tap("return")
    rig.send(key_event(pygame.KEYDOWN, "right"))
    rig.wait(2)
    assert rig.scenes.top.controls.carry.cell == (0, 4)


def test_one_flick_of_a_touchpad_turns_a_tile_once(rig):
    rig.scenes.reset(Screen.PUZZLE, campaign_task(1))
    MousePlayer(rig).choose_tile(0)
    for flicks in 1, 2:
        for gap in [0.017] * 20 + [0.05, 0.08, 0.12, 0.17]:
            rig.wait(gap)
            rig.send(pygame.Event(pygame.MOUSEWHEEL, y=1))
        rig.wait(0.4)
        assert rig.scenes.top.controls.carry.pose == flicks


@pytest.fixture
def naming(rig):
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.tap("q")
    MousePlayer(rig).choose("seat 0", "name")
    return rig.scenes.top


@pytest.mark.parametrize("error", [UnicodeDecodeError("utf-8", b"\xf5", 0, 1, "invalid"), pygame.error("busy"), None])
def test_text_that_cannot_be_pasted_gets_a_message(rig, naming, monkeypatch, error):
    def get_text():
        if error:
            raise error
        return ""  # which is how Windows' busy clipboard reads

    monkeypatch.setattr(pygame.scrap, "get_text", get_text)
    strike(rig, "\u043c", "V", pygame.KMOD_LCTRL)
    assert "could not be pasted" in naming.error


@pytest.mark.parametrize("letter", ["李", "😀"])
def test_a_letter_that_the_font_lacks_is_refused_with_a_message(rig, naming, letter):
    rig.send(pygame.Event(pygame.TEXTINPUT, text=f"Győ{letter}zo\u030b"))
    assert (naming.text, "cannot show" in naming.error) == ("Győző", True)


@pytest.mark.parametrize("kiosk", [None, KioskConfig()])
def test_the_screen_may_sleep_but_not_in_a_kiosk(start, kiosk):
    start(kiosk).wait(0.1)
    assert pygame.display.get_allow_screensaver() == (kiosk is None)


def test_the_windows_size_is_remembered_unless_another_is_asked_for(start, tmp_path):
    rig = start(data_dir=tmp_path, size=None)
    rig.app.window.native.size = 700, 500
    rig.wait(0.1)
    rig.app.store.flush()
    sizes = [start(data_dir=tmp_path, size=size).app.window.native.size for size in ((640, 360), None)]
    assert sizes == [(640, 360), (700, 500)]


@pytest.mark.parametrize("order", ["FfMm", "FMfm", "MFmf", "MmFf", "F.fMm"])
def test_a_touch_whose_echo_is_not_flagged_counts_once(rig, order):
    """Capitals go down and small letters up, F by finger and M by mouse. A dot is a second's wait."""
    rig.wait(1)
    point = MousePlayer(rig).button("language").rect.center
    events = {
        "F": [finger(pygame.FINGERDOWN, point)],
        "f": [finger(pygame.FINGERUP, point)],
        "M": [rig.mouse(pygame.MOUSEMOTION, point), rig.mouse(pygame.MOUSEBUTTONDOWN, point)],
        "m": [rig.mouse(pygame.MOUSEBUTTONUP, point)],
    }
    for language in "hu", "en":
        for letter in order:
            rig.wait(1) if letter == "." else rig.send(*events[letter])
        assert rig.app.texts.language == language
        rig.wait(0.5)
    rig.click(point)
    assert rig.app.texts.language == "hu"


@pytest.mark.parametrize("size", [(1280, 720), (1400, 720), (640, 360), (720, 1280)])
def test_resizing_the_window_calls_a_drag_off(rig, size):
    match, player = begin(rig, "elves", 1), MousePlayer(rig)
    rig.wait(1)
    planting = next(move.planting for move in match.rules.moves(match.view(0), 0) if move.planting.pose == 0)
    rig.send(rig.mouse(pygame.MOUSEBUTTONDOWN, player.bench.lies()[planting.tile].centre))
    rig.send(rig.mouse(pygame.MOUSEMOTION, player.bench.in_bed(planting).centre))
    assert player.bench.carried
    rig.app.window.native.size = size
    rig.send(rig.mouse(pygame.MOUSEBUTTONUP, player.bench.in_bed(planting).centre))
    assert (bool(match.view().planted), player.bench.carried) == (size == (1280, 720), {})


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be other than Unicode")
def test_a_dropped_file_whose_name_is_not_utf_8_gets_a_notice(rig, tmp_path):
    (path := tmp_path / "k\udce9p.toml").touch()
    maps = Path("/proc/self/maps").read_text().splitlines()
    sdl = ctypes.CDLL(next(line.split(maxsplit=5)[-1] for line in maps if "/libSDL2-2" in line))
    sdl.SDL_strdup.restype = ctypes.c_void_p
    pygame.event.clear()
    for kind, dropped in (pygame.DROPTEXT, b"sz\xf6veg"), (pygame.DROPFILE, bytes(path)):  # pygame cannot post these
        sdl.SDL_PushEvent(struct.pack("IIP40x", kind, 0, sdl.SDL_strdup(dropped)))
    rig.send(*filter(None, [RealTimeline().next_event(0) for _ in range(4)]))
    assert rig.scenes.top.notice == Notice("bad_name", str(tmp_path / "k?p.toml"))
    rig.picture()
