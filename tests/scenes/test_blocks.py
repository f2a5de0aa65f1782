"""Blocks of four keys: who gets which, and what keeps them apart."""

from random import Random

import pygame
import pytest

from game.app import launcher
from game.app.arcade import Launch
from game.engine import keyboard
from game.gallery.rig import key_event
from game.kiosk.config import CabinetSeat, KioskConfig
from game.match import ANIMALS, Age, Level, Seat
from game.match.catalog import CATALOG
from game.match.seating import reseated
from game.scenes import Screen
from game.scenes.host import match_setup
from game.storage import people
from tests.players import CabinetPlayer, KeyboardPlayer, MousePlayer, PadPlayer, TouchPlayer
from tests.scenes.test_input import strike
from tests.scenes.test_one_key import on_screen
from tests.scenes.test_races import until_open

OLD_FOX = Seat("fox", key="key:20", label="Q")


def shown(seats):
    return ["".join(seat.corner_labels) or seat.label or seat.key for seat in seats]


def table(rig):
    return shown(rig.app.store.settings.seats)


def join(rig, *keys):
    rig.scenes.reset(Screen.SEATS, "mine")
    rig.wait(0.7)
    rig.tap(*keys)


def handed(rig, count):
    return match_setup.completed(rig.app, CATALOG["mine"], [Seat(animal) for animal in ANIMALS[:count]])


def with_layout(monkeypatch, **names):
    usual = keyboard.names_by_place()
    changed = {f"key:{getattr(pygame, 'KSCAN_' + place)}": name for place, name in names.items()}
    monkeypatch.setattr(keyboard, "names_by_place", lambda: usual | changed)


@pytest.mark.parametrize(
    ("keys", "blocks"),
    [
        ("slky", ["QWAS", "OPL;", "UIJK", "56TY"]),
        ("qwas", ["QWAS"]),
        ("qec", ["QWAS", "E", "C"]),
        ("g", ["G"]),
        ("c", ["SDXC"]),
    ],
)
def test_a_key_brings_three_free_neighbours_if_it_has_them(rig, keys, blocks):
    join(rig, *keys)
    assert table(rig) == blocks


@pytest.mark.parametrize("seed", range(5))
def test_no_key_is_ever_a_command_or_two_peoples(rig, seed):
    dice, keys = Random(seed), list("abcdegijklmnopqstuvwxyz0123456789")
    rig.app.store.settings.keys = {"hint": dice.choice(keys)}
    rig.app.apply_settings()
    join(rig, *dice.sample(keys, 6))
    seats = rig.app.store.settings.seats
    waiting = [Seat(animal) for animal in ANIMALS if all(seat.animal != animal for seat in seats)]
    seats = match_setup.completed(rig.app, CATALOG["mine"], seats + waiting)
    labels = [label for seat in seats for label in seat.corner_labels or [seat.label]]
    assert all(labels) and len(set(labels)) == len(labels)
    assert not {label.lower() for label in labels} & set(rig.app.devices.keyboard.bindings.values())


@pytest.mark.parametrize(
    ("count", "blocks"),
    [
        (2, ["QWAS", "OPL;"]),
        (4, ["QWAS", "56TY", "UIJK", "OPL;"]),
        (6, ["QWAS", "56TY", "UIJK", "M", "OPL;", "#4#5#1#2"]),
    ],
)
def test_the_command_line_hands_out_blocks_and_seats_people_as_they_lie(tmp_path, monkeypatch, count, blocks):
    tables = []
    monkeypatch.setattr(launcher, "run", lambda arcade: (tables.append(arcade.scenes.top.match.seats), arcade.close()))
    launcher.play_match(Launch(tmp_path), CATALOG["mine"], [Seat(animal) for animal in ANIMALS[:count]], {})
    assert shown(tables[0]) == blocks


def test_blocks_go_by_place_and_wear_the_layouts_letters(rig, monkeypatch):
    with_layout(monkeypatch, Y="z", Z="y", SEMICOLON="é")
    assert shown(handed(rig, 4)) == ["QWAS", "OPLÉ", "UIJK", "56TZ"]


def test_a_block_moves_aside_for_a_command_of_another_layout(rig, monkeypatch):
    rig.app.store.settings.seats = handed(rig, 2)
    with_layout(monkeypatch, O="r", R="o")
    rig.send(pygame.Event(pygame.KEYMAPCHANGED))
    join(rig)
    assert table(rig) == ["QWAS", "P[;'"]


def test_a_press_corrects_a_supposed_label_and_the_block_stays_in_its_place(rig):
    join(rig, "q", "t")
    before = [seat.buttons for seat in rig.app.store.settings.seats]
    strike(rig, "z", "W")
    strike(rig, "q", "A")
    assert table(rig) == ["AZQS", "56TY"]
    assert [seat.buttons for seat in rig.app.store.settings.seats] == before


def test_a_command_cannot_be_given_a_key_of_a_block(rig):
    join(rig, "q")
    rig.scenes.reset(Screen.KEYS)
    MousePlayer(rig).choose("hint")
    rig.tap("s")
    assert (rig.scenes.top.refused, rig.app.store.settings.keys) == ("S is already in use: Fox", {})


