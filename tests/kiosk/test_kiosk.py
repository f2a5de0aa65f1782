import json
import re
from datetime import date

import pygame
import pytest

from game.folders import ASSETS
from game.gallery.rig import key_event
from game.kiosk.config import CabinetSeat, KioskConfig, load_kiosk_file
from game.language import Texts
from game.match.catalog import CATALOG
from game.scenes import Screen
from game.storage import BadFile
from tests.cases import case
from tests.players import MousePlayer, finger
from tools.endurance import OUT_OF_THE_WAY, monkey, soak

MODIFIERS = (pygame.K_LCTRL, pygame.KSCAN_LCTRL), (pygame.K_LALT, pygame.KSCAN_LALT)

CABINET_SEAT = '[[cabinet]]\nnext = "a"\nprevious = "b"\nturn = "c"\nconfirm = "d"\n'


def chord(rig):
    rig.send(*(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0) for key, scancode in MODIFIERS))
    rig.tap("q")
    rig.send(*(pygame.Event(pygame.KEYUP, key=key, scancode=scancode, mod=0) for key, scancode in MODIFIERS))


def test_an_idle_visitor_is_asked_then_forgotten_whatever_is_stuck_resting_or_drifting(start):
    rig = start(KioskConfig(idle_seconds=5))
    rig.send(pygame.Event(pygame.JOYDEVICEADDED, device_index=2), key_event(pygame.KEYDOWN, "left"))
    MousePlayer(rig).choose("language", "puzzles", "owl")
    states = []
    for second in range(18):
        drift = pygame.Event(pygame.JOYAXISMOTION, instance_id=102, axis=0, value=second % 2)
        rig.send(key_event(pygame.KEYDOWN, "left"), finger(pygame.FINGERMOTION, (300 + second, 300)), drift)
        rig.wait(1)
        states.append(rig.scenes.state)
    assert list(dict.fromkeys(states)) == [Screen.GARDEN, Screen.STILL_THERE, Screen.ATTRACT]
    assert (states[-1], rig.app.texts.language, rig.app.store.profiles.profiles) == (Screen.ATTRACT, "en", [])
    assert rig.app.audio.muted


def test_a_visit_ends_at_its_time_limit(start):
    rig = start(KioskConfig(visit_minutes=0.1))
    for _ in range(7):
        rig.tap("right")
        rig.wait(1)
    assert rig.scenes.state is Screen.GOODBYE
    rig.wait(6)
    assert rig.scenes.state is Screen.ATTRACT


def test_only_the_games_on_offer_show_at_the_operators_pace_and_a_match_is_counted(start, tmp_path):
    rig = start(KioskConfig(games=("mine",), pace="brisk"), data_dir=tmp_path)
    player = MousePlayer(rig)
    rig.click((640, 360))
    assert player.ids() == ["game now", "cards", "language", "aids"]
    player.enter_game(CATALOG["mine"])
    assert player.finish_match().pace == "brisk"
    rig.arcade.kept.flush()
    assert {path.name for path in tmp_path.glob("*.json")} == {"visits.json"}
    counts = rig.arcade.kept.visits.last(2, date.today())
    assert counts.begun == counts.matches == {"mine": 1}


def test_closing_does_nothing_and_with_no_pin_only_the_chord_leaves(start):
    rig = start(KioskConfig())
    rig.send(pygame.Event(pygame.QUIT), pygame.Event(pygame.WINDOWCLOSE), finger(pygame.FINGERDOWN, (1270, 10)))
    rig.wait(6)
    assert (rig.arcade.running, rig.scenes.state) == (True, Screen.TITLE)
    chord(rig)
    assert not rig.arcade.running


@pytest.mark.parametrize("games", [("mine",), ("mine", "puzzles")])
def test_a_persons_animal_leads_to_their_garden_only_if_the_puzzles_are_on_offer(start, games):
    rig = start(KioskConfig(games=games))
    rig.tap("space")
    rig.app.store.profiles.of("fox")
    assert ("gardener fox" in MousePlayer(rig).ids()) is ("puzzles" in games)


def test_the_corner_asks_for_the_pin_and_a_wrong_try_makes_even_the_right_one_wait(start):
    rig = start(KioskConfig(pin="2468"))
    player = MousePlayer(rig)
    rig.send(finger(pygame.FINGERDOWN, (1270, 10)))
    rig.wait(5.1)
    for pin in "1111", "2468":
        player.choose(*(f"key {digit}" for digit in pin), "done")
    assert rig.scenes.state is Screen.PIN
    rig.wait(2)
    player.choose(*(f"key {digit}" for digit in "2468"), "done", "leave", "leave")
    assert not rig.arcade.running


def test_a_cabinets_buttons_never_count_towards_the_chord(start):
    rig = start(KioskConfig(cabinet=(CabinetSeat("x", "z", "left alt", "left ctrl"),)))
    chord(rig)
    assert rig.arcade.running


def test_an_error_in_a_match_is_logged_with_its_record_and_the_demo_comes_back(start, tmp_path):
    rig = start(KioskConfig(), data_dir=tmp_path)
    rig.tap("space")
    MousePlayer(rig).enter_game(CATALOG["domino"])
    rig.scenes.top.board.update = lambda: 1 / 0
    rig.wait(0.1)
    rig.arcade.kept.flush()
    ((_, entry),) = json.loads((tmp_path / "log.json").read_text())["entries"]
    assert rig.scenes.state is Screen.ATTRACT
    assert "ZeroDivisionError" in entry
    assert rig.arcade.kept.visits.last(2, date.today()).errors == 1
    assert json.loads(entry.splitlines()[-1])["game"] == "domino"


def test_the_example_file_holds_the_defaults():
    assert load_kiosk_file(ASSETS / "kiosk.toml") == KioskConfig(language="hu")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("volume = 11", "volume"),
        ("idle = 3", "idle"),
        ('games = ["mine", "chess"]', "games 2"),
        ("games = []", "games"),
        ('pace = "fast"', "pace"),
        ('pin = "12a4"', "pin"),
        ('languages = ["hu", "xx"]', "languages 2"),
        ("languages = [hu]", "a list of texts in quotes"),
        ('languages = ["hu"]\nlanguage = "en"', "language: 'en' is not one of hu"),
        (f'welcome = "{"a" * 81}"', "welcome: it has 81 letters"),
        ('welcome = { xx = "a" }', "welcome: 'xx'"),
        ("welcome = 3", "welcome: Expected `"),
        ('logo = "missing.png"', "logo: .*missing.png: No such file"),
        ('logo = "kiosk.toml"', "logo: .*not a PNG or JPEG"),
        ("idle_seconds = nan", "idle_seconds"),
        ('[[cabinet]]\nnext = "a"', "cabinet 1"),
        (CABINET_SEAT + 'corners = ["next", "previous", "turn", "confirm"]', "cabinet 1, corners: .*pause = "),
        (CABINET_SEAT + 'pause = "p"\ncorners = ["a", "b", "c", "d"]', "cabinet 1, corners: .*once each"),
        (CABINET_SEAT + 'pause = "p"\ncorners = ["next", "next", "turn", "confirm"]', "corners: .*once each"),
        (CABINET_SEAT + "corners = true", "cabinet 1, corners"),
    ],
)
def test_a_mistake_in_the_operators_file_names_the_key(tmp_path, text, named):
    (tmp_path / "kiosk.toml").write_text(text)
    with pytest.raises(BadFile, match=named) as caught:
        load_kiosk_file(tmp_path / "kiosk.toml")
    assert re.search(r"[áéíóöőúüű]|kulcs|kell", Texts("hu").again(caught.value.cause))


@pytest.mark.parametrize("confirm", ["no such key", "A"])
def test_an_unknown_or_repeated_cabinet_button_names_the_key(start, confirm):
    with pytest.raises(BadFile, match=r"cabinet 1, confirm.*(is not a key|is already)"):
        start(KioskConfig(cabinet=(CabinetSeat("a", "b", "joystick 1 button 2", confirm),)))


@pytest.mark.parametrize("in_kiosk", [False, True])
@pytest.mark.parametrize(("seed", "inputs"), [(1, 1500), case(2, 2000, usual=False)])
def test_random_input_raises_nothing_and_never_leaves_the_kiosk(in_kiosk, seed, inputs, blank_art):
    assert len(monkey(inputs, seed, in_kiosk=in_kiosk)) > 5


@pytest.mark.parametrize("screen", OUT_OF_THE_WAY)
def test_random_input_raises_nothing_on_the_screens_that_it_seldom_finds(screen, blank_art):
    assert monkey(250, 1, in_kiosk=False, led_to=[screen])[screen.name]


def test_a_short_soak_logs_no_error_and_keeps_the_data_folder_small(blank_art):
    assert soak(0.15).folder_bytes < 2000