def test_a_stored_seat_keeps_its_one_key_until_it_takes_the_offer(rig):
    rig.app.store.settings.seats = [OLD_FOX]
    join(rig, "q")
    assert shown(match_setup.players(rig.app, CATALOG["mine"]))[0] == "Q"
    assert rig.app.texts("seats.offer_in_menu", who="Fox") in on_screen(rig)
    KeyboardPlayer(rig).choose("seat 0", "four keys", "back")
    assert table(rig) == ["QWAS"] and rig.app.texts("seats.prompt_key") in on_screen(rig)


@pytest.mark.parametrize(("choice", "key", "keys"), [("four keys", "z", "SDZX"), ("one key", "x", "X")])
def test_a_person_gets_their_usual_keys_back_after_a_restart(start, tmp_path, choice, key, keys):
    rig = start(data_dir=tmp_path)
    join(rig, "x")
    people.rename(rig.app.store, people.add_guest(rig.app.store, rig.app.store.settings.seats[0]), "Anna")
    MousePlayer(rig).choose("seat 0", "one key", choice, "back", "clear")
    rig.arcade.close()
    rig = start(data_dir=tmp_path)
    join(rig, key)
    assert ([seat.name for seat in rig.app.store.settings.seats], table(rig)) == (["Anna"], [keys])
    assert rig.app.texts("seats.prompt_key") in on_screen(rig)


def test_the_mouse_has_one_owner(rig):
    join(rig, "q")
    MousePlayer(rig).choose("join", "join")
    assert table(rig) == ["QWAS", "panel", ""]
    KeyboardPlayer(rig).choose("seat 0", "mouse")
    assert sorted(shown(match_setup.players(rig.app, CATALOG["mine"]))) == ["OPL;", "QWAS", "panel"]


@pytest.mark.parametrize("device", [KeyboardPlayer, MousePlayer, TouchPlayer, PadPlayer, CabinetPlayer])
def test_every_device_sets_an_age_on_the_seats_screen(start, device):
    rig = start(device.kiosk)
    player = device(rig)
    join(rig)
    player.choose("join", "child 0")
    assert (rig.scenes.state, rig.app.store.settings.seats[0].age) == (Screen.SEATS, Age.CHILD)
    player.choose("seat 0")
    for age in Age:
        player.choose(age)
        assert rig.app.store.settings.seats[0].age is age


def test_somebody_absent_from_a_saved_match_gives_up_keys_that_todays_table_has(rig):
    fox, owl = handed(rig, 2)
    hare = Seat("hare", bot=Level.EASY)
    on_w = Seat("owl", key="key:26", label="W")
    assert shown(reseated([fox, owl, hare], [on_w])) == ["Q", "W", ""]
    assert shown(reseated([on_w, fox], [fox])) == ["", "QWAS"]


def test_taking_over_a_bot_brings_a_block_and_any_key_takes_a_seat_back(rig):
    seats = handed(rig, 1)
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "mine", seats, {}))
    match = rig.scenes.top.match
    MousePlayer(rig).choose("pause", "people", "seat 0")
    rig.tap("s", "l")
    assert (shown(match.seats), [seat.bot for seat in match.seats]) == (["QWAS", "OPL;"], [None, None])


def test_any_key_of_a_block_says_hello(rig):
    rig.scenes.open(Screen.GREETING, match_setup.record_for(rig.app, "mine", handed(rig, 2), {}), lambda: None)
    rig.wait(0.7)
    rig.tap("s", "l")
    rig.wait(1.5)
    assert rig.scenes.state is Screen.PRACTICE


def test_the_keyboard_check_tries_every_key_of_a_block(rig):
    join(rig, "q", "p")
    rig.scenes.reset(Screen.TITLE)
    rig.scenes.open(Screen.SETTINGS)
    rig.scenes.open(Screen.KEY_CHECK)
    for kind, key in (pygame.KEYDOWN, "q"), (pygame.KEYDOWN, "p"), (pygame.KEYUP, "q"), (pygame.KEYDOWN, "w"):
        rig.send(key_event(kind, key))
    rig.send(key_event(pygame.KEYUP, "w"))
    assert "Fox: let go, and tap A" in on_screen(rig)
    rig.skip(33)
    assert "A does not get through while P" in on_screen(rig)


@pytest.mark.parametrize("corners", [(), ("previous", "next", "turn", "confirm")])
def test_a_cabinet_has_corners_only_if_its_file_says_so(start, corners):
    rig = start(KioskConfig(cabinet=(CabinetSeat("x", "z", "c", "v", "p", corners),)))
    rig.tap("v")
    join(rig, "v")
    assert table(rig) == ["ABCD" if corners else "1"]
    seats = match_setup.players(rig.app, CATALOG["mine"])
    rig.scenes.reset(Screen.MATCH, match_setup.record_for(rig.app, "mine", seats, {}))
    until_open(rig, rig.scenes.top.match)
    rig.tap("c")
    assert rig.scenes.state is (Screen.MATCH if corners else Screen.PAUSE)
    if corners:
        assert rig.scenes.top.match.history.entries[-1].action["seats"] == (0,)
        rig.tap("p")
        assert rig.scenes.state is Screen.PAUSE
